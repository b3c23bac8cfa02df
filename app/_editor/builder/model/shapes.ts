/** A rule's shape and trigger, and what becomes of the rest when they change. */
import { shapeOf } from '../../../../scenario-schema/check/rules.ts';
import type { Rule, RuleShape } from '../../../../scenario-schema/format/rule.ts';
import {
  EVENTS,
  FORBIDDABLE,
  QUANTITIES,
  type QuantityName,
  STEPS,
  type Trigger,
} from '../../../../scenario-schema/language/triggers.ts';

/** An action has a label where the others have a trigger. */
export const TRIGGERS: Readonly<Record<Exclude<RuleShape, 'action'>, Readonly<Record<string, Trigger>>>> = {
  when: EVENTS,
  forbid: FORBIDDABLE,
  adjust: QUANTITIES,
  replace: STEPS,
};

/** In the order in which a rule is read. */
export const RULE_KEYS =
  'id title text enabled when forbid adjust action replace phase perTurn let if cost to do'.split(' ');

const SHAPED_PARTS = ['action', 'phase', 'perTurn', 'cost', 'to', 'do'] as const;
export type ShapedPart = (typeof SHAPED_PARTS)[number];

function firstValueOf(quantity: QuantityName): string | boolean {
  return QUANTITIES[quantity].type === 'number' ? 'value + 1' : false;
}

/** Each beginning leaves the game playable. */
function bareRule(id: string, shape: RuleShape, label: string): Rule {
  const rules: Record<RuleShape, Rule> = {
    when: { id, when: 'built', do: [] },
    forbid: { id, forbid: 'offerTrade' },
    adjust: { id, adjust: 'handLimit', to: firstValueOf('handLimit') },
    action: { id, action: label, perTurn: 1, do: [] },
    replace: { id, replace: 'robberOnSeven', do: [] },
  };
  return rules[shape];
}

/** `label` is that of a new action. */
export function reshaped(rule: Rule, shape: RuleShape, label: string): Rule {
  const bare = bareRule(rule.id, shape, label);
  const kept = Object.entries(rule).filter(([key]) =>
    key === 'do' ? key in bare : key !== shapeOf(rule) && !SHAPED_PARTS.some((part) => part === key),
  );
  const entries = Object.entries({ ...bare, ...Object.fromEntries(kept) });
  return Object.fromEntries(entries.sort(([a], [b]) => RULE_KEYS.indexOf(a) - RULE_KEYS.indexOf(b))) as Rule;
}

/** The parts that the designer has worked on, and that the other shape has no room for. */
export function lostParts(rule: Rule, shape: RuleShape, label: string): ShapedPart[] {
  const untouched = bareRule(rule.id, shapeOf(rule), label);
  const next = reshaped(rule, shape, label);
  const textOf = (owner: Rule, part: ShapedPart): string => JSON.stringify(Reflect.get(owner, part));
  return SHAPED_PARTS.filter(
    (part) => part in rule && !(part in next) && textOf(rule, part) !== textOf(untouched, part),
  );
}

/** All else stays, even what the new trigger cannot read: its field then says so. Only an untouched value follows. */
export function retrigger(rule: Rule, trigger: string): void {
  if ('adjust' in rule && rule.to === firstValueOf(rule.adjust)) rule.to = firstValueOf(trigger as QuantityName);
  Reflect.set(rule, shapeOf(rule), trigger);
}
