import type { Layout } from '../../../../scenario-schema/format/layout.ts';
import type { Scenario } from '../../../../scenario-schema/format/scenario.ts';
import type { Path, Problem } from '../../../../scenario-schema/problems/finding.ts';
import type { ProblemCode } from '../../../../scenario-schema/problems/messages.ts';
import { editJson } from '../../document/json-patch.ts';
import type messages from '../messages/en.json';

/** What the button of a fix says. */
export interface FixLabel {
  readonly name: keyof typeof messages.problems.fixes;
  readonly values?: Readonly<Record<string, string | number>>;
}

export interface Fix extends FixLabel {
  /** Gives the mended text. */
  apply(text: string): string;
}

/** One problem, in a file that has the shape of a scenario. */
export interface Case {
  readonly problem: Problem;
  readonly path: Path;
  readonly scenario: Scenario;
  /** The file has no error, so every table of it can be dealt. */
  readonly playable: boolean;
}

/** The fixes that are plain for each kind of problem, the likeliest first. */
export type Fixers = Partial<Record<ProblemCode, (found: Case) => Fix[]>>;

export function editing(name: Fix['name'], change: (scenario: Scenario) => void, values?: Fix['values']): Fix {
  return { name, values, apply: (text) => editJson<Scenario>(text, change) };
}

/** The layout that a path is in. */
export function layoutAt(scenario: Scenario, path: Path): Layout {
  return scenario.layouts[Number(path[1])];
}

/** Works something out once for a layout, however many of its problems ask. */
export function oncePerLayout<T extends object>(work: (found: Case) => T): (found: Case) => T {
  const known = new WeakMap<Layout, T>();
  return (found) => {
    const layout = layoutAt(found.scenario, found.path);
    const result = known.get(layout) ?? work(found);
    known.set(layout, result);
    return result;
  };
}
