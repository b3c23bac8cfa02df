/** What an overlay's rule can bear on, read off its source. */
import type { Expression, PrivateIdentifier } from 'acorn';
import { parseExpression } from '../../scenario-schema/check/parse-expression.ts';
import type { TokenFace } from '../../scenario-schema/format/overlay.ts';
import type { Effect, Rule } from '../../scenario-schema/format/rule.ts';
import type { EffectName } from '../../scenario-schema/language/effects.ts';

/** The values that some of a trigger's variables can have, as in `{ piece: ['ship'] }`. */
export type Occasion = Readonly<Record<string, readonly string[]>>;

function holdsEffect(effects: readonly unknown[], names: readonly EffectName[]): boolean {
  return effects.some(
    (effect) =>
      typeof effect === 'object' &&
      (names.some((name) => name in (effect as Effect)) ||
        Object.values(effect as Effect).some((field) => Array.isArray(field) && holdsEffect(field, names))),
  );
}

export function hasEffect(owner: Rule | TokenFace, names: readonly EffectName[]): boolean {
  return 'do' in owner && holdsEffect(owner.do ?? [], names);
}

/** Whether it gives another way to win or to end the game. */
export function isEnding(rule: Rule): boolean {
  return ('adjust' in rule && rule.adjust === 'won') || hasEffect(rule, ['endGame']);
}

function canBeTrue(node: Expression | PrivateIdentifier, occasion: Occasion): boolean {
  if (node.type === 'ParenthesizedExpression') return canBeTrue(node.expression, occasion);
  if (node.type === 'LogicalExpression') {
    const sides = [node.left, node.right].map((side) => canBeTrue(side, occasion));
    return node.operator === '&&' ? sides.every(Boolean) : sides.some(Boolean);
  }
  if (node.type !== 'BinaryExpression' || node.left.type !== 'Identifier' || node.right.type !== 'Literal') return true;
  const { value } = node.right;
  if (typeof value !== 'string' || !Object.hasOwn(occasion, node.left.name)) return true;
  return occasion[node.left.name].some((own) => (own === value) === node.operator.startsWith('='));
}

/** False only when the rule's condition plainly excludes the occasion. */
export function canApplyTo(rule: Rule, occasion: Occasion): boolean {
  return typeof rule.if !== 'string' || canBeTrue(parseExpression(rule.if), occasion);
}
