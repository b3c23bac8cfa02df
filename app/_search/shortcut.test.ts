import { expect, test } from 'vitest';
import { isSearchShortcut } from './shortcut.ts';

const PLAIN = { code: '', ctrlKey: false, metaKey: false, altKey: false, shiftKey: false };

test.each([
  [true, { key: '/' }],
  [true, { key: '/', code: 'Digit7', shiftKey: true }],
  [true, { key: 'k', ctrlKey: true }],
  [true, { key: 'K', metaKey: true }],
  [true, { key: 'ㅏ', code: 'KeyK', ctrlKey: true }],
  [false, { key: 'k', code: 'KeyK' }],
  [false, { key: '/', ctrlKey: true }],
  [false, { key: 'K', ctrlKey: true, shiftKey: true }],
  [false, { key: 't', code: 'KeyK', ctrlKey: true }],
])('opening search is %s for %o', (opens, keys) => {
  expect(isSearchShortcut({ ...PLAIN, ...keys })).toBe(opens);
});
