/** The methods of lists. */
import type { ListMethodName } from '../../scenario-schema/language/properties.ts';
import { NONE } from '../board/grid.ts';
import { type Meter, spend } from '../core/fault.ts';
import type { List, Value } from '../core/tasks.ts';
import { bounded } from './evaluate.ts';

/** One use of a method in an expression. */
export interface ListCall {
  /** Works the method's argument out: for one item when it is an arrow function. Its type has been checked. */
  argument(meter: Meter, variables: Value[], item: number): number;
  /** What stands for "no item". */
  readonly blank: Value;
  readonly dropsNull: boolean;
}

type ListImplementation = (list: List, call: ListCall, meter: Meter, variables: Value[]) => Value;

function charged(meter: Meter, list: List): List {
  spend(meter, list.length);
  return list;
}

function scoresOf(list: List, call: ListCall, meter: Meter, variables: Value[]): number[] {
  const scores: number[] = [];
  for (const item of list) scores.push(call.argument(meter, variables, item));
  return scores;
}

function extreme(scores: List, pick: (a: number, b: number) => number): number {
  return scores.length === 0 ? 0 : scores.reduce((best, score) => pick(best, score));
}

function thoseAt(list: List, scores: List, pick: (a: number, b: number) => number): List {
  const best = extreme(scores, pick);
  return list.filter((_, index) => scores[index] === best);
}

/** The position of the first item for which the test comes out as `wanted`. */
function search(list: List, call: ListCall, meter: Meter, variables: Value[], wanted: boolean): number {
  for (let index = 0; index < list.length; index++)
    if (Boolean(call.argument(meter, variables, list[index])) === wanted) return index;
  return NONE;
}

/** Below this length, searching a list is quicker than keeping a set. */
const SHORT_LIST = 48;

/** Each item once, where it first stands. */
export function distinct(list: List): List {
  if (list.length > SHORT_LIST) return [...new Set(list)];
  const items: number[] = [];
  for (const item of list) if (!items.includes(item)) items.push(item);
  return items;
}

export const LIST_IMPLEMENTATIONS: Readonly<Record<ListMethodName, ListImplementation>> = {
  length: (list) => list.length,
  first: (list, { blank }) => list[0] ?? blank,
  at: (list, call, meter, variables) => list[call.argument(meter, variables, NONE)] ?? call.blank,
  includes: (list, call, meter, variables) => charged(meter, list).includes(call.argument(meter, variables, NONE)),
  concat: (list, call, meter, variables) => charged(meter, list.concat(call.argument(meter, variables, NONE))),
  filter(list, call, meter, variables): List {
    const passing: number[] = [];
    for (const item of list) if (call.argument(meter, variables, item)) passing.push(item);
    return passing;
  },
  find(list, call, meter, variables): Value {
    const index = search(list, call, meter, variables, true);
    return index === NONE ? call.blank : list[index];
  },
  some: (list, call, meter, variables) => search(list, call, meter, variables, true) !== NONE,
  every: (list, call, meter, variables) => search(list, call, meter, variables, false) === NONE,
  count(list, call, meter, variables): number {
    let count = 0;
    for (const item of list) if (call.argument(meter, variables, item)) count += 1;
    return count;
  },
  sum(list, call, meter, variables): number {
    let sum = 0;
    for (const item of list) sum = bounded(meter, sum + call.argument(meter, variables, item));
    return sum;
  },
  max: (list, call, meter, variables) => extreme(scoresOf(list, call, meter, variables), Math.max),
  min: (list, call, meter, variables) => extreme(scoresOf(list, call, meter, variables), Math.min),
  most: (list, call, meter, variables) => thoseAt(list, scoresOf(list, call, meter, variables), Math.max),
  least: (list, call, meter, variables) => thoseAt(list, scoresOf(list, call, meter, variables), Math.min),
  sortBy: (list, call, meter, variables) =>
    scoresOf(list, call, meter, variables)
      .map((score, index) => ({ item: list[index], score }))
      .sort((a, b) => a.score - b.score)
      .map(({ item }) => item),
  map(list, call, meter, variables): List {
    const mapped = scoresOf(list, call, meter, variables);
    return call.dropsNull && mapped.includes(NONE) ? mapped.filter((item) => item !== NONE) : mapped;
  },
  flatMap(list, call, meter, variables): List {
    const all: number[] = [];
    for (const item of list)
      for (const inner of charged(meter, call.argument(meter, variables, item) as unknown as List)) all.push(inner);
    return distinct(all);
  },
};
