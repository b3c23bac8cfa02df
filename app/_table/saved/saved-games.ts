/** The games that this browser keeps. They have a database of their own, so that they can never hold up a draft. */
import { Dexie, type Table } from 'dexie';
import type { GameRecord } from '../../../engine/game/record.ts';
import { randomId } from '../../_drafts/draft.ts';
import type { Origin } from '../../_ui/source.ts';
import { peopleAt, seatsFor } from '../seating.ts';
import { PLAIN_MANNER, type Sitting } from '../sitting.ts';

export interface SavedGame extends Omit<Sitting, 'paused' | 'rulesChanged'> {
  readonly updatedAt: number;
  /** Absent until the game has been at the table. */
  readonly progress?: { readonly turn: number; readonly over: boolean };
}

/** Games that people played or changed by hand are counted apart from the rest, so that watching bots never pushes them out. */
const GAMES_KEPT = 20;

type Indexed = SavedGame & { readonly kind: 'played' | 'other' };

const dexie = new Dexie('hexwright-games', { cache: 'disabled' });
dexie.version(1).stores({ games: 'id, updatedAt, [kind+updatedAt]' });
const games: Table<Indexed, string> = dexie.table('games');

export function isPlayed({ opening, seats, checking }: SavedGame): boolean {
  const people = peopleAt(seats);
  return opening.moves.some((step) => checking || 'change' in step || people.includes(step.seat));
}

export function saveGame(game: Omit<SavedGame, 'updatedAt'>): Promise<void> {
  const dated = { ...game, updatedAt: Date.now() };
  const kind = isPlayed(dated) ? 'played' : 'other';
  return dexie.transaction('rw', games, async () => {
    await games.put({ ...dated, kind });
    const oldestFirst = await games.where('[kind+updatedAt]').between([kind, 0], [kind, Infinity]).primaryKeys();
    // This game stays, even if the clock has been put back.
    await games.bulkDelete(oldestFirst.filter((id) => id !== game.id).slice(0, 1 - GAMES_KEPT));
  });
}

/** Nothing, too, where the browser refuses its storage. */
export function savedGame(id: string): Promise<SavedGame | undefined> {
  return games.get(id).catch(() => undefined);
}

/** Newest first. */
export function savedGames(): Promise<SavedGame[]> {
  return games
    .orderBy('updatedAt')
    .reverse()
    .toArray()
    .catch(() => []);
}

export function deleteGame(id: string): Promise<void> {
  return games.delete(id);
}

/** A record to be looked through, with bots in its seats. Without `at`, it opens at its end. */
export function sittingOf(record: GameRecord, origin: Origin, at?: number): Sitting {
  const seats = seatsFor(record.players);
  return { id: randomId(), origin, checking: false, opening: record, seats, manner: PLAIN_MANNER, at };
}

/** Saves a record, and gives the id for `routes.game`. */
export async function keepRecord(record: GameRecord, origin: Origin = {}, at?: number): Promise<string> {
  const sitting = sittingOf(record, origin, at);
  await saveGame(sitting);
  return sitting.id;
}
