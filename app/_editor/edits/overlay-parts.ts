/** Writing an overlay of one's own: all but its rules, tokens and terrains. */

import { knownNamesOf } from '../../../scenario-schema/check/known-names.ts';
import { checkLanguage } from '../../../scenario-schema/check/language.ts';
import { rangeOf } from '../../../scenario-schema/check/options.ts';
import { parseExpression } from '../../../scenario-schema/check/parse-expression.ts';
import type { OptionValue } from '../../../scenario-schema/format/basics.ts';
import { type Counter, type Option, Overlay } from '../../../scenario-schema/format/overlay.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { GLOBALS } from '../../../scenario-schema/language/properties.ts';
import { EVENTS, FORBIDDABLE, QUANTITIES, STEPS } from '../../../scenario-schema/language/triggers.ts';
import { isError } from '../../../scenario-schema/problems/finding.ts';
import { identifierFrom, idFrom } from '../../../scenario-schema/write/ids.ts';
import { optionKeyOf, setOption } from './overlays.ts';
import { prune, setPart } from './records.ts';
import { setScenarioPart } from './settings.ts';

export function setOverlayPart<K extends keyof Overlay>(overlay: Overlay, key: K, value: Overlay[K] | undefined): void {
  const isEmpty = typeof value === 'object' && Object.keys(value).length === 0;
  setPart(overlay, key, isEmpty ? undefined : value, Object.keys(Overlay.properties));
}

export function addEmptyOverlay(scenario: Scenario, title: string): string {
  const { overlays = [] } = scenario;
  const id = idFrom(
    title,
    overlays.map((other) => other.id),
    'overlay',
  );
  setScenarioPart(scenario, 'overlays', [...overlays, { id, title }]);
  return id;
}

export function moveOverlay({ overlays = [] }: Scenario, from: number, to: number): void {
  overlays.splice(to, 0, ...overlays.splice(from, 1));
}

/** How many errors a change would bring: for a removal, the places that still use the thing. */
export function errorsAddedBy(scenario: Scenario, change: (scenario: Scenario) => void): number {
  const errorsIn = (each: Scenario): number => checkLanguage(each).findings.filter(isError).length;
  const changed = structuredClone({ ...scenario, examples: [] });
  const before = errorsIn(changed);
  change(changed);
  return Math.max(0, errorsIn(changed) - before);
}

/** The words that an option would hide, or be hidden by. */
const WORDS_IN_USE = [
  'value',
  ...Object.keys(GLOBALS),
  ...[EVENTS, FORBIDDABLE, QUANTITIES, STEPS].flatMap(Object.values).flatMap(({ variables }) => Object.keys(variables)),
];
/** An expression is parsed as JavaScript, whose keywords cannot be names. */
function isReadable(name: string): boolean {
  try {
    return parseExpression(name).type === 'Identifier';
  } catch {
    return false;
  }
}

export type OptionType = Option['type'];

/** The fields that make an option of this type whole. A choice starts with the given labels. */
function startingFields(scenario: Scenario, overlay: Overlay, type: OptionType, labels: readonly string[]): Option {
  const choices: Record<string, string> = {};
  for (const label of labels) choices[idFrom(label, Object.keys(choices), 'choice')] = label;
  const fields: Record<OptionType, Omit<Option, 'type'>> = {
    number: { default: 1, min: 0, max: 100 },
    boolean: { default: true },
    choice: { default: Object.keys(choices)[0], choices },
    resource: { default: 'grain' },
    area: { default: knownNamesOf(scenario).lists.area[0] },
    areas: {},
    numbers: {},
    mix: { token: Object.keys(overlay.tokens ?? {})[0] },
  };
  return { type, ...fields[type] };
}

export function addOption(
  scenario: Scenario,
  overlay: Overlay,
  title: string,
  type: OptionType,
  labels: readonly string[],
): string {
  const { options = {} } = overlay;
  const taken = [...WORDS_IN_USE, ...Object.keys(options), ...Object.keys(scenario.options ?? {})];
  const plain = identifierFrom(title, [], 'option');
  const name = identifierFrom(title, isReadable(plain) ? taken : [...taken, plain], 'option');
  setOverlayPart(overlay, 'options', {
    ...options,
    [name]: Object.assign({ type, title }, startingFields(scenario, overlay, type, labels)),
  });
  return name;
}

/** Its wording stays. The values that were given for the old type go. */
export function setOptionType(
  scenario: Scenario,
  overlay: Overlay,
  name: string,
  type: OptionType,
  labels: readonly string[],
): void {
  const { options = {} } = overlay;
  const { title, help } = options[name];
  setOption(scenario, overlay, name, undefined);
  options[name] = Object.assign({ type, title, help }, startingFields(scenario, overlay, type, labels));
}

/** Changes an option, and brings its default and the scenario's value back within what it allows. */
export function changeOption(scenario: Scenario, overlay: Overlay, name: string, fields: Partial<Option>): void {
  const option = Object.assign(overlay.options?.[name] ?? { type: 'number' as const }, fields) as Option;
  const { min, max } = rangeOf(option);
  const choices = Object.keys(option.choices ?? {});
  function allowed(value: OptionValue | undefined): OptionValue | undefined {
    if ('token' in fields) return undefined;
    if (typeof value === 'number') return Math.min(max, Math.max(min, value));
    return option.type === 'choice' && value !== undefined && !choices.includes(String(value)) ? choices[0] : value;
  }
  option.default = allowed(option.default);
  const given = scenario.options?.[optionKeyOf(scenario, overlay, name)];
  if (given !== undefined) setOption(scenario, overlay, name, allowed(given));
}

/** Counters and piles are shared by all overlays, so their ids are free in the whole scenario. */
export function addCounter(scenario: Scenario, overlay: Overlay, title: string, of: Counter['of']): string {
  const id = idFrom(title, knownNamesOf(scenario).lists.counter, 'counter');
  setOverlayPart(overlay, 'counters', { ...overlay.counters, [id]: { of, title } });
  return id;
}

export function addPile(scenario: Scenario, overlay: Overlay, title: string): string {
  const id = idFrom(title, knownNamesOf(scenario).lists.pile, 'pile');
  setOverlayPart(overlay, 'piles', { ...overlay.piles, [id]: { title } });
  return id;
}

export type DeclaredTable = 'options' | 'counters' | 'piles';

/** An option's value goes with it. Tokens that waited in a pile go back to the supply. */
export function removeDeclared(scenario: Scenario, overlay: Overlay, table: DeclaredTable, id: string): void {
  if (table === 'options') setOption(scenario, overlay, id, undefined);
  for (const tokens of (scenario.overlays ?? []).flatMap((each) => Object.values(each.tokens ?? {}))) {
    if (table === 'piles' && tokens.pile === id) delete tokens.pile;
  }
  delete overlay[table]?.[id];
  prune(overlay, table);
}
