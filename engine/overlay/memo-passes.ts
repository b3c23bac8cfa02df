/**
 * Many rules ask only where something lies, such as "no road in this area". The places for which none of them holds
 * are noted here, which is several times as quick to look up as a memo.
 */
import type { CheckedRule } from '../../scenario-schema/language/checked.ts';
import type { ValueType } from '../../scenario-schema/language/types.ts';
import { MOST_TARGETS } from '../core/moves.ts';
import type { Table } from '../core/table.ts';
import { readsVariable } from './evaluate.ts';
import { areFixed } from './footprints.ts';
import type { Memory } from './memo.ts';

/** How many are noted at a time. On a larger board they take one another's places. */
const SIZE = 512;
/** What the first and second variable are multiplied by, so that no two pairs have one key. */
const WEIGHTS = [1, MOST_TARGETS + 1];

export class Passes {
  /** A key, then the steps that it took to find that no rule holds, plus 1. */
  private readonly noted = new Int32Array(2 * SIZE);

  private constructor(
    private readonly memory: Memory,
    private readonly weights: readonly number[],
  ) {}

  /**
   * Undefined unless the conditions read nothing that changes, and at most two variables. `types` are those of the
   * hook's variables, and the slots in `settled` always hold the same value.
   */
  static for(
    rules: readonly CheckedRule[],
    types: readonly ValueType[],
    settled: readonly number[],
    memory: Memory,
  ): Passes | undefined {
    const exprs = rules.flatMap(({ condition, lets }) => [condition ?? [], lets.map(({ value }) => value)].flat());
    const slots = [...types.keys()];
    const read = slots.filter((slot) => !settled.includes(slot) && exprs.some((expr) => readsVariable(expr, slot)));
    const isSmall = (slot: number): boolean => types[slot] !== 'number' && types[slot] !== 'boolean';
    if (!rules.every(({ condition }) => condition) || !areFixed(exprs)) return undefined;
    if (read.length > WEIGHTS.length || !read.every(isSmall)) return undefined;
    return new Passes(
      memory,
      Array.from({ length: 6 }, (_, slot) => WEIGHTS[read.indexOf(slot)] ?? 0),
    );
  }

  keyOf(a: number, b: number, c: number, d: number, e: number, f: number): number {
    const { weights: by } = this;
    const { imul } = Math;
    return imul(a, by[0]) + imul(b, by[1]) + imul(c, by[2]) + imul(d, by[3]) + imul(e, by[4]) + imul(f, by[5]);
  }

  /** Whether no rule holds. If so, it charges what finding that out first took. */
  lets(table: Table, key: number): boolean {
    const at = 2 * (key & (SIZE - 1));
    const steps = this.noted[at + 1] - 1;
    if (this.noted[at] !== key || steps < 0 || steps > table.stepsLeft) return false;
    table.stepsLeft -= steps;
    return true;
  }

  note(key: number, steps: number): void {
    if (this.memory.room === 0) return;
    const at = 2 * (key & (SIZE - 1));
    this.noted[at] = key;
    this.noted[at + 1] = steps + 1;
  }
}
