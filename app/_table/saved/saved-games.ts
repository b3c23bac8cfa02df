/** The games that this browser keeps. They have a database of their own, so that they can never hold up a draft. */
import { Dexie, type Table } from 'dexie';
import type { GameRecord } from '../../../engine/game/record.ts';
import { randomId } from '../../_drafts/draft.ts';
import type { Origin } from '../controls.ts';
import type { Seat } from '../seating.ts';

export interface SavedGame {
  readonly id: string;
  readonly updatedAt: number;
  readonly origin: Origin;
  readonly record: GameRecord;
  readonly seats: readonly Seat[];
  /** The position on show, in moves. */
  readonly at: number;
}

const dexie = new Dexie('hexwright-games', { cache: 'disabled' });
dexie.version(1).stores({ games: 'id, updatedAt' });
const games: Table<SavedGame, string> = dexie.table('games');

/** Keeps a record to be looked through at the table, and gives the id for `routes.game`. It opens at its end. */
export async function keepRecord(
  record: GameRecord,
  origin: Origin = {},
  at: number = record.moves.length,
): Promise<string> {
  const id = randomId();
  const seats = Array.from({ length: record.players }, (): Seat => ({ player: 'planner' }));
  await games.put({ id, updatedAt: Date.now(), origin, record, seats, at });
  return id;
}
