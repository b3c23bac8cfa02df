import { expect, test } from 'vitest';
import { scaleTo } from './charts/scale.ts';
import { heatOf } from './results/heat.ts';
import { valuesIn } from './setup/sweep-values.ts';

test('an axis ends on the first round step that holds its values', () => {
  expect(scaleTo(0.31).ticks).toEqual([0, 0.1, 0.2, 0.3, 0.4]);
  expect(scaleTo(0.3).ticks).toEqual([0, 0.1, 0.2, 0.3]);
  expect(scaleTo(1).ticks).toEqual([0, 0.2, 0.4, 0.6, 0.8, 1]);
  expect(scaleTo(137).ticks).toEqual([0, 50, 100, 150]);
  expect(scaleTo(0).top).toBe(1);
});

test('a range is swept from its lower end, in at most twenty values that keep both ends', () => {
  expect(valuesIn({ from: 13, to: 10 })).toEqual([10, 11, 12, 13]);
  expect(valuesIn({ from: 7, to: 7 })).toEqual([7]);
  for (const to of [19, 20, 21, 100, 1_000_000]) {
    const values = valuesIn({ from: 0, to });
    expect([values[0], values.at(-1), new Set(values).size]).toEqual([0, to, values.length]);
    expect(values.length).toBeLessThanOrEqual(20);
  }
});

test('winning starts are shares of the starts, and leave out corners that were seldom picked', () => {
  const heat = { starts: { a: 100, b: 29, c: 30 }, winningStarts: { a: 40, b: 29 } };
  const { cells, steps } = heatOf({ games: 200, heat }, 'winningStarts');
  expect(cells.map(({ place, percent }) => `${place} ${percent}`)).toEqual(['a 40', 'c 0']);
  expect(steps).toEqual([0, 8, 16, 24, 32, 40]);
  expect(heatOf({ games: 200, heat }, 'starts').cells[0]).toMatchObject({ place: 'a', percent: 50 });
});
