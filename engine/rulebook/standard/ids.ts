/** The books that belong to no scenario. The base game's is the page of the scenario `base`. */
export const STANDARD_BOOKS = ['five-six-players', 'seafarers', 'cities-and-knights'] as const;
export type StandardBookId = (typeof STANDARD_BOOKS)[number];

export function isStandardBook(id: string): id is StandardBookId {
  return STANDARD_BOOKS.some((each) => each === id);
}
