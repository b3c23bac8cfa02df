import { everydayNamesOf } from './everyday-names.ts';
import type { Named } from './table.ts';

/** Without case, accents, spaces and marks. A name that is all marks stays as it is. */
function plain(name: string): string {
  const letters = name.normalize('NFKD').toLowerCase();
  return letters.replace(/[^\p{L}\p{N}]/gu, '') || letters.trim();
}

const indexes = new WeakMap<readonly Named[], ReadonlyMap<string, Named>>();

/** A thing's own name wins over another's everyday one, and the first thing over the second. */
function indexOf(among: readonly Named[]): ReadonlyMap<string, Named> {
  const index = new Map<string, Named>();
  const own = among.map((each): [Named, string[]] => [each, [...each.names, each.id]]);
  const everyday = own.map(([each, names]): [Named, string[]] => [
    each,
    [each.id, names[0].toLowerCase()].flatMap(everydayNamesOf),
  ]);
  for (const [each, names] of [...own, ...everyday]) {
    for (const name of names.map(plain)) if (!index.has(name)) index.set(name, each);
  }
  return index;
}

const LONGEST_NAME = 500;

/** What a cell names, in any letter case, in the singular or the plural. */
export function findNamed<T extends Named>(text: string, among: readonly T[]): T | undefined {
  if (text.trim() === '' || text.length > LONGEST_NAME) return undefined;
  const index = indexes.get(among) ?? indexOf(among);
  indexes.set(among, index);
  const name = plain(text);
  // "-6" and "1.2" are not 6 and 12.
  if (/^\d+$/.test(name) && /[-−.,/]/.test(text)) return undefined;
  const forms = /\d$/.test(name) ? [name] : [name, `${name}s`, name.replace(/s$/, ''), name.replace(/es$/, '')];
  return among.find(({ id }) => id === text) ?? (forms.map((form) => index.get(form)).find(Boolean) as T | undefined);
}
