/** Drafts as files on the user's disk. */
import { FORMAT_VERSION, LIMITS } from '../../scenario-schema/format/limits.ts';
import { decodeFile } from '../../scenario-schema/read/decode.ts';
import { glanceAt } from './glance.ts';

export type Refusal = 'tooLarge' | 'unreadable' | 'empty' | 'notText' | 'newer';

/** Broken JSON is let in, since the editor is the place to mend it. */
export async function readDraftFile(file: Blob): Promise<{ text: string } | { refusal: Refusal }> {
  if (file.size > LIMITS.bytes) return { refusal: 'tooLarge' };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return { refusal: 'unreadable' };
  const text = decodeFile(new Uint8Array(bytes));
  if (text.trim() === '') return { refusal: 'empty' };
  if (text.includes('\0')) return { refusal: 'notText' };
  return (glanceAt(text).format ?? 0) > FORMAT_VERSION ? { refusal: 'newer' } : { text };
}

export function downloadDraft(text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = `${glanceAt(text).id ?? 'scenario'}.json`;
  link.click();
  // Some browsers read the address only once the user has picked a folder.
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
}
