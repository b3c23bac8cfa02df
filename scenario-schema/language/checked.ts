/** What the checker hands to the engine: expressions and effects with every name and type settled. */

import type { Text } from '../format/basics.ts';
import type { Overlay } from '../format/overlay.ts';
import type { Rule, RuleShape } from '../format/rule.ts';
import type { Ruling } from '../format/ruling.ts';
import type { Path } from '../problems/finding.ts';
import type { EffectName } from './effects.ts';
import type { GLOBALS, ListMethodName } from './properties.ts';
import type { ValueType } from './types.ts';

export type BinaryOperator = '+' | '-' | '*' | '/' | '%' | '<' | '<=' | '>' | '>=' | '==' | '!=' | '&&' | '||';

export type Expr = {
  readonly type: ValueType;
  /** For a word: the values that it can take. */
  readonly domain?: readonly string[];
} & (
  | { readonly op: 'integer'; readonly value: number }
  | { readonly op: 'null' }
  | { readonly op: 'name'; readonly name: string }
  | { readonly op: 'list'; readonly items: readonly Expr[] }
  | { readonly op: 'variable'; readonly slot: number }
  /** The parameter of the arrow function at this depth of nesting. */
  | { readonly op: 'item'; readonly depth: number }
  | { readonly op: 'option'; readonly overlay: string; readonly name: string }
  | { readonly op: 'global'; readonly name: keyof typeof GLOBALS; readonly args: readonly Expr[] }
  | { readonly op: 'member'; readonly name: string; readonly of: Expr; readonly args: readonly Expr[] }
  | {
      readonly op: 'listMethod';
      readonly name: ListMethodName;
      readonly of: Expr;
      readonly arg?: Expr;
      readonly depth: number;
    }
  | { readonly op: 'unary'; readonly operator: '!' | '-'; readonly operand: Expr }
  | { readonly op: 'binary'; readonly operator: BinaryOperator; readonly left: Expr; readonly right: Expr }
  | { readonly op: 'conditional'; readonly test: Expr; readonly ifTrue: Expr; readonly ifFalse: Expr }
);

export interface CheckedEffect {
  readonly name: EffectName;
  /** Every field that is a value. A hand is a list of counts in the order of the resources. */
  readonly args: Readonly<Record<string, Expr>>;
  readonly blocks: Readonly<Record<string, readonly CheckedEffect[]>>;
  readonly conditions: readonly Expr[];
  /** Where the name that it binds is kept. */
  readonly slot: number;
  /** The words of a question or an announcement. */
  readonly prompt?: Text;
  readonly labels?: Readonly<Record<string, Text>>;
}

export interface CheckedRule {
  /** `overlay/rule`. */
  readonly key: string;
  readonly path: Path;
  readonly source: Rule;
  readonly shape: RuleShape;
  /** The event, move, quantity or step. Empty for an action. */
  readonly trigger: string;
  /** How many variables it needs: the trigger's come first, then `value` for a quantity. */
  readonly slots: number;
  readonly enabled?: Constant;
  readonly lets: readonly { readonly slot: number; readonly value: Expr }[];
  readonly condition?: Expr;
  readonly effects: readonly CheckedEffect[];
  readonly to?: Expr;
  readonly perTurn?: Expr;
  readonly cost: Readonly<Record<string, Expr>>;
}

/** A figure that is worked out once, when a scenario is set up for a table. */
export interface Constant {
  readonly expr: Expr;
  readonly path: Path;
  readonly min: number;
  readonly max: number;
}

export interface CheckedFace {
  readonly kind: string;
  readonly id: string;
  readonly count: Constant;
  readonly value: Constant;
  /** They see `seat` and `token`, in the first two slots. */
  readonly effects: readonly CheckedEffect[];
  readonly slots: number;
}

/** Its expressions see `seat`, and `worth` also `corner`, in the first two slots. */
export interface CheckedHint {
  readonly for: 'route' | 'settlement' | 'knight' | 'seat';
  readonly active: boolean;
  readonly condition?: Expr;
  readonly corners?: Expr;
  readonly worth: Expr;
}

export interface CheckedSetting {
  /** Dotted, as in `tradeRates.bank`. */
  readonly key: string;
  readonly path: Path;
  readonly value: { readonly constant: Constant } | { readonly literal: unknown };
}

export interface CheckedRuling {
  readonly source: Ruling;
  /** The overlay that holds it, unless the scenario does. */
  readonly overlay?: string;
  readonly enabled?: Constant;
}

export interface CheckedOverlay {
  readonly source: Overlay;
  readonly settings: readonly CheckedSetting[];
  readonly faces: readonly CheckedFace[];
  readonly counterStarts: Readonly<Record<string, Constant>>;
  readonly rules: readonly CheckedRule[];
  readonly hints: readonly CheckedHint[];
  readonly rulings: readonly CheckedRuling[];
}

export interface CheckedScenario {
  readonly settings: readonly CheckedSetting[];
  readonly overlays: readonly CheckedOverlay[];
  readonly rulings: readonly CheckedRuling[];
}
