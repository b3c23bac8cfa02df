/** What a playtest is asked to play, as plain data. */
import type { Seed } from '../../scenario-schema/format/example.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import type { BotName } from '../bots/bots.ts';
import type { Setup } from '../setup/figures.ts';

export const DEFAULT_MAX_TURNS = 1000;

export interface Plan {
  /** By seat. One name fills every seat. */
  readonly bots: readonly BotName[];
  readonly seed: Seed;
  /** A turn is one player's. */
  readonly maxTurns: number;
}

/** All that a worker needs to play any game of one version of a scenario. */
export interface PlaytestJob {
  readonly scenario: Scenario;
  readonly setup: Setup;
  readonly plan: Plan;
}

export function botAt({ bots }: Plan, seat: number): BotName {
  return bots[seat % bots.length];
}
