import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { withConstantFunctions } from './constant-functions.ts';

test('functions become constants, and can still be called before the line that declared them', () => {
  const code = withConstantFunctions(`#!/usr/bin/env node
    const word = '섬';
    const early = factorial(4);
    function factorial(n) { return n < 2 ? 1 : n * factorial(n - 1); }
    function* twice(item) { function same() { return item; } yield same(); yield same(); }
    [early, factorial.name, ...twice(word)].join();`);
  expect(runInNewContext(code)).toBe('24,factorial,섬,섬');
  expect(() => runInNewContext(`${code} factorial = null;`)).toThrow('constant');
});
