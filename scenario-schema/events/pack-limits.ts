/** What a page may know of event packs without loading their schema. */
import { LIMITS } from '../format/limits.ts';

export const PACK_VERSION = 1;

/** Each scenario in a pack is held to its own limits too. */
export const PACK_LIMITS = {
  bytes: 8 * 1024 * 1024,
  nesting: LIMITS.nesting + 2,
  scenarios: 20,
  rounds: 12,
  /** In a round. */
  tables: 50,
  organizers: 20,
  /** Characters of a title, a name or a seed. */
  line: 100,
  notes: 600,
} as const;

export function looksLikePack(text: string): boolean {
  return /"hexwrightPack"\s*:/.test(text);
}
