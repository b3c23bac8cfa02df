/** How the address of the table spells a game. */

import { isObject } from '../../scenario-schema/read/json-value.ts';
import { queryOf } from '../_ui/routes.ts';
import { sourceQuery } from '../_ui/source.ts';
import { PLAYERS, type Seat } from './seating.ts';
import { freshSeed } from './setup/SeedField.tsx';
import type { Sitting, Wishes } from './sitting.ts';

function optionsIn(json: string | null): Wishes['options'] {
  try {
    const options: unknown = JSON.parse(json ?? '{}');
    return isObject(options) ? Object.fromEntries(Object.entries(options).filter(([, value]) => value !== null)) : {};
  } catch {
    return {};
  }
}

/** What an address leaves unsaid or misspells is as usual: one person against bots. */
export function wishesIn(query: URLSearchParams): Wishes {
  const named = query.get('seats')?.split(',');
  const seats = (named ?? ['person']).map(
    (name): Seat => ({ player: PLAYERS.find((player) => player === name) ?? 'planner' }),
  );
  return {
    players: Number(query.get('players')) || (seats.length > 1 ? seats.length : undefined),
    with: query.get('with')?.split(','),
    options: optionsIn(query.get('options')),
    seed: query.get('seed') || freshSeed(),
    seats,
    checking: query.get('mode') === 'check',
  };
}

/** In another browser, which lacks the game, the rest of this deals the same board. */
export function addressOf({ id, origin, checking, opening, seats }: Sitting): Record<string, string> {
  return {
    ...sourceQuery(origin),
    mode: checking ? 'check' : '',
    ...queryOf({ ...opening, seed: `${opening.seed}` }),
    seats: checking ? '' : seats.map(({ player }) => player).join(),
    game: id,
  };
}
