const USUAL_TABLE = 4;

/** The count asked for if the scenario seats it, else the usual four, else the most. */
export function playerCountFrom(counts: readonly number[], asked?: number): number {
  return [asked, USUAL_TABLE].find((count) => count !== undefined && counts.includes(count)) ?? Math.max(...counts);
}
