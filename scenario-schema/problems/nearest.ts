import { distance } from 'fastest-levenshtein';

const LONGEST_WORD = 80;

/** What players call things at the table. By spelling alone, "wood" would suggest "wool". */
const SYNONYMS: readonly (readonly string[])[] = [
  ['lumber', 'forest', 'wood', 'woods'],
  ['brick', 'hills', 'clay'],
  ['wool', 'pasture', 'sheep'],
  ['grain', 'fields', 'wheat'],
  ['ore', 'mountains', 'stone', 'rock'],
  ['sea', 'water', 'ocean'],
  ['harbors', 'ports'],
  ['hexes', 'tiles'],
  ['generic', 'any', '3:1'],
];

/** The known word that a misspelt one most likely meant, if any is close. */
export function nearest(word: string, known: Iterable<string>): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  const typed = word.toLowerCase();
  const synonyms = SYNONYMS.find((words) => words.includes(typed)) ?? [];
  let best: string | undefined;
  let bestDistance = Math.max(2, Math.floor(typed.length / 3)) + 1;
  for (const candidate of known) {
    if (synonyms.includes(candidate)) return candidate;
    const apart = distance(typed, candidate.toLowerCase());
    if (apart < bestDistance && apart < Math.max(typed.length, candidate.length)) {
      best = candidate;
      bestDistance = apart;
    }
  }
  return best;
}

/** More than are ever shown. */
const MOST_SUGGESTIONS = 300;

/** A `nearest` for one check of one file. It gives up in a flood of faults, each of which would search a long list. */
export function suggester(): typeof nearest {
  let left = MOST_SUGGESTIONS;
  return (word: string, known: Iterable<string>): string | undefined => (left-- > 0 ? nearest(word, known) : undefined);
}
