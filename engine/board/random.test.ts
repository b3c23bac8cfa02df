import { expect, it } from 'vitest';
import { Random } from './random.ts';

const streamOf = (seed) => [...new Random().seed(seed, 'deal').words];

it.each([
  [7, '7'],
  ['spring cup', ' spring cup\n'],
  ['봄 otoño', '봄 otoño'.normalize('NFD')],
])('takes %j and %j, which look the same on paper, for one seed', (seed, twin) => {
  expect(streamOf(twin)).toEqual(streamOf(seed));
});

it('tells seeds apart by their letter case and their inner spaces', () => {
  expect(new Set(['spring cup', 'Spring cup', 'springcup'].map((seed) => streamOf(seed).join())).size).toBe(3);
});
