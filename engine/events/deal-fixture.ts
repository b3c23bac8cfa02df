import type { Fixture } from '../../scenario-schema/events/schedule.ts';
import type { Pack } from '../../scenario-schema/format/pack.ts';
import { deal, type Game } from '../game/game.ts';
import { throwIfStopped } from '../setup/check-scenario.ts';
import { compile } from '../setup/compile.ts';

/** Throws a `SetupError` when the scenario has no such table, or cannot be dealt for it. */
export function dealFixture({ scenarios }: Pack, { scenario, seed, ...setup }: Fixture): Game {
  const game = deal(compile(scenarios[scenario], setup), seed);
  game.inspect(throwIfStopped);
  return game;
}
