/** Renames a named value or a rule, with all that refers to it. */
import type { Overlay } from '../../../../scenario-schema/format/overlay.ts';
import type { Effect, Rule } from '../../../../scenario-schema/format/rule.ts';
import type { Scenario } from '../../../../scenario-schema/format/scenario.ts';
import { isObject } from '../../../../scenario-schema/read/json-value.ts';
import { redirectRulings } from '../../edits/rulings.ts';
import { wordOfEffect } from './effects.ts';

type Renaming = (name: string) => string;

/** Quoted names, properties and calls are matched too, so that they are not taken for variables. */
const WORD = /'[^']*'|"[^"]*"|\.\s*\w+|\w+\s*\(|\w+/g;

/** An expression, or a list or table of them. */
function renamed<T>(value: T, rename: Renaming): T {
  if (typeof value === 'string') return value.replace(WORD, rename) as T;
  if (Array.isArray(value)) return value.map((item) => renamed(item, rename)) as T;
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, renamed(item, rename)])) as T;
}

function renameIn(effect: Effect, rename: Renaming, insideOnly = false): void {
  for (const [field, parameter] of Object.entries(wordOfEffect(effect).word.params)) {
    const value = effect[field];
    const { form } = parameter;
    const inside =
      form === 'conditions' || form === 'binding' || 'inner' in parameter || (form === 'effects' && field !== 'else');
    if (value === undefined || (insideOnly && !inside)) continue;
    const isWords =
      form === 'text' || form === 'name' || form === 'names' || (form === 'candidates' && isObject(value));
    if (form === 'effects') for (const nested of value as Effect[]) renameIn(nested, rename);
    else if (!isWords) effect[field] = renamed(value, rename);
  }
}

/** Renames within the reach of the name that the effect at `index` binds. */
export function renameAfter(effects: Effect[], index: number, rename: Renaming): void {
  renameIn(effects[index], rename, true);
  if (wordOfEffect(effects[index]).word.binds?.reach !== 'after') return;
  for (const later of effects.slice(index + 1)) renameIn(later, rename);
}

export function renameInRule(rule: Rule, rename: Renaming): void {
  if (rule.let) {
    rule.let = Object.fromEntries(
      Object.entries(renamed(rule.let, rename)).map(([name, value]) => [rename(name), value]),
    );
  }
  for (const field of ['if', 'to', 'perTurn', 'cost'].filter((each) => each in rule)) {
    Reflect.set(rule, field, renamed(Reflect.get(rule, field), rename));
  }
  for (const effect of 'do' in rule ? rule.do : []) renameIn(effect, rename);
}

export function swapping(from: string, to: string): Renaming {
  return (name) => (name === from ? to : name);
}

/** The words that a renaming would meet. A new name must be none of them, or it would capture their uses. */
export function wordsMet<T>(target: T, walk: (copy: T, rename: Renaming) => void): string[] {
  const words: string[] = [];
  walk(structuredClone(target), (name) => {
    words.push(name);
    return name;
  });
  return words;
}

/** Examples and rulings name a rule by its id, or as `overlay/rule`. */
export function renameRule(scenario: Scenario, overlay: Overlay, rule: Rule, id: string): void {
  const names = new Map([
    [rule.id, id],
    [`${overlay.id}/${rule.id}`, `${overlay.id}/${id}`],
  ]);
  const first = scenario.overlays?.find(({ rules = [] }) => rules.some((each) => each.id === rule.id));
  if (first !== overlay) names.delete(rule.id);
  function follow(owner: object | undefined, key: string): void {
    const name = owner && names.get(Reflect.get(owner, key));
    if (name) Reflect.set(owner, key, name);
  }
  for (const example of scenario.examples ?? []) {
    follow(example, 'rule');
    for (const step of example.steps) {
      follow(step, 'because');
      follow(step.move, 'action');
      follow(step.refused, 'action');
    }
  }
  redirectRulings(scenario, `${overlay.id}/${rule.id}`, `${overlay.id}/${id}`);
  rule.id = id;
}
