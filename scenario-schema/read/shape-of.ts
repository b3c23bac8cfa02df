import type { Scenario } from '../format/scenario.ts';
import type { Finding } from '../problems/finding.ts';
import { parseAuthored } from './parse-authored.ts';
import { findRefusals } from './refusals.ts';
import { findShapeFaults } from './shape.ts';

/** What keeps a value from having the shape of a scenario. */
export function findFormFaults(value: unknown): Finding[] {
  const refusals = findRefusals(value);
  return refusals.length > 0 ? refusals : findShapeFaults(value);
}

/** The `shaped` of `readScenario` alone, without the cost of checking boards and expressions. */
export function shapeOf(text: string): Scenario | undefined {
  const { tree, value, problems } = parseAuthored(text);
  return tree && problems.length === 0 && findFormFaults(value).length === 0 ? (value as Scenario) : undefined;
}
