/** The methods of lists. */
import type { ListMethodName } from '../../scenario-schema/language/properties.ts';
import { NONE } from '../board/grid.ts';
import { type Meter, spend } from '../core/fault.ts';
import type { List, Value } from '../core/tasks.ts';
import { bounded } from './evaluate.ts';

/** Works the method's argument out: for one item when it is an arrow function. Its type has been checked. */
type Argument = (item?: number) => number;

interface Result {
  /** What stands for "no item". */
  readonly blank: Value;
  readonly dropsNull: boolean;
}

type ListImplementation = (list: List, argument: Argument, meter: Meter, result: Result) => Value;

function charged(meter: Meter, list: List): List {
  spend(meter, list.length);
  return list;
}

function extreme(scores: List, pick: (a: number, b: number) => number): number {
  return scores.length === 0 ? 0 : scores.reduce((best, score) => pick(best, score));
}

function thoseAt(list: List, score: Argument, pick: (a: number, b: number) => number): List {
  const scores = list.map(score);
  const best = extreme(scores, pick);
  return list.filter((_, index) => scores[index] === best);
}

export const LIST_IMPLEMENTATIONS: Readonly<Record<ListMethodName, ListImplementation>> = {
  length: (list) => list.length,
  first: (list, _argument, _meter, { blank }) => list[0] ?? blank,
  at: (list, index, _meter, { blank }) => list[index()] ?? blank,
  includes: (list, item, meter) => charged(meter, list).includes(item()),
  concat: (list, other, meter) => charged(meter, list.concat(other())),
  filter: (list, test) => list.filter(test),
  find: (list, test, _meter, { blank }) => list.find(test) ?? blank,
  some: (list, test) => list.some(test),
  every: (list, test) => list.every(test),
  count: (list, test) => list.reduce((count, item) => (test(item) ? count + 1 : count), 0),
  sum: (list, score, meter) => list.reduce((sum, item) => bounded(meter, sum + score(item)), 0),
  max: (list, score) => extreme(list.map(score), Math.max),
  min: (list, score) => extreme(list.map(score), Math.min),
  most: (list, score) => thoseAt(list, score, Math.max),
  least: (list, score) => thoseAt(list, score, Math.min),
  sortBy: (list, score) =>
    list
      .map((item) => ({ item, score: score(item) }))
      .sort((a, b) => a.score - b.score)
      .map(({ item }) => item),
  map: (list, each, _meter, { dropsNull }) => list.map(each).filter((item) => !dropsNull || item !== NONE),
  flatMap(list, each, meter): List {
    const all = new Set<number>();
    for (const item of list) for (const inner of charged(meter, each(item) as unknown as List)) all.add(inner);
    return [...all];
  },
};
