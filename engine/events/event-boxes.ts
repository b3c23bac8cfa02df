/** The boxes that an event takes. The tables of a round play at once, and the next round uses the same boxes again. */
import type { BoxCatalog } from '../analysis/boxes/box.ts';
import { coverageOf } from '../analysis/boxes/coverage.ts';
import { type Need, needsOf } from '../analysis/boxes/needs.ts';
import type { Figures } from '../setup/figures.ts';

export interface TableBoxes {
  readonly boxes: readonly string[];
  /** What no box has, or not enough of, with the number lacking. */
  readonly toMake: readonly Need[];
}

export interface Tally {
  readonly id: string;
  readonly byRound: readonly number[];
  /** In the round that needs most. */
  readonly needed: number;
}

export function boxesOfTable(figures: Figures, catalog: BoxCatalog): TableBoxes {
  const { toAdd, lines } = coverageOf(needsOf(figures, catalog), figures.players, catalog.boxes, []);
  const toMake = lines.filter((line) => line.toMake > 0).map(({ need, toMake: count }) => ({ ...need, count }));
  return { boxes: toAdd, toMake };
}

/** Each round is a list of what its tables need. */
export function tallyRounds(rounds: readonly (readonly (readonly [id: string, count: number])[])[]): Tally[] {
  return [...new Set(rounds.flat().map(([id]) => id))].map((id) => {
    const byRound = rounds.map((needs) => needs.reduce((sum, [each, count]) => sum + (each === id ? count : 0), 0));
    return { id, byRound, needed: Math.max(...byRound) };
  });
}
