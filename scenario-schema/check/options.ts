/** Options: finding one by name, and judging a value for it. */
import type { OptionValue, OptionValues } from '../format/basics.ts';
import { LIMITS } from '../format/limits.ts';
import { NUMBERS, RESOURCES } from '../format/names.ts';
import type { Option, Overlay } from '../format/overlay.ts';
import type { Scenario } from '../format/scenario.ts';
import { SETTING_FIELDS } from '../format/setting-fields.ts';
import type { Expr } from '../language/checked.ts';
import type { ValueType } from '../language/types.ts';
import type { Finding, Path } from '../problems/finding.ts';
import { checkExpression } from './expression.ts';
import type { KnownNames } from './known-names.ts';
import { Scope } from './scope.ts';

const LARGEST_OPTION = 1_000_000;

/** How expressions see each type of option. They cannot read a mix. */
export const OPTION_VALUE_TYPES: Readonly<Record<Option['type'], ValueType | undefined>> = {
  number: 'number',
  boolean: 'boolean',
  choice: 'word',
  resource: 'resource',
  area: 'area',
  areas: 'area[]',
  numbers: 'number[]',
  mix: undefined,
};

/** An overlay's option, or a setting standing in as one. */
export interface OptionTarget {
  /** `overlay.name`, or the setting's dotted key. */
  readonly key: string;
  readonly name: string;
  readonly option: Option;
  readonly overlay?: Overlay;
}

/** A value that suits its option. A number or a boolean may have been given as an expression. */
export interface CheckedOption {
  readonly target: OptionTarget;
  readonly path: Path;
  readonly value: OptionValue;
  readonly expr?: Expr;
}

export function rangeOf(option: Option): { min: number; max: number } {
  return { min: option.min ?? -LARGEST_OPTION, max: option.max ?? LARGEST_OPTION };
}

export function optionTargetsOf(overlay: Overlay): OptionTarget[] {
  return Object.entries(overlay.options ?? {}).map(([name, option]) => ({
    key: `${overlay.id}.${name}`,
    name,
    option,
    overlay,
  }));
}

const SETTING_TARGETS: readonly OptionTarget[] = SETTING_FIELDS.flatMap(({ key, type, min, max, choices }) => {
  if (type === 'list') return [];
  return [
    {
      key,
      name: key,
      option: { type, min, max, choices: Object.fromEntries(choices.map((choice) => [choice, choice])) },
    },
  ];
});

function choicesOf({ option, overlay }: OptionTarget, scope: Scope): readonly string[] {
  if (option.type === 'resource') return RESOURCES;
  if (option.type === 'choice') return Object.keys(option.choices ?? {});
  if (option.type === 'mix') return Object.keys(overlay?.tokens?.[option.token ?? '']?.faces ?? {});
  return scope.known.lists.area;
}

function suits(option: Option, value: OptionValue, choices: readonly unknown[]): boolean {
  const isWhole = (number: unknown, min: number, max: number): boolean =>
    Number.isInteger(number) && (number as number) >= min && (number as number) <= max;
  switch (option.type) {
    case 'number':
      return isWhole(value, rangeOf(option).min, rangeOf(option).max);
    case 'boolean':
      return typeof value === 'boolean';
    case 'areas':
    case 'numbers': {
      const allowed: readonly unknown[] = option.type === 'areas' ? choices : NUMBERS;
      return Array.isArray(value) && value.every((item) => allowed.includes(item));
    }
    case 'mix':
      return (
        typeof value === 'object' &&
        value !== null &&
        !Array.isArray(value) &&
        Object.entries(value).every(([face, count]) => choices.includes(face) && isWhole(count, 0, LIMITS.tokens))
      );
    default:
      return choices.includes(value);
  }
}

export function checkOptionValue(
  target: OptionTarget,
  value: OptionValue,
  scope: Scope,
  path: Path,
): CheckedOption | undefined {
  const { type } = target.option;
  if (typeof value === 'string' && (type === 'number' || type === 'boolean')) {
    // A lone word here is a slip such as "many" far more often than a faulty expression.
    const loneWord = /^[\p{L}\s]*$/u.test(value);
    const expr = checkExpression(
      value,
      [type],
      Scope.root(scope.known, loneWord ? [] : scope.findings, scope.watch),
      path,
    );
    if (expr || !loneWord) return expr && { target, path, value, expr };
  }
  const choices = choicesOf(target, scope);
  if (suits(target.option, value, choices)) return { target, path, value };
  const values = { name: target.name, type, ...rangeOf(target.option), choices: choices.join(', ') };
  scope.report({
    code: 'badOptionValue',
    path,
    values,
    suggestion: typeof value === 'string' ? scope.known.suggest(value, choices) : undefined,
  });
  return undefined;
}

/** Every way to name an option, with the options that it could mean. Each example asks, so it is kept. */
const targetsByName = new WeakMap<KnownNames, ReadonlyMap<string, readonly OptionTarget[]>>();

function indexTargets(scenario: Scenario): Map<string, OptionTarget[]> {
  const index = new Map<string, OptionTarget[]>();
  for (const target of (scenario.overlays ?? []).flatMap(optionTargetsOf)) {
    index.set(target.name, [...(index.get(target.name) ?? []), target]);
    if (!index.has(target.key)) index.set(target.key, [target]);
  }
  for (const target of SETTING_TARGETS) if (!index.has(target.key)) index.set(target.key, [target]);
  return index;
}

function findTarget(scenario: Scenario, key: string, { known }: Scope, path: Path): OptionTarget | Finding {
  const index = targetsByName.get(known) ?? indexTargets(scenario);
  targetsByName.set(known, index);
  const matches = index.get(key) ?? [];
  if (matches.length === 1) return matches[0];
  if (matches.length > 1) {
    const choices = matches
      .slice(0, 10)
      .map((match) => match.key)
      .join(', ');
    return { code: 'ambiguousOption', path, inKey: true, values: { name: key, choices } };
  }
  const suggestion = known.suggest(key, index.keys());
  return { code: 'unknownOption', path, inKey: true, values: { name: key }, suggestion };
}

/** Checks values keyed `name` or `overlay.name`. A setting's key may stand for a name. */
export function checkOptionValues(
  scenario: Scenario,
  values: OptionValues | undefined,
  scope: Scope,
  path: Path,
): CheckedOption[] {
  return Object.entries(values ?? {}).flatMap(([key, value]) => {
    const target = findTarget(scenario, key, scope, [...path, key]);
    if ('option' in target) return checkOptionValue(target, value, scope, [...path, key]) ?? [];
    scope.report(target);
    return [];
  });
}
