/** One game as the page hands it to the table, and the ways in which one leads to another. */

import { playerCountsOf, type Scenario } from '../../scenario-schema/format/scenario.ts';
import { fingerprintOf } from '../../scenario-schema/share/fingerprint.ts';
import { randomId } from '../_drafts/draft.ts';
import { playerCountFrom } from '../_reference/player-count.ts';
import type { TableChoices } from '../_ui/routes.ts';
import type { Origin } from '../_ui/source.ts';
import { type Seat, seatsFor } from './seating.ts';
import type { Manner, Opening } from './table.ts';

export interface Sitting {
  /** The game is saved under it. */
  readonly id: string;
  readonly origin: Origin;
  /** It was opened to check a position. */
  readonly checking: boolean;
  readonly opening: Opening;
  readonly seats: readonly Seat[];
  readonly manner: Manner;
  /** The position to show, in moves; without it, the last. */
  readonly at?: number;
  /** Bots that play alone wait to be started. */
  readonly paused?: boolean;
  /** Its moves were made under other rules. */
  readonly rulesChanged?: boolean;
}

export interface Wishes extends TableChoices {
  readonly seed: string;
  readonly seats?: readonly Seat[];
  readonly checking?: boolean;
}

export const PLAIN_MANNER: Manner = { designing: false, showHidden: false };
const REPLAYED = '-replayed';

/** The table nearest to the one wished for that the scenario has. */
export function nearestTable(
  scenario: Scenario,
  wishes: Omit<TableChoices, 'seed'>,
): Pick<Opening, 'players' | 'with' | 'options'> {
  const optional = Object.entries(scenario.expansions ?? {}).filter(([, use]) => use === 'optional');
  const isDeclared = (key: string): boolean => {
    const [overlay, name] = key.split('.');
    return !name || (scenario.overlays ?? []).some(({ id, options }) => id === overlay && options?.[name]);
  };
  const options = Object.entries(wishes.options ?? {}).filter(([key]) => isDeclared(key));
  return {
    players: playerCountFrom(playerCountsOf(scenario), wishes.players),
    with: optional.map(([name]) => name).filter((name) => wishes.with?.includes(name)) as Opening['with'],
    options: Object.fromEntries(options) as Opening['options'],
  };
}

export function newSitting(scenario: Scenario, origin: Origin, wishes: Wishes): Sitting {
  const { seed, seats, checking = false } = wishes;
  const opening = { scenario, ...nearestTable(scenario, wishes), seed, ...(checking && { position: {} }), moves: [] };
  const manner = { designing: checking, showHidden: checking };
  return { id: randomId(), origin, checking, opening, seats: seatsFor(opening.players, seats), manner };
}

/** A new game beside the old one, which stays saved. A position that is being checked is one game throughout. */
export function dealtAgain(
  { id, origin, checking, opening, seats, manner }: Sitting,
  change: Partial<Opening>,
): Sitting {
  const next = { ...opening, moves: [], ...change };
  return {
    id: checking ? id : randomId(),
    origin,
    checking,
    opening: next,
    seats: seatsFor(next.players, seats),
    manner,
  };
}

/** Examples have no part in a game, and saving one must not outdate it. */
export function playsAlike(one: Scenario, other: Scenario): boolean {
  const [a, b] = [one, other].map((scenario) => fingerprintOf({ ...scenario, examples: undefined }));
  return a === b;
}

/** The same moves under a changed scenario. The game as first played stays saved, beside its latest replay. */
export function underRules(sitting: Sitting, scenario: Scenario): Sitting {
  const { id, opening, seats } = sitting;
  const table = nearestTable(scenario, opening);
  return {
    ...sitting,
    id: id.endsWith(REPLAYED) ? id : id + REPLAYED,
    opening: { ...opening, scenario, ...table },
    seats: seatsFor(table.players, seats),
    rulesChanged: true,
  };
}
