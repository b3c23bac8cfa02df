/** Checks effects against their declarations. The schema has already checked their shape. */

import type { Expression, Text } from '../format/basics.ts';
import { GOODS } from '../format/names.ts';
import type { Effect } from '../format/rule.ts';
import type { CheckedEffect, Expr } from '../language/checked.ts';
import { EFFECT_NAMES, EFFECTS, type EffectWord, type Parameter } from '../language/effects.ts';
import { GLOBALS, type Member } from '../language/properties.ts';
import { isList, itemType } from '../language/types.ts';
import type { Path } from '../problems/finding.ts';
import { checkExpression } from './expression.ts';
import type { ListedType } from './known-names.ts';
import type { Scope } from './scope.ts';
import { counterFault } from './words.ts';

export function checkName(name: string, type: ListedType, scope: Scope, path: Path, inKey = false): Expr {
  scope.watch?.(path, scope, { nameOf: type });
  const names = scope.known.lists[type];
  if (!names.includes(name)) {
    scope.report({
      code: 'unknownName',
      path,
      inKey,
      values: { type, name },
      suggestion: scope.known.suggest(name, names),
    });
  }
  return { op: 'name', type, name };
}

/** Reports a new name that would hide a global word. Words that are called, such as `hex(...)`, stay reachable. */
export function checkNewName(name: string, scope: Scope, path: Path, inKey = false): void {
  const word: Member | undefined = Object.hasOwn(GLOBALS, name) ? GLOBALS[name as keyof typeof GLOBALS] : undefined;
  if (word && !word.params) scope.report({ code: 'nameTaken', path, inKey, values: { name } });
}

function checkCards(value: Effect[string], scope: Scope, path: Path): Expr | undefined {
  if (typeof value === 'string') return checkExpression(value, ['resource'], scope, path);
  const hand = value as Record<string, Expression | undefined>;
  const items = GOODS.map((resource) => checkExpression(hand[resource] ?? 0, ['number'], scope, [...path, resource]));
  return { op: 'list', type: 'number[]', items: items.filter((item) => item !== undefined) };
}

function checkCandidates(value: Effect[string], scope: Scope, path: Path): Expr | undefined {
  if (typeof value !== 'string') {
    const domain = Object.keys(value);
    return { op: 'list', type: 'word[]', domain, items: domain.map((name) => ({ op: 'name', type: 'word', name })) };
  }
  const list = checkExpression(value, [], scope, path);
  if (!list || isList(list.type)) return list;
  scope.report({ code: 'needsList', path, values: { found: list.type } });
  return undefined;
}

/** Checks a field that gives a value; other fields, and faulty ones, give `undefined`. */
function checkValue(
  field: string,
  parameter: Parameter,
  effect: Effect,
  scope: Scope,
  effectPath: Path,
): Expr | undefined {
  const value = effect[field];
  const path = [...effectPath, field];
  if (value === undefined) {
    if (parameter.form !== 'expression' || parameter.fallback === undefined) return undefined;
    if (parameter.fallback === 'seat' && scope.bindings.get('seat')?.type !== 'seat') {
      scope.report({ code: 'needsPlayer', path: effectPath, values: { field } });
      return undefined;
    }
    return checkExpression(parameter.fallback, parameter.types, scope, effectPath);
  }
  switch (parameter.form) {
    case 'expression':
      return checkExpression(value as Expression, parameter.types, scope, path);
    case 'name':
      return checkName(value as string, parameter.of as ListedType, scope, path);
    case 'names': {
      const items = (value as string[]).map((name, index) =>
        checkName(name, parameter.of as ListedType, scope, [...path, index]),
      );
      return { op: 'list', type: `${parameter.of}[]`, items };
    }
    case 'cards':
      return checkCards(value, scope, path);
    case 'candidates':
      return checkCandidates(value, scope, path);
    default:
      return undefined;
  }
}

function bind(
  { binds }: EffectWord,
  effect: Effect,
  args: CheckedEffect['args'],
  scope: Scope,
  path: Path,
): { scope: Scope; slot: number } {
  if (!binds) return { scope, slot: -1 };
  const name = effect[binds.name] as string;
  checkNewName(name, scope, [...path, binds.name]);
  if (!binds.typeOf) return scope.withVariable(name, { type: 'number' });
  const value: Expr | undefined = args[binds.typeOf];
  const each = binds.reach === 'inside';
  return scope.withVariable(name, value && { type: each ? itemType(value.type) : value.type, domain: value.domain });
}

function checkEffect(effect: Effect, scope: Scope, path: Path): { checked: CheckedEffect; after: Scope } {
  const name = EFFECT_NAMES.find((key) => key in effect) as CheckedEffect['name'];
  const word: EffectWord = EFFECTS[name];
  const params = Object.entries(word.params);
  const isInner = (parameter: Parameter): boolean => parameter.form === 'expression' && parameter.inner === true;
  const args: Record<string, Expr> = {};
  const checkValues = (inner: boolean, within: Scope): void => {
    for (const [field, parameter] of params.filter(([, each]) => isInner(each) === inner)) {
      const expr = checkValue(field, parameter, effect, within, path);
      if (expr) args[field] = expr;
    }
  };
  checkValues(false, scope);
  const bound = bind(word, effect, args, scope, path);
  checkValues(true, bound.scope);

  const blocks: Record<string, CheckedEffect[]> = {};
  let conditions: Expr[] = [];
  for (const [field, { form }] of params) {
    if (form === 'effects') {
      blocks[field] = checkEffects((effect[field] ?? []) as Effect[], field === 'else' ? scope : bound.scope, [
        ...path,
        field,
      ]);
    } else if (form === 'conditions') {
      conditions = ((effect[field] ?? []) as string[]).flatMap(
        (source, index) => checkExpression(source, ['boolean'], bound.scope, [...path, field, index]) ?? [],
      );
    }
  }

  const counter = Object.values(args).find((arg) => arg.type === 'counter' && 'of' in word.params);
  const fault = counter && args.of && counterFault(counter, args.of.type, 'for' in effect, scope.known);
  if (fault) scope.report({ ...fault, path });

  const labelled = word.params[name].form === 'candidates' && typeof effect[name] === 'object';
  const labels = labelled ? (effect[name] as Record<string, Text>) : undefined;
  return {
    checked: {
      name,
      args,
      blocks,
      conditions,
      slot: bound.slot,
      prompt: (effect.prompt ?? effect.announce) as Text | undefined,
      labels,
    },
    after: word.binds?.reach === 'after' ? bound.scope : scope,
  };
}

export function checkEffects(effects: readonly Effect[], scope: Scope, path: Path): CheckedEffect[] {
  scope.watch?.(path, scope);
  let current = scope;
  return effects.map((effect, index) => {
    scope.watch?.([...path, index], current);
    const { checked, after } = checkEffect(effect, current, [...path, index]);
    current = after;
    return checked;
  });
}
