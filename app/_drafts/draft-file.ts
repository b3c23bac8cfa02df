/** Drafts as files on the user's disk. */

import { FORMAT_VERSION, LIMITS } from '../../scenario-schema/format/limits.ts';
import { decodeFile } from '../../scenario-schema/read/decode.ts';
import { offerFile } from '../_browser/offer-file.ts';
import { startsAsBackup } from './backup/backup-format.ts';
import { glanceAt } from './glance.ts';

export type Refusal = 'tooLarge' | 'unreadable' | 'empty' | 'notText' | 'newer' | 'backup' | 'notConverted';

/** Broken JSON is let in, since the editor is the place to mend it. */
export async function readDraftFile(file: Blob): Promise<{ text: string } | { refusal: Refusal }> {
  if (await startsAsBackup(file).catch(() => false)) return { refusal: 'backup' };
  if (file.size > LIMITS.bytes) return { refusal: 'tooLarge' };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return { refusal: 'unreadable' };
  const text = decodeFile(new Uint8Array(bytes));
  if (text.trim() === '') return { refusal: 'empty' };
  if (text.includes('\0')) return { refusal: 'notText' };
  return (glanceAt(text).format ?? 0) > FORMAT_VERSION ? { refusal: 'newer' } : { text };
}

/** Offers the file only once it has read back as the text, byte for byte. False if it did not. */
export async function downloadDraft(text: string): Promise<boolean> {
  const expected = new TextEncoder().encode(text);
  const file = new Blob([text], { type: 'application/json' });
  const found = new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
  if (found.length !== expected.length || found.some((byte, index) => byte !== expected[index])) return false;
  offerFile(file, `${glanceAt(text).id ?? 'scenario'}.json`);
  return true;
}
