import reasons from './messages/en.json' with { type: 'json' };

/** Why the standard rules refuse a move. Examples name these in `because`, so an id never changes. */
export const REASONS: Readonly<typeof reasons> = reasons;

export type Reason = keyof typeof REASONS;

/** `overlay/rule`. */
export type RuleKey = `${string}/${string}`;

/** Why a move is refused: a standard reason or an overlay's rule. `null` allows it. */
export type Refusal = Reason | RuleKey | null;
