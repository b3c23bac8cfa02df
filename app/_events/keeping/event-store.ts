/** Events being prepared, and packs that were opened or downloaded. They lie on the shelf, so backups include them. */

import { FORMAT_VERSION } from '../../../scenario-schema/format/limits.ts';
import type { Pack } from '../../../scenario-schema/format/pack.ts';
import { isObject } from '../../../scenario-schema/read/json-value.ts';
import { isFromNewerRelease, randomId, type ShelfItem } from '../../_drafts/draft.ts';
import { askToKeepDrafts, database } from '../../_drafts/drafts.ts';

/** An `event` is changed in place; a `pack` never is. The text of either is a pack's. */
export type KeptKind = 'event' | 'pack';

/** By the key of a scenario, the draft that it follows. They mean nothing in another browser, so no pack has them. */
export type Origins = Readonly<Record<string, string | undefined>>;

export interface Kept extends ShelfItem {
  readonly origins?: Origins;
}

/** What the store would not take. It lasts as long as the tab. */
const unstored = new Map<string, Kept>();

export function isUnstored(id: string): boolean {
  return unstored.has(id);
}

export async function keptItem(kind: KeptKind, id: string): Promise<Kept | undefined> {
  return unstored.get(id) ?? database.shelf.get([kind, id]);
}

async function keptItems(): Promise<Kept[]> {
  const stored = await database.shelf.where('kind').anyOf('event', 'pack').toArray();
  return [...stored.filter(({ id }) => !unstored.has(id)), ...unstored.values()];
}

function itemOf(kind: KeptKind, id: string, text: string, origins?: Origins): Kept {
  return { kind, id, text, format: FORMAT_VERSION, updatedAt: Date.now(), ...(origins && { origins }) };
}

/** Never over anything else. A pack that is here already is not kept twice. Gives its id. */
export async function keepNew(kind: KeptKind, pack: Pack): Promise<string> {
  askToKeepDrafts();
  const item = itemOf(kind, randomId(), JSON.stringify(pack));
  const add = async (): Promise<string> => {
    const twin =
      kind === 'pack' && (await database.shelf.where({ kind }).toArray()).find(({ text }) => text === item.text);
    if (!twin) await database.shelf.add(item);
    return (twin || item).id;
  };
  return database.write(add).catch(() => {
    unstored.set(item.id, item);
    return item.id;
  });
}

/** `replaces` is the text that the writer last saw. If another tab has written since, the event is kept as a copy. */
export async function storeEvent(id: string, text: string, origins: Origins, replaces: string): Promise<string> {
  const put = async (): Promise<string> => {
    const stored = await database.shelf.get(['event', id]);
    const isStale = stored && (isFromNewerRelease(stored) || ![replaces, text].includes(stored.text));
    const item = itemOf('event', isStale ? randomId() : id, text, origins);
    await database.shelf.put(item);
    return item.id;
  };
  try {
    const storedAs = await database.write(put);
    unstored.delete(id);
    return storedAs;
  } catch (error) {
    unstored.set(id, itemOf('event', id, text, origins));
    throw error;
  }
}

export async function discard(items: readonly Kept[]): Promise<void> {
  for (const { id } of items) unstored.delete(id);
  await database.write(() => database.shelf.bulkDelete(items.map(({ kind, id }) => [kind, id])));
}

/** What a list shows of an item, even of a damaged one. */
export interface Listed {
  readonly item: Kept;
  readonly eventId: string;
  readonly title: string;
  readonly rounds: number;
  /** When its file was made, else when it was stored. */
  readonly time: number;
}

function fieldsOf(text: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : {};
  } catch {
    return {};
  }
}

/** Newest first. */
export async function listKept(): Promise<Listed[]> {
  const listed = (await keptItems()).map((item) => {
    const { id, title, rounds, writtenAt } = fieldsOf(item.text);
    return {
      item,
      eventId: typeof id === 'string' ? id : item.id,
      title: typeof title === 'string' ? title.trim() : '',
      rounds: Array.isArray(rounds) ? rounds.length : 0,
      time: (typeof writtenAt === 'string' && Date.parse(writtenAt)) || item.updatedAt,
    };
  });
  return listed.sort((a, b) => b.time - a.time);
}
