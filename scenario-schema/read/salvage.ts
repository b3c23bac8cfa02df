/** Cuts the misshapen parts out of a scenario, so that the rest can still be checked. */
import type { Scenario } from '../format/scenario.ts';
import type { Finding, Path } from '../problems/finding.ts';
import { type JsonObject, valueAt } from './json-value.ts';
import { findShapeFaults } from './shape.ts';

export interface Salvage {
  readonly scenario: Scenario;
  /** Where the file had something that was cut out, or lacked something that was made up. */
  readonly gaps: readonly Path[];
  /** Translates a path in `scenario`, whose lists may have closed up, to a path in the file. */
  pathInFile(path: Path): Path;
}

/** Harmless values for required keys, which save what holds them from being cut out too. */
const STAND_INS: Readonly<JsonObject> = {
  format: 1,
  id: 'unnamed',
  title: '',
  layouts: [],
  players: [],
  hexes: {},
  faces: {},
  count: 0,
  steps: [],
  do: [],
};

/** The later checks can live with these. */
const HARMLESS: readonly Finding['code'][] = ['tooFewItems', 'repeatedItem'];
/** Each round can expose the faults one level further up. */
const MOST_ROUNDS = 8;

export function salvage(value: unknown): Salvage | undefined {
  const scenario: unknown = JSON.parse(JSON.stringify(value));
  const gaps: Path[] = [];
  const indexesInFile = new Map<unknown, number[]>();

  const pathInFile = (path: Path): Path =>
    path.map((step, depth) => indexesInFile.get(valueAt(scenario, path.slice(0, depth)))?.[Number(step)] ?? step);

  const cut = (holder: unknown, step: string | number): void => {
    if (!Array.isArray(holder)) {
      delete (holder as JsonObject)[step];
      return;
    }
    const indexes = indexesInFile.get(holder) ?? [...holder.keys()];
    indexesInFile.set(holder, indexes.toSpliced(Number(step), 1));
    holder.splice(Number(step), 1);
  };

  for (let round = 0; round < MOST_ROUNDS; round++) {
    const faults = findShapeFaults(scenario).filter(({ code }) => !HARMLESS.includes(code));
    if (faults.length === 0) return { scenario: scenario as Scenario, gaps, pathInFile };
    const cuts = new Map<unknown, Set<string | number>>();
    for (const { code, path, values } of faults) {
      const missing = String(values?.name);
      if (code === 'missingKey' && Object.hasOwn(STAND_INS, missing)) {
        gaps.push([...pathInFile(path), missing]);
        (valueAt(scenario, path) as JsonObject)[missing] = structuredClone(STAND_INS[missing]);
      } else {
        gaps.push(pathInFile(path));
        const holder = valueAt(scenario, path.slice(0, -1));
        cuts.set(holder, (cuts.get(holder) ?? new Set()).add(path[path.length - 1]));
      }
    }
    for (const [holder, steps] of cuts) {
      for (const step of [...steps].sort((a, b) => Number(b) - Number(a))) cut(holder, step);
    }
  }
  return undefined;
}
