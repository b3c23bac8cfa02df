/** Makes the ids and names of a file from what people call things. */

/** A name such as "constructor" would be found in every table, so a file may not have it. */
export function isReserved(name: string): boolean {
  return name in Object.prototype;
}

function freeName(base: string, separator: string, taken: Iterable<string>): string {
  const used = new Set(taken);
  let name = base;
  for (let count = 2; used.has(name) || isReserved(name); count += 1) name = `${base}${separator}${count}`;
  return name;
}

/** The title's words in plain letters, from the first letter on, with room left for a number. */
function wordsOf(title: string, fallback: string): string[] {
  const plain = title
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .replace(/[\p{M}'’]/gu, '');
  return (
    plain
      .replace(/^[^a-z]+/, '')
      .slice(0, 48)
      .match(/[a-z0-9]+/g) ?? [fallback]
  );
}

/** An id that is not taken: "Gold rush" gives "gold-rush". A title with no Latin letters gives the fallback. */
export function idFrom(title: string, taken: Iterable<string> = [], fallback = 'item'): string {
  return freeName(wordsOf(title, fallback).join('-'), '-', taken);
}

/** As `idFrom`, for a name that an expression can hold: "goldRush". */
export function identifierFrom(title: string, taken: Iterable<string> = [], fallback = 'item'): string {
  const words = wordsOf(title, fallback).map((word, index) => (index ? word[0].toUpperCase() + word.slice(1) : word));
  return freeName(words.join(''), '', taken);
}
