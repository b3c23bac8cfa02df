import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { checkOverlay } from '../check/overlay.ts';
import { Scope } from '../check/scope.ts';
import { valueAt } from '../read/json-value.ts';
import { overlayWith } from '../testing/scenarios.ts';
import { faultAt, namesOf, scopeAt, variablesOf } from './scope-at.ts';

const scenario = overlayWith(
  {
    options: { bonus: { type: 'number', default: 2 } },
    tokens: { chest: { faces: { empty: { count: 1, do: [] } } } },
    hints: [{ corners: 'corners', worth: 1 }],
    rules: [
      { id: 'faulty', when: 'rolled', if: 'nonsense', do: [] },
      {
        id: 'find',
        when: 'revealed',
        let: { twice: 'near.length * 2', near: 'hex.neighbors', mine: 'seat.cities' },
        do: [
          { let: 'broken', be: 'nonsense' },
          { rollDie: 6, as: 'die' },
          { choose: 'near', as: 'spot', do: [{ give: { ore: 1 } }] },
          { let: 'late', be: 'true' },
        ],
      },
    ],
  },
  { examples: [{ title: 'One', steps: [{}] }] },
);

const pathOf = (text) => text.split('/').map((step) => (/^\d+$/.test(step) ? Number(step) : step));
const RULE = 'overlays/0/rules/1';
const IN_RULE = 'bonus hex mine near seat twice';

test.each([
  ['settings/victoryPoints', '', ['number'], true],
  ['options/bonus', '', ['number'], true],
  ['overlays/0/settings/handLimit', 'bonus', ['number'], true],
  ['overlays/0/tokens/chest/faces/empty/count', 'bonus', ['number'], true],
  ['overlays/0/tokens/chest/faces/empty/do/0', 'bonus seat token', undefined, false],
  ['overlays/0/hints/0/if', 'bonus seat', ['boolean'], false],
  ['overlays/0/hints/0/worth', 'bonus corner seat', ['number'], false],
  ['examples/0/steps/0/expect/0', '', ['boolean'], false],
  [`${RULE}/enabled`, 'bonus', ['boolean'], true],
  [`${RULE}/if`, IN_RULE, ['boolean'], false],
  [`${RULE}/let/near`, 'bonus hex mine seat', [], false],
  [`${RULE}/let/twice`, 'bonus hex mine near seat', [], false],
  [`${RULE}/do`, IN_RULE, undefined, false],
  [`${RULE}/do/2/by`, `${IN_RULE} die`, ['seat'], false],
  [`${RULE}/do/2/where`, `${IN_RULE} die spot`, ['boolean'], false],
  [`${RULE}/do/2/prefer/0`, `${IN_RULE} die spot`, ['boolean'], false],
  [`${RULE}/do/2/do/0/give/wool`, `${IN_RULE} die spot`, ['number'], false],
  [`${RULE}/do/2/do/0/give`, `${IN_RULE} die spot`, ['resource'], false],
  [`${RULE}/do/2/else/0`, `${IN_RULE} die`, undefined, false],
  [`${RULE}/do/4`, `${IN_RULE} die late`, undefined, false],
  ['title', '', undefined, true],
])('the scope at %s', (path, names, expected, constant) => {
  const found = scopeAt(scenario, pathOf(path));
  expect(found.variables.map(({ name }) => name).sort()).toEqual(names.split(' ').filter(Boolean).sort());
  expect(found).toMatchObject({ expected, constant });
});

test('a fault is that of the field alone, with its span', () => {
  const at = (path, source) => faultAt(scenario, pathOf(`${RULE}/${path}`), source);
  expect(at('do/2/where', 'spot.number > die')).toBeUndefined();
  expect(at('do/2/where', 'spot.numbr > die')).toMatchObject({ suggestion: 'number', span: { start: 5, end: 10 } });
  expect(at('do/2/choose', 'die')).toMatchObject({ code: 'needsList' });
});

test('each expression of the bundled overlays has the scope that a whole check gives it, and no fault', () => {
  let fields = 0;
  for (const name of readdirSync('public/scenarios').filter((each) => each.endsWith('.json'))) {
    const file = parse(readFileSync(`public/scenarios/${name}`, 'utf8'));
    const root = Scope.root(namesOf(file), [], (path, scope, holding) => {
      const source = valueAt(file, path);
      if (!holding?.expected || typeof source !== 'string') return;
      fields += 1;
      const found = scopeAt(file, path);
      expect(found.expected).toEqual(holding.expected);
      if (path.at(-2) !== 'let') expect(found.variables).toEqual(variablesOf(scope));
      expect(faultAt(file, path, source)).toBeUndefined();
    });
    for (const [index, overlay] of (file.overlays ?? []).entries()) {
      checkOverlay(overlay, new Set(), root, ['overlays', index]);
    }
  }
  expect(fields).toBeGreaterThan(200);
});
