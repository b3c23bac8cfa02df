import type { Expression } from '../format/basics.ts';
import { LIMITS } from '../format/limits.ts';
import type { Hint, Option, Overlay, TokenTable } from '../format/overlay.ts';
import { SETTING_FIELDS, settingAt } from '../format/setting-fields.ts';
import type { Settings } from '../format/settings.ts';
import type { CheckedFace, CheckedHint, CheckedOverlay, CheckedSetting, Constant, Expr } from '../language/checked.ts';
import { STEPS } from '../language/triggers.ts';
import { LARGEST_NUMBER } from '../language/types.ts';
import type { Path } from '../problems/finding.ts';
import { checkEffects, checkName, checkNewName } from './effects.ts';
import { checkExpression } from './expression.ts';
import { type CheckedOption, checkOptionValue, OPTION_VALUE_TYPES, optionTargetsOf } from './options.ts';
import { checkPlaceholders } from './placeholders.ts';
import { checkRule, type RuleCheck } from './rules.ts';
import { checkRulings } from './rulings.ts';
import type { Scope } from './scope.ts';

/** Stands in for a faulty expression, so that checking can go on. */
const PLACEHOLDER: Expr = { op: 'integer', type: 'number', value: 0 };

function checkConstant(
  value: Expression,
  scope: Scope,
  path: Path,
  min: number = -LARGEST_NUMBER,
  max: number = LARGEST_NUMBER,
): Constant {
  return { expr: checkExpression(value, ['number'], scope, path) ?? PLACEHOLDER, path, min, max };
}

export function checkSettings(settings: Settings | undefined, scope: Scope, settingsPath: Path): CheckedSetting[] {
  settings?.founding?.areas?.forEach((area, index) => {
    checkName(area, 'area', scope, [...settingsPath, 'founding', 'areas', index]);
  });
  return SETTING_FIELDS.flatMap((field): CheckedSetting[] => {
    const { key, type, min, max } = field;
    const value = settingAt(settings, field);
    const path = [...settingsPath, ...field.keys];
    if (value === undefined) return [];
    if (type !== 'number' && type !== 'boolean') return [{ key, path, value: { literal: value } }];
    const expr = checkExpression(value as Expression, [type], scope, path) ?? PLACEHOLDER;
    return [{ key, path, value: { constant: { expr, path, min, max } } }];
  });
}

const EMPTY_VALUES: Partial<Record<Option['type'], Option['default']>> = { areas: [], numbers: [], mix: {} };

function missingField(option: Option): string | undefined {
  if (option.type === 'choice' && !option.choices) return 'choices';
  if (option.type === 'mix' && !option.token) return 'token';
  return undefined;
}

/** `overridden` holds the keys that the scenario sets: their defaults need not suit this board. */
function checkDefaults(overlay: Overlay, overridden: ReadonlySet<string>, scope: Scope, path: Path): CheckedOption[] {
  return optionTargetsOf(overlay).flatMap((target) => {
    const { option } = target;
    const at = [...path, 'options', target.name];
    checkNewName(target.name, scope, at, true);
    if (option.type === 'mix' && option.token) checkName(option.token, 'kind', scope, [...at, 'token']);
    const value = option.default ?? EMPTY_VALUES[option.type];
    const field = missingField(option) ?? (value === undefined && !overridden.has(target.key) ? 'default' : undefined);
    if (field) scope.report({ code: 'optionIncomplete', path: at, values: { type: option.type, field } });
    if (field || value === undefined || overridden.has(target.key)) return [];
    return checkOptionValue(target, value, scope, [...at, 'default']) ?? [];
  });
}

function withOptions(overlay: Overlay, root: Scope): Scope {
  return optionTargetsOf(overlay).reduce((scope, { name, option }) => {
    const type = OPTION_VALUE_TYPES[option.type];
    const domain = option.choices && Object.keys(option.choices);
    return type ? scope.with(name, { op: 'option', type, domain, overlay: overlay.id, name }) : scope;
  }, root);
}

function checkJoins(kind: string, { joins, faces }: TokenTable, scope: Scope, path: Path): void {
  if (joins?.along) checkName(joins.along, 'area', scope, [...path, 'along']);
  for (const [index, area] of (joins?.into ?? []).entries()) checkName(area, 'area', scope, [...path, 'into', index]);
  const ids = Object.keys(faces);
  for (const [index, name] of (joins?.filled ?? []).entries()) {
    if (ids.includes(name)) continue;
    const suggestion = scope.known.suggest(name, ids);
    scope.report({ code: 'unknownFace', path: [...path, 'filled', index], values: { kind, name }, suggestion });
  }
}

function checkFaces(overlay: Overlay, scope: Scope, path: Path): CheckedFace[] {
  return Object.entries(overlay.tokens ?? {}).flatMap(([kind, table]) => {
    if (table.pile) checkName(table.pile, 'pile', scope, [...path, 'tokens', kind, 'pile']);
    checkJoins(kind, table, scope, [...path, 'tokens', kind, 'joins']);
    return Object.entries(table.faces).map(([id, face]): CheckedFace => {
      const at = [...path, 'tokens', kind, 'faces', id];
      checkPlaceholders(face.text, overlay, scope, [...at, 'text']);
      const inner = scope.forRule(STEPS.useToken.variables);
      const effects = checkEffects(face.do ?? [], inner, [...at, 'do']);
      const count = checkConstant(face.count, scope, [...at, 'count'], 0, LIMITS.tokens);
      return {
        kind,
        id,
        count,
        value: checkConstant(face.value ?? 0, scope, [...at, 'value']),
        effects,
        slots: inner.tally.slots,
      };
    });
  });
}

function checkHint(hint: Hint, overlayScope: Scope, path: Path): CheckedHint {
  const scope = overlayScope.forRule({ seat: 'seat' });
  const condition = hint.if === undefined ? undefined : checkExpression(hint.if, ['boolean'], scope, [...path, 'if']);
  const placed = hint.corners !== undefined;
  const corners =
    hint.corners === undefined ? undefined : checkExpression(hint.corners, ['corner[]'], scope, [...path, 'corners']);
  const inner = placed ? scope.withVariable('corner', { type: 'corner' }).scope : scope;
  const worth = checkExpression(hint.worth, ['number'], inner, [...path, 'worth']) ?? PLACEHOLDER;
  return { for: placed ? (hint.for ?? 'route') : 'seat', active: hint.active ?? true, condition, corners, worth };
}

export interface OverlayCheck {
  readonly overlay: CheckedOverlay;
  readonly defaults: readonly CheckedOption[];
  readonly rules: readonly RuleCheck[];
}

export function checkOverlay(source: Overlay, overridden: ReadonlySet<string>, root: Scope, path: Path): OverlayCheck {
  const defaults = checkDefaults(source, overridden, root, path);
  const scope = withOptions(source, root);
  scope.watch?.(path, scope);
  const settings = checkSettings(source.settings, scope, [...path, 'settings']);
  const faces = checkFaces(source, scope, path);
  const starts = Object.entries(source.counters ?? {}).map(([id, { start = 0 }]) => [
    id,
    checkConstant(start, scope, [...path, 'counters', id, 'start']),
  ]);
  const rules = (source.rules ?? []).map((rule, index) => {
    checkPlaceholders(rule.text, source, scope, [...path, 'rules', index, 'text']);
    return checkRule(rule, source.id, scope, [...path, 'rules', index]);
  });
  const hints = (source.hints ?? []).map((hint, index) => checkHint(hint, scope, [...path, 'hints', index]));
  const overlay = {
    source,
    settings,
    faces,
    counterStarts: Object.fromEntries(starts),
    rules: rules.map(({ rule }) => rule),
    hints,
    rulings: checkRulings(source.rulings, source, scope, [...path, 'rulings']),
  };
  return { overlay, defaults, rules };
}
