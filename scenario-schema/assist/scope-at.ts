/** What can be written at any path of a scenario. The path need not exist yet, and the rest may have errors. */
import { type KnownNames, knownNamesOf } from '../check/known-names.ts';
import type { Holding, Scope } from '../check/scope.ts';
import type { Scenario } from '../format/scenario.ts';
import type { ValueType } from '../language/types.ts';
import type { Finding, Path } from '../problems/finding.ts';
import { nearest } from '../problems/nearest.ts';
import { keysAt } from '../read/json-value.ts';
import { probe } from './probe.ts';

export interface Variable {
  readonly name: string;
  readonly type: ValueType;
  /** For a word: the values that it can take. */
  readonly domain?: readonly string[];
  readonly isOption: boolean;
}

export interface FieldScope extends Holding {
  /** Innermost first. One whose own definition is at fault is left out. */
  readonly variables: readonly Variable[];
  readonly known: KnownNames;
  /** Only what is known before the deal may be read. */
  readonly constant: boolean;
  /** For handing to the checker. */
  readonly scope: Scope;
}

const namesByScenario = new WeakMap<Scenario, KnownNames>();

export function namesOf(scenario: Scenario): KnownNames {
  // These outlive one check, so their suggestions must not run out.
  const known = namesByScenario.get(scenario) ?? { ...knownNamesOf(scenario), suggest: nearest };
  namesByScenario.set(scenario, known);
  return known;
}

export function variablesOf({ bindings }: Scope): Variable[] {
  return [...new Set(bindings.keys())].flatMap((name) => {
    const meaning = bindings.get(name);
    return meaning ? { name, type: meaning.type, domain: meaning.domain, isOption: meaning.op === 'option' } : [];
  });
}

/** With `known` given, the scenario may even be misshapen. */
export function scopeAt(scenario: Scenario, path: Path, known: KnownNames = namesOf(scenario)): FieldScope {
  // A named value comes after those that it reads, so one that reads them all sees all that it may.
  const trial = path.at(-2) === 'let' ? keysAt(scenario, path.slice(0, -1)).join('+') : '0';
  const { scope, expected, nameOf } = probe(scenario, known, path, trial);
  return { variables: variablesOf(scope), expected, nameOf, known, constant: scope.constant, scope };
}

/** What the checker would say of this expression at this path. Its `span` is the part at fault. */
export function faultAt(scenario: Scenario, path: Path, source: string): Finding | undefined {
  return probe(scenario, namesOf(scenario), path, source).findings.find(({ inKey }) => !inKey);
}
