import { expect, test } from 'vitest';
import { columns } from './output.ts';

test('columns line up in a terminal, where a Korean letter is two wide', () => {
  expect(
    columns([
      ['마을', 1],
      ['city', 22],
      ['a', 3],
    ]),
  ).toEqual(['마을  1', 'city  22', 'a     3']);
});
