import { expect, it } from 'vitest';
import { textDifference } from './text-difference.ts';

it('lists the lines that differ, whatever their endings', () => {
  expect(textDifference('a\r\nb\r\nc\r\nd\r\ne\r\n', 'a\nb\nc\nd\nE\n')).toEqual([
    { kind: 'skipped', count: 2 },
    { kind: 'same', line: 3, text: 'c' },
    { kind: 'same', line: 4, text: 'd' },
    { kind: 'removed', line: 5, text: 'e' },
    { kind: 'added', line: 5, text: 'E' },
  ]);
  expect(textDifference('a\n'.repeat(800), 'b\n'.repeat(800))).toBeUndefined();
});
