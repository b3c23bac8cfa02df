import type { Fixture } from '../../scenario-schema/events/schedule.ts';
import type { Pack } from '../../scenario-schema/format/pack.ts';
import type { Game } from '../game/game.ts';
import { dealToPrint } from '../print/dealt-board.ts';
import { figuresOf } from '../setup/figures.ts';

/** Throws a `SetupError` when the scenario has no such table, or cannot be dealt for it. */
export function dealFixture({ scenarios }: Pack, { scenario, seed, ...setup }: Fixture): Game {
  return dealToPrint(figuresOf(scenarios[scenario], setup), seed);
}
