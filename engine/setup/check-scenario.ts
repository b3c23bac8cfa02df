/** The whole check: reading the file, then setting it up for every table that it allows. */

import type { Layout } from '../../scenario-schema/format/layout.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { expansionsOf } from '../../scenario-schema/format/scenario.ts';
import { type Finding, isError } from '../../scenario-schema/problems/finding.ts';
import { locateFindings, sortProblems } from '../../scenario-schema/read/locate.ts';
import { readScenario } from '../../scenario-schema/read/read-scenario.ts';
import { findPlayFaults, findSilentRules } from '../analysis/playability/playability.ts';
import { Table } from '../core/table.ts';
import { compile } from './compile.ts';
import type { Setup } from './figures.ts';
import { findFoundingFaults } from './founding-room.ts';
import { SetupError } from './setup-error.ts';
import { startGame } from './start.ts';

function pathOfRule(scenario: Scenario, key: string): Finding['path'] {
  const [overlayId, ruleId] = key.split('/');
  const overlay = scenario.overlays?.findIndex(({ id }) => id === overlayId) ?? -1;
  const rule = scenario.overlays?.[overlay]?.rules?.findIndex(({ id }) => id === ruleId) ?? -1;
  return overlay < 0 ? ['layouts'] : rule < 0 ? ['overlays', overlay] : ['overlays', overlay, 'rules', rule];
}

/** Throws a `SetupError` at the rule that has stopped a freshly dealt game, if one has. */
export function throwIfStopped({ outcome, rules }: Table): void {
  if (outcome?.kind !== 'ruleError') return;
  const { rule, cause } = outcome;
  throw new SetupError([
    { code: 'ruleFault', path: pathOfRule(rules.figures.scenario, rule), values: { rule, cause } },
  ]);
}

function findSetupFaults(scenario: Scenario, setup: Setup): readonly Finding[] {
  try {
    const table = new Table(compile(scenario, setup));
    startGame(table, 0);
    throwIfStopped(table);
    return [...findFoundingFaults(table), ...findPlayFaults(table)];
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return error.findings;
  }
}

/** Each of a layout's player counts, without the optional expansions and with each. */
export function setupsOf(scenario: Scenario, layout: Layout): Setup[] {
  const optional = expansionsOf(scenario, 'optional');
  return layout.players
    .toSorted((a, b) => a - b)
    .flatMap((players): Setup[] => [{ players }, ...optional.map((expansion) => ({ players, with: [expansion] }))]);
}

function findLayoutFaults(scenario: Scenario, layout: Layout): Finding[] {
  const faults: Finding[] = [];
  for (const setup of setupsOf(scenario, layout)) {
    faults.push(...findSetupFaults(scenario, setup));
    // Every table gets the same numbers, and failing to deal them is slow.
    if (faults.some(({ code }) => code === 'constraintUnmet')) break;
  }
  return faults;
}

/** What shows only when a scenario is compiled and dealt. A fault that several tables share is told once, of the first. */
export function findTableFaults(scenario: Scenario): Finding[] {
  const faults = scenario.layouts.flatMap((layout) => findLayoutFaults(scenario, layout));
  const distinct = new Map<string, Finding>();
  for (const fault of faults) {
    const key = [fault.code, fault.values?.resource, ...fault.path].join('/');
    if (!distinct.has(key)) distinct.set(key, fault);
  }
  return [...distinct.values(), ...findSilentRules(scenario)];
}

/** As `readScenario`, with the problems that show only when the scenario is compiled and dealt. */
export function checkScenario(text: string): ReturnType<typeof readScenario> {
  const read = readScenario(text);
  const { scenario } = read;
  if (!scenario) return read;
  const problems = sortProblems([...read.problems, ...locateFindings(text, findTableFaults(scenario), scenario)]);
  return { ...read, scenario: problems.some(isError) ? undefined : scenario, problems };
}
