/** Picks the part of a rule to show, and marks what matched. */

import { sumOf } from '../../../scenario-schema/sum.ts';

export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Stretch {
  readonly text: string;
  readonly marked: boolean;
}

/** A stretch of text that answers one word of the question, with what that word is worth. */
export interface Match extends Span {
  readonly want: number;
  readonly worth: number;
}

const ROOM = 260;
/** One that would not fit is cut at a space, or failing that anywhere. */
const SENTENCE = new RegExp(
  String.raw`\S(?:.{0,${ROOM - 2}}?(?:[.!?](?=\s)|$)|.{0,${ROOM - 1}}(?=\s)|.{0,${ROOM - 1}})`,
  'gm',
);

export function sentencesOf(text: string): Span[] {
  return [...text.matchAll(SENTENCE)].map(({ 0: sentence, index }) => ({ start: index, end: index + sentence.length }));
}

/** Each word of the question counts once. */
export function worthWithin({ start, end }: Span, matches: readonly Match[]): number {
  const worths = new Map<number, number>();
  for (const { want, worth, ...at } of matches) {
    if (at.start >= start && at.end <= end) worths.set(want, Math.max(worth, worths.get(want) ?? 0));
  }
  return sumOf([...worths.values()]);
}

export function marked(
  text: string,
  matches: readonly Span[],
  within: Span = { start: 0, end: text.length },
): Stretch[] {
  const stretches: Stretch[] = [];
  let at = within.start;
  const reach = (end: number, isMarked: boolean): void => {
    const until = Math.min(end, within.end);
    if (until > at) stretches.push({ text: text.slice(at, until), marked: isMarked });
    at = Math.max(at, until);
  };
  for (const { start, end } of matches.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    reach(start, false);
    reach(end, true);
  }
  reach(within.end, false);
  return stretches;
}

/** The earliest of the parts that answer most. */
export function snippetOf(text: string, matches: readonly Match[]): Stretch[] {
  if (text.length <= ROOM) return marked(text, matches);
  const sentences = sentencesOf(text);
  const windows = sentences.map(({ start, end }) => ({
    start,
    end: sentences.findLast((last) => last.end <= start + ROOM)?.end ?? end,
  }));
  const worths = windows.map((window) => worthWithin(window, matches));
  const best = windows[worths.indexOf(Math.max(...worths))] ?? { start: 0, end: 0 };
  const gap = (dots: string, isCut: boolean): Stretch[] => (isCut ? [{ text: dots, marked: false }] : []);
  return [...gap('… ', best.start > 0), ...marked(text, matches, best), ...gap(' …', best.end < text.length)];
}
