/** Runs the checker on just the part of a file that bears on one field, with a trial value in that field. */
import type { KnownNames } from '../check/known-names.ts';
import { checkExample } from '../check/language.ts';
import { checkOptionValues } from '../check/options.ts';
import { checkOverlay, checkSettings } from '../check/overlay.ts';
import { checkRulings } from '../check/rulings.ts';
import { type Holding, Scope } from '../check/scope.ts';
import type { Expression } from '../format/basics.ts';
import type { Scenario } from '../format/scenario.ts';
import { EFFECTS, type EffectWord } from '../language/effects.ts';
import type { Finding, Path } from '../problems/finding.ts';
import { isObject, startsWith } from '../read/json-value.ts';

export interface Probe extends Holding {
  /** That of the field, or else of the nearest thing above it. */
  readonly scope: Scope;
  /** The faults of the trial value. */
  readonly findings: readonly Finding[];
}

const LASTING_EFFECTS: readonly string[] = Object.entries<EffectWord>(EFFECTS).flatMap(([name, { binds }]) =>
  binds?.reach === 'after' ? name : [],
);
/** Tables whose entries tell nothing about each other's scope. */
const UNRELATED: readonly unknown[] = ['tokens', 'faces', 'counters'];

/** A copy with `trial` at the path, and without what cannot bind a name there. Lists keep their indexes, by having holes. */
function alongPath(value: unknown, path: Path, depth: number, trial: Expression): unknown {
  if (depth === path.length) return trial;
  const step = path[depth];
  if (typeof step === 'number') {
    const items: readonly unknown[] = Array.isArray(value) ? value : [];
    const kept: unknown[] = [];
    const earlier = path[depth - 1] === 'rules' ? [] : items.slice(0, step);
    earlier.forEach((item, index) => {
      if (isObject(item) && LASTING_EFFECTS.some((name) => name in item)) kept[index] = item;
    });
    kept[step] = alongPath(items[step], path, depth + 1, trial);
    return kept;
  }
  const fields = isObject(value) ? value : {};
  const others = UNRELATED.includes(path[depth - 1]) ? [] : Object.entries(fields);
  return {
    ...Object.fromEntries(others.map(([key, field]) => [key, Array.isArray(field) ? [] : field])),
    [step]: alongPath(fields[step], path, depth + 1, trial),
  };
}

function checkSection(scenario: Scenario, path: Path, trial: Expression, root: Scope): void {
  const [section, index, part] = path;
  const cut = alongPath(scenario, path, 0, trial) as Scenario;
  if (section === 'settings') checkSettings(cut.settings, root, [section]);
  else if (section === 'options') checkOptionValues(scenario, cut.options, root, [section]);
  else if (section === 'rulings') checkRulings(cut.rulings, undefined, root, [section]);
  if (typeof index !== 'number' || part === undefined) return;
  const example = section === 'examples' && cut.examples?.[index];
  if (example) checkExample(scenario, example, root, [section, index]);
  const overlay = section === 'overlays' && cut.overlays?.[index];
  if (!overlay) return;
  const { id, title, options } = overlay;
  checkOverlay({ id, title, options, [part]: Reflect.get(overlay, part) }, new Set(), root, [section, index]);
}

export function probe(scenario: Scenario, known: KnownNames, path: Path, trial: Expression): Probe {
  const findings: Finding[] = [];
  let nearest: Holding & { scope: Scope } = { scope: Scope.root(known, []) };
  let reached = 0;
  const root = Scope.root(known, findings, (at, scope, holding) => {
    if (at.length <= reached || !startsWith(path, at)) return;
    reached = at.length;
    nearest = { scope, ...(reached === path.length && holding) };
  });
  try {
    checkSection(scenario, path, trial, root);
  } catch (error) {
    // The checker trusts the shape of what it is given. Where that fails, the scope so far is the best answer.
    if (!(error instanceof TypeError)) throw error;
  }
  return {
    ...nearest,
    findings: findings.filter((each) => each.path.length === path.length && startsWith(path, each.path)),
  };
}
