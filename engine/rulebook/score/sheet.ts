/** A score sheet as plain data, and its arithmetic. It imports no code, so a page can use it without the engine. */
import type { Foreign } from '../document.ts';

export interface ScoreLine extends Foreign {
  /** The same in every language. */
  readonly id: string;
  readonly text: string;
  /** The rule behind it, where its name does not say all. */
  readonly help?: string;
  /** What a player scores for having 0, 1, 2 and so on. Without it, the points themselves are entered. */
  readonly points?: readonly number[];
  /** How many there are for all the players together. */
  readonly stock?: number;
}

export interface ScoreSheet {
  readonly seats: readonly string[];
  readonly target: number;
  readonly lines: readonly ScoreLine[];
}

/** What one player has, by the id of each line. */
export type Holdings = Readonly<Record<string, number | undefined>>;

/** The most points that can be entered by hand, either way. */
const MOST_BY_HAND = 999;

export function rangeOf({ points }: ScoreLine): { readonly min: number; readonly max: number } {
  return points ? { min: 0, max: points.length - 1 } : { min: -MOST_BY_HAND, max: MOST_BY_HAND };
}

/** Holdings may date from other options, so what no longer fits is cut to fit. */
export function countOn(line: ScoreLine, holdings: Holdings = {}): number {
  const { min, max } = rangeOf(line);
  const count = holdings[line.id];
  return count !== undefined && Number.isInteger(count) ? Math.min(max, Math.max(min, count)) : 0;
}

export function pointsOn(line: ScoreLine, holdings?: Holdings): number {
  const count = countOn(line, holdings);
  return line.points ? line.points[count] : count;
}

export function totalOf({ lines }: ScoreSheet, holdings?: Holdings): number {
  return lines.reduce((sum, line) => sum + pointsOn(line, holdings), 0);
}

/** A thing of which there is only one passes from its holder. */
export function withCount(all: readonly Holdings[], seat: number, line: ScoreLine, count: number): Holdings[] {
  const passes = line.stock === 1 && count > 0;
  return all.map((own, at) => (at === seat || passes ? { ...own, [line.id]: at === seat ? count : 0 } : own));
}

export function isOverStock(line: ScoreLine, all: readonly Holdings[]): boolean {
  return all.reduce((sum, own) => sum + countOn(line, own), 0) > (line.stock ?? Infinity);
}
