/** The small things that lie on a place: stacks of tokens, and the values of its counters. */
import { placeOf } from '../../scenario-schema/geometry/places.ts';
import type { BoardView, GameView, TokenView } from '../game/view-types.ts';
import type { Looks } from './looks.ts';

export type PlaceCounters = GameView['placeCounters'];

export interface Stack {
  readonly top: TokenView;
  readonly count: number;
}

export type Badge = Stack | { readonly counter: string; readonly value: number };

export function stackKey({ kind, claimedBy }: TokenView): string {
  return claimedBy === undefined ? kind : `${kind}@${claimedBy}`;
}

/** Tokens of one kind and one owner make a stack, of which the top shows. */
export function stacksOf(tokens: readonly TokenView[]): Stack[] {
  const stacks = new Map<string, Stack>();
  for (const token of tokens) {
    const stack = stacks.get(stackKey(token)) ?? { top: token, count: 0 };
    stacks.set(stackKey(token), { ...stack, count: stack.count + 1 });
  }
  return [...stacks.values()];
}

/** Whether the token is drawn as a stretch of a channel, and not as a badge. */
export function isStretch(token: TokenView, place: string, looks: Looks): boolean {
  return token.faceUp && looks.tokens.get(token.kind)?.joins !== undefined && placeOf(place).kind === 'hex';
}

/** Only the places that have any. */
export function badgesOf(view: BoardView, looks: Looks, counters: PlaceCounters): Map<string, Badge[]> {
  const places = new Set([...Object.keys(view.tokens), ...Object.keys(counters)]);
  const entries = [...places].map((place): [string, Badge[]] => [
    place,
    [
      ...stacksOf(view.tokens[place] ?? []).filter(({ top }) => !isStretch(top, place, looks)),
      ...Object.entries(counters[place] ?? {}).map(([counter, value]) => ({ counter, value })),
    ],
  ]);
  return new Map(entries.filter(([, badges]) => badges.length > 0));
}
