import type { Scenario } from '../format/scenario.ts';
import { parseJson } from './parse-json.ts';
import { findRefusals } from './refusals.ts';
import { findShapeFaults } from './shape.ts';

/** The `shaped` of `readScenario` alone, without the cost of checking boards and expressions. */
export function shapeOf(text: string): Scenario | undefined {
  const { tree, value, problems } = parseJson(text);
  const holds = tree && problems.length === 0 && findRefusals(value).length === 0;
  return holds && findShapeFaults(value).length === 0 ? (value as Scenario) : undefined;
}
