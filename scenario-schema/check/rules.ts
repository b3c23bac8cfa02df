import type { Expression } from '../format/basics.ts';
import { RULE_SHAPE_NAMES, type Rule, type RuleShape } from '../format/rule.ts';
import type { CheckedRule, Expr } from '../language/checked.ts';
import { EVENTS, FORBIDDABLE, QUANTITIES, STEPS } from '../language/triggers.ts';
import type { ValueType, Variables } from '../language/types.ts';
import type { Finding, Path } from '../problems/finding.ts';
import { checkEffects, checkNewName } from './effects.ts';
import { checkExpression } from './expression.ts';
import { orderLets } from './let-order.ts';
import type { Scope } from './scope.ts';

export interface RuleCheck {
  readonly rule: CheckedRule;
  /** The adjustable quantities that it reads. */
  readonly reads: ReadonlySet<string>;
}

export function shapeOf(rule: Rule): RuleShape {
  return RULE_SHAPE_NAMES.find((shape) => shape in rule) as RuleShape;
}

/** What a rule's expressions can read because of its shape and trigger. */
export function triggerOf(rule: Rule): { name: string; variables: Variables } {
  if ('when' in rule) return { name: rule.when, variables: EVENTS[rule.when].variables };
  if ('forbid' in rule) return { name: rule.forbid, variables: FORBIDDABLE[rule.forbid].variables };
  if ('replace' in rule) return { name: rule.replace, variables: STEPS[rule.replace].variables };
  if ('action' in rule) return { name: '', variables: { seat: 'seat' } };
  const { variables, type } = QUANTITIES[rule.adjust];
  return { name: rule.adjust, variables: { ...variables, value: type } };
}

function checkCost(rule: Rule, scope: Scope, path: Path): Record<string, Expr> {
  const payable = [...scope.known.lists.resource, ...scope.known.lists.kind];
  const entries = Object.entries(('cost' in rule && rule.cost) || {}).flatMap(([name, amount]) => {
    const at = [...path, 'cost', name];
    if (!payable.includes(name)) {
      scope.report({
        code: 'unknownCost',
        path: at,
        inKey: true,
        values: { name },
        suggestion: scope.known.suggest(name, payable),
      });
    }
    const expr = checkExpression(amount, ['number'], scope, at);
    return expr ? [[name, expr] as const] : [];
  });
  return Object.fromEntries(entries);
}

export function checkRule(rule: Rule, overlayId: string, overlayScope: Scope, path: Path): RuleCheck {
  const trigger = triggerOf(rule);
  const enabledPath = [...path, 'enabled'];
  const switchedOn =
    rule.enabled === undefined ? undefined : checkExpression(rule.enabled, ['boolean'], overlayScope, enabledPath);
  const enabled = switchedOn && { expr: switchedOn, path: enabledPath, min: 0, max: 1 };
  let scope = overlayScope.forRule(trigger.variables);
  const lets = orderLets(rule.let ?? {}, scope).flatMap(([name, source]) => {
    checkNewName(name, scope, [...path, 'let', name], true);
    const value = checkExpression(source, [], scope, [...path, 'let', name]);
    const bound = scope.withVariable(name, value);
    scope = bound.scope;
    return value ? [{ slot: bound.slot, value }] : [];
  });
  scope.watch?.(path, scope);
  const field = (name: string, source: Expression | undefined, type: ValueType): Expr | undefined =>
    source === undefined ? undefined : checkExpression(source, [type], scope, [...path, name]);
  const condition = field('if', rule.if, 'boolean');
  const to = 'adjust' in rule ? field('to', rule.to, QUANTITIES[rule.adjust].type) : undefined;
  const perTurn = 'action' in rule ? field('perTurn', rule.perTurn, 'number') : undefined;
  const cost = checkCost(rule, scope, path);
  const effects = 'do' in rule ? checkEffects(rule.do, scope, [...path, 'do']) : [];
  const { slots, reads } = scope.tally;
  const key = `${overlayId}/${rule.id}`;
  return {
    rule: {
      key,
      path,
      source: rule,
      shape: shapeOf(rule),
      trigger: trigger.name,
      slots,
      enabled,
      lets,
      condition,
      effects,
      to,
      perTurn,
      cost,
    },
    reads,
  };
}

/** A quantity that needs itself, directly or through others, could never be worked out. */
export function findQuantityCycles(checks: readonly RuleCheck[]): Finding[] {
  const adjusting = checks.filter(({ rule }) => rule.shape === 'adjust');
  const needs = new Map(Object.entries(QUANTITIES).map(([name, { reads }]) => [name, new Set<string>(reads)]));
  for (const { rule, reads } of adjusting) for (const read of reads) needs.get(rule.trigger)?.add(read);

  const chainTo = (goal: string, from: Iterable<string>, seen: Set<string>): string[] | undefined => {
    for (const quantity of from) {
      if (quantity === goal) return [goal];
      if (seen.has(quantity)) continue;
      const rest = chainTo(goal, needs.get(quantity) ?? [], seen.add(quantity));
      if (rest) return [quantity, ...rest];
    }
    return undefined;
  };
  return adjusting.flatMap(({ rule, reads }): Finding[] => {
    const chain = chainTo(rule.trigger, reads, new Set());
    if (!chain) return [];
    const values = { quantity: rule.trigger, chain: [rule.trigger, ...chain].join(' needs ') };
    return [{ code: 'quantityCycle', path: [...rule.path, 'adjust'], values }];
  });
}
