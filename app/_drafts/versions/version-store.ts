import { FORMAT_VERSION } from '../../../scenario-schema/format/limits.ts';
import type { Database } from '../database.ts';
import { type Draft, isFromNewerRelease, randomId, type Version } from '../draft.ts';

export const AUTOMATIC_VERSIONS = 50;
export const VERSION_MINUTES = 5;

/** A removal is large from this share of the text on. A few words of a very short text do not count. */
const LARGE_REMOVAL = { share: 0.25, characters: 200 };

/** The text that a write replaces is kept at the start of a sitting, every few minutes, and before a large removal. */
export function isWorthKeeping(replaced: Draft, next: Draft): boolean {
  const periodOf = ({ updatedAt }: Draft): number => Math.floor(updatedAt / (VERSION_MINUTES * 60_000));
  const removed = replaced.text.length - next.text.length;
  return (
    replaced.writer !== next.writer ||
    periodOf(replaced) !== periodOf(next) ||
    removed >= Math.max(LARGE_REMOVAL.characters, replaced.text.length * LARGE_REMOVAL.share)
  );
}

export function isAutomatic(version: Version): boolean {
  return version.name === undefined && !isFromNewerRelease(version);
}

export class VersionStore {
  constructor(private readonly database: Database) {}

  /** Newest first. */
  async list(draftId: string): Promise<Version[]> {
    const versions = await this.database.versions.where({ draftId }).toArray();
    return versions.sort((a, b) => b.createdAt - a.createdAt);
  }

  /** An automatic version is left out if the last version has its text, and pushes out the oldest automatic ones. */
  keep(version: Omit<Version, 'id' | 'format'>): Promise<void> {
    const { versions } = this.database;
    return this.database.write(async () => {
      if (version.name === undefined) {
        const kept = await this.list(version.draftId);
        if (kept[0]?.text === version.text) return;
        const surplus = kept.filter(isAutomatic).slice(AUTOMATIC_VERSIONS - 1);
        await versions.bulkDelete(surplus.map(({ id }) => id));
      }
      await versions.add({ ...version, id: randomId(), format: FORMAT_VERSION });
    });
  }

  /** Without a name it is automatic again. It is put whole, in case it was pushed out while the name was typed. */
  rename({ name: _, ...version }: Version, name: string): Promise<unknown> {
    return this.database.write(() => this.database.versions.put(name ? { ...version, name } : version));
  }
}
