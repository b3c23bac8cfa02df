/** The books that belong to no scenario. */
export const STANDARD_BOOKS = [
  'first-game',
  'five-six-players',
  'seafarers',
  'cities-and-knights',
  'glossary',
] as const;
export type StandardBookId = (typeof STANDARD_BOOKS)[number];

/** The base game's book is the page of the bundled scenario `base`. */
export type BookId = StandardBookId | 'base';

export function isStandardBook(id: string): id is StandardBookId {
  return STANDARD_BOOKS.some((each) => each === id);
}
