import { expect, test } from 'vitest';
import { compile } from '../setup/compile.ts';
import { bundled } from '../testing/scenarios.ts';
import { SCALARS, State } from './state.ts';

test('every plain field of the state is saved, and copied', () => {
  const { sizes } = compile(bundled('base'));
  const [original, copy] = [new State(sizes), new State(sizes)];
  const plain = Object.keys(original).filter(
    (name) => !(original[name] instanceof Int32Array) && !['tasks', 'sections', 'cellCount'].includes(name),
  );
  expect(plain).toEqual(SCALARS);
  // Values of each field's own type: the engine's later tests share this class.
  const changed = { number: 77, boolean: true, string: 'other', object: [1] };
  for (const name of plain) original[name] = changed[typeof original[name]];
  copy.copyFrom(original);
  expect(plain.filter((name) => copy[name] !== original[name])).toEqual([]);
});
