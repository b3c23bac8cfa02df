import { expect, test } from 'vitest';
import { typedName } from './typed-name.ts';

test.each([
  ['luckyRoll', 'luckyRoll', 'luckyRoll'],
  ['Lucky roll', 'lucky-roll', 'luckyRoll'],
  ['taken', 'taken-2', 'taken2'],
  ['class', 'class', 'class2'],
  ['constructor', 'constructor-2', 'constructor2'],
  ['valueOf', 'valueof', 'valueof'],
  ['__proto__', 'proto', 'proto'],
])('"%s" is the id %s, and the variable %s', (words, id, variable) => {
  expect([false, true].map((isRead) => typedName(words, ['taken'], 'old', isRead))).toEqual([id, variable]);
});
