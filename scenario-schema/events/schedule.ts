import type { OptionValues } from '../format/basics.ts';
import type { Expansion } from '../format/names.ts';
import type { PackRound, PackTable } from '../format/pack.ts';

/** One table in one round, with nothing left unsaid. */
export interface Fixture {
  readonly scenario: string;
  readonly players: number;
  readonly with: readonly Expansion[];
  readonly options: OptionValues;
  readonly seed: string;
}

export function fixtureOf(round: PackRound, table: PackTable): Fixture {
  return {
    scenario: table.scenario ?? round.scenario,
    players: table.players,
    with: table.with?.toSorted() ?? [],
    options: table.options ?? {},
    seed: `${table.seed ?? round.seed}`,
  };
}

export function fixturesOf(round: PackRound): Fixture[] {
  return round.tables.map((table) => fixtureOf(round, table));
}
