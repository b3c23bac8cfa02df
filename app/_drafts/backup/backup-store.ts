import { Dexie } from 'dexie';
import type { Database } from '../database.ts';
import { type Draft, randomId, type ShelfItem } from '../draft.ts';
import { type Contents, TABLES } from './backup-file.ts';

/** All tables at one moment. It takes the database as it finds it, so it works even where an upgrade fails. */
export async function snapshotOf(name: string): Promise<Contents> {
  const nothing = { drafts: [], versions: [], shelf: [] };
  if (!(await Dexie.exists(name))) return nothing;
  const dexie = await new Dexie(name).open();
  const tables = dexie.tables.filter((table) => TABLES.includes(table.name as keyof Contents));
  const read = (): Promise<[string, unknown][]> =>
    Promise.all(tables.map(async (table) => [table.name, await table.toArray()]));
  return { ...nothing, ...Object.fromEntries(await dexie.transaction('r', tables, read).finally(() => dexie.close())) };
}

export interface Merged {
  /** Drafts that were not here. `trashed` of them lie in the trash, as they did in the backup. */
  added: number;
  trashed: number;
  /** Drafts that are here with another text, so that both are kept. */
  copied: number;
  present: number;
  versions: number;
  shelved: number;
  /** There is only one list of boxes, and this browser's differs. */
  boxesKept: boolean;
}

/** Gives the id that each draft has here. */
async function mergeDrafts(
  { drafts }: Database,
  incoming: readonly Draft[],
  merged: Merged,
): Promise<Map<string, string>> {
  const stored = await drafts.toArray();
  const byId = new Map(stored.map((draft) => [draft.id, draft]));
  const ids = new Map<string, string>();
  for (const draft of incoming) {
    const namesake = byId.get(draft.id);
    // A copy keeps its date of birth, by which a second restore of the same file knows it.
    const isSame = (other: Draft): boolean => other.createdAt === draft.createdAt && other.text === draft.text;
    const same = namesake && (namesake.text === draft.text ? namesake : [...byId.values()].find(isSame));
    const record = same ?? { ...draft, id: namesake ? randomId() : draft.id };
    ids.set(draft.id, record.id);
    merged[same ? 'present' : namesake ? 'copied' : 'added'] += 1;
    if (same) continue;
    if (record.trashedAt !== undefined) merged.trashed += 1;
    byId.set(record.id, record);
    await drafts.add(record);
  }
  return ids;
}

async function mergeShelf({ shelf }: Database, incoming: readonly ShelfItem[], merged: Merged): Promise<void> {
  const stored = await shelf.toArray();
  const ids = new Set(stored.map(({ kind, id }) => `${kind} ${id}`));
  const texts = new Set(stored.map(({ kind, text }) => `${kind} ${text}`));
  for (const item of incoming) {
    const taken = ids.has(`${item.kind} ${item.id}`);
    if (taken && texts.has(`${item.kind} ${item.text}`)) continue;
    if (taken && item.kind === 'boxes') {
      merged.boxesKept = true;
      continue;
    }
    const record = taken ? { ...item, id: randomId() } : item;
    ids.add(`${record.kind} ${record.id}`);
    texts.add(`${record.kind} ${record.text}`);
    await shelf.add(record);
    merged.shelved += 1;
  }
}

/** Only ever adds, and adds all or nothing. Restoring one file twice adds nothing the second time. */
export function merge(database: Database, { drafts, versions, shelf }: Contents): Promise<Merged> {
  return database.write(async () => {
    const merged = { added: 0, trashed: 0, copied: 0, present: 0, versions: 0, shelved: 0, boxesKept: false };
    const ids = await mergeDrafts(database, drafts, merged);
    const known = new Set(await database.versions.toCollection().primaryKeys());
    const unknown = new Map(versions.filter(({ id }) => !known.has(id)).map((version) => [version.id, version]));
    const moved = [...unknown.values()].map((version) => ({
      ...version,
      draftId: ids.get(version.draftId) ?? version.draftId,
    }));
    await database.versions.bulkAdd(moved);
    merged.versions = moved.length;
    await mergeShelf(database, shelf, merged);
    return merged;
  });
}
