/** Packs as files on the user's disk. */
import { looksLikePack, PACK_LIMITS } from '../../../scenario-schema/events/pack-limits.ts';
import { decodeFile } from '../../../scenario-schema/read/decode.ts';

/** UTF-16 takes up to twice the room of UTF-8. Of a longer file this much is enough for the reader to refuse it. */
const MOST_READ = 2 * PACK_LIMITS.bytes + 4;

/** Undefined for a file that is something else, or cannot be read. */
export async function packTextOf(file: Blob): Promise<string | undefined> {
  const bytes = await file
    .slice(0, MOST_READ)
    .arrayBuffer()
    .catch(() => undefined);
  const text = bytes && decodeFile(new Uint8Array(bytes));
  return text && looksLikePack(text) ? text : undefined;
}
