/** The changes that an organizer makes to an event. */

import { PACK_VERSION } from '../../../scenario-schema/events/pack-limits.ts';
import { fixturesOf } from '../../../scenario-schema/events/schedule.ts';
import type { Pack, PackRound, PackTable } from '../../../scenario-schema/format/pack.ts';
import { playerCountsOf, type Scenario } from '../../../scenario-schema/format/scenario.ts';
import { idFrom } from '../../../scenario-schema/write/ids.ts';
import { randomId } from '../../_drafts/draft.ts';
import { nearestTable } from '../../_table/sitting.ts';

/** No two of them look alike in print. */
const SEED_LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';
const USUAL_PLAYERS = 4;

/** Too long to be found by trying seeds against the board that a card shows. */
export function eventSeed(): string {
  const letters = Array.from(
    crypto.getRandomValues(new Uint8Array(10)),
    (byte) => SEED_LETTERS[byte % SEED_LETTERS.length],
  );
  return letters.join('');
}

export function newEvent(): Pack {
  return { hexwrightPack: PACK_VERSION, id: `event-${randomId()}`, title: '', rounds: [], scenarios: {} };
}

/** Leaves out what need not be said. */
export function tidied(
  { players, with: added = [], options = {}, scenario, seed }: PackTable,
  round: PackRound,
): PackTable {
  return {
    players,
    ...(added.length > 0 && { with: added }),
    ...(Object.keys(options).length > 0 && { options }),
    ...(scenario !== undefined && scenario !== round.scenario && { scenario }),
    ...(seed !== undefined && seed !== round.seed && { seed }),
  };
}

/** The nearest table that a scenario seats. */
export function fitted(table: PackTable, scenario: Scenario): PackTable {
  const { players, with: added, options } = nearestTable(scenario, table);
  return { ...table, players, with: [...added], options };
}

export function withRoundScenario(round: PackRound, key: string, scenario: Scenario): PackRound {
  const next = { ...round, scenario: key };
  return {
    ...next,
    tables: round.tables.map((table) => tidied(table.scenario ? table : fitted(table, scenario), next)),
  };
}

export function sharesSeed(round: PackRound): boolean {
  return round.tables.every(({ seed }) => seed === undefined);
}

export function withSharedSeed(round: PackRound, shared: boolean): PackRound {
  return {
    ...round,
    tables: round.tables.map((table) => tidied({ ...table, seed: shared ? undefined : eventSeed() }, round)),
  };
}

export function withNewTable(round: PackRound): PackRound {
  const last = round.tables[round.tables.length - 1];
  const seed = round.tables.every((table) => table.seed !== undefined) ? eventSeed() : undefined;
  return { ...round, tables: [...round.tables, tidied({ ...last, seed }, round)] };
}

export function isPlayed(pack: Pack, key: string): boolean {
  return pack.rounds.some(
    (round) => round.scenario === key || fixturesOf(round).some(({ scenario }) => scenario === key),
  );
}

/** It seats the tables of the last round, with a new seed, at the first scenario that no round has yet. */
export function withNewRound(pack: Pack): Pack {
  const last = pack.rounds.at(-1);
  const keys = Object.keys(pack.scenarios);
  const key = keys.find((each) => !isPlayed(pack, each)) ?? last?.scenario ?? keys[0];
  const counts = playerCountsOf(pack.scenarios[key]);
  const first = { players: counts.findLast((count) => count <= USUAL_PLAYERS) ?? counts[0] };
  const tables = last?.tables.map(({ scenario, seed, ...table }) => table) ?? [first];
  const round = withRoundScenario({ scenario: key, seed: eventSeed(), tables }, key, pack.scenarios[key]);
  return { ...pack, rounds: [...pack.rounds, last && !sharesSeed(last) ? withSharedSeed(round, false) : round] };
}

/** The first scenario brings the first round with it. */
export function withNewScenario(pack: Pack, scenario: Scenario): { pack: Pack; key: string } {
  const key = idFrom(scenario.id, Object.keys(pack.scenarios), 'scenario');
  const next = { ...pack, scenarios: { ...pack.scenarios, [key]: scenario } };
  return { key, pack: pack.rounds.length > 0 ? next : withNewRound(next) };
}
