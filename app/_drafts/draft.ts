import { FORMAT_VERSION } from '../../scenario-schema/format/limits.ts';

/**
 * A stored draft. People's browsers hold these for good, so a field may be added but never renamed, dropped or given
 * another meaning. Title and picture are read from the text, so they cannot go stale.
 */
export interface Draft {
  /** Random, and unrelated to the scenario's own id. */
  readonly id: string;
  /** The file exactly as it was left, valid or not. */
  readonly text: string;
  /** The newest file format that the writing release knew. An older release leaves the record alone. */
  readonly format: number;
  /** Raised by every write; 0 on a draft that has never been stored. */
  readonly revision: number;
  /** The opening of the editor that made the last write. */
  readonly writer: string;
  /** Milliseconds since 1970. */
  readonly createdAt: number;
  readonly updatedAt: number;
  /** Set while it lies in the trash. */
  readonly trashedAt?: number;
}

/** A draft's text at some earlier time. It is stored for good as drafts are, and never changed but for its name. */
export interface Version {
  readonly id: string;
  readonly draftId: string;
  readonly text: string;
  readonly format: number;
  readonly createdAt: number;
  /** Without one it is automatic, and makes room for later ones. */
  readonly name?: string;
}

export type ShelfKind = 'overlay' | 'boxes' | 'event' | 'pack';

/** Something of the user's that belongs to no one draft. */
export interface ShelfItem {
  readonly kind: ShelfKind;
  readonly id: string;
  readonly text: string;
  readonly format: number;
  readonly updatedAt: number;
}

/** New text for a draft, with the revision that it was made from. */
export type DraftWrite = Pick<Draft, 'id' | 'text' | 'revision' | 'writer'>;

/** `randomUUID` would not do: it is missing on sites served over plain HTTP. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function unstoredDraft(text: string, id: string = randomId()): Draft {
  const now = Date.now();
  return { id, text, format: FORMAT_VERSION, revision: 0, writer: '', createdAt: now, updatedAt: now };
}

export function isFromNewerRelease(record: Pick<Draft, 'format'>): boolean {
  return record.format > FORMAT_VERSION;
}

export function isDamaged(draft: Draft): boolean {
  return typeof draft.text !== 'string' || !Number.isFinite(draft.revision) || !Number.isFinite(draft.updatedAt);
}

/** All that can be handed over of a record that this release cannot read. */
export function rawTextOf(draft: Draft): string {
  return typeof draft.text === 'string' ? draft.text : JSON.stringify(draft);
}
