import { expect, test } from 'vitest';
import { bundled } from '../../../engine/testing/scenarios.ts';
import { OPTION_TYPES } from '../../../scenario-schema/format/overlay.ts';
import { readScenario } from '../../../scenario-schema/read/read-scenario.ts';
import * as parts from './overlay-parts.ts';

const problems = (scenario) => readScenario(JSON.stringify(scenario)).problems.map(({ message }) => message);

function withOwnOverlay() {
  const scenario = { ...bundled('base'), examples: [] };
  parts.addEmptyOverlay(scenario, 'My rules');
  const overlay = Object.assign(scenario.overlays[0], { tokens: { chip: { faces: { plain: { count: 2 } } } } });
  return { scenario, overlay };
}

test.each(OPTION_TYPES)('an option of type %s is whole when it is added, or changed to that type', (type) => {
  const { scenario, overlay } = withOwnOverlay();
  parts.addOption(scenario, overlay, 'First', type, ['A', 'B']);
  parts.addOption(scenario, overlay, 'Second', 'number', []);
  scenario.options = { second: 5 };
  parts.setOptionType(scenario, overlay, 'second', type, ['A', 'B']);
  expect(overlay.options.second).toEqual({ ...overlay.options.first, type, title: 'Second' });
  expect(problems(scenario)).toEqual([]);
});

test.each(['Players', 'Roll', 'Value', 'Default', 'True', '점수'])('a rule can read an option called %s', (title) => {
  const { scenario, overlay } = withOwnOverlay();
  const name = parts.addOption(scenario, overlay, title, 'boolean', []);
  overlay.rules = [{ id: 'a', text: 'A', adjust: 'production', if: `${name} && ${name} != false`, to: 0 }];
  expect(name).toMatch(/2$|^option$/);
  expect(problems(scenario)).toEqual([]);
});

test('values follow a narrower range, and a choice that goes', () => {
  const { scenario, overlay } = withOwnOverlay();
  parts.addOption(scenario, overlay, 'Size', 'number', []);
  parts.addOption(scenario, overlay, 'Mode', 'choice', ['Calm', 'Wild']);
  scenario.options = { size: 9, 'my-rules.mode': 'calm' };
  parts.changeOption(scenario, overlay, 'size', { min: 3, max: 5 });
  parts.changeOption(scenario, overlay, 'mode', { choices: { wild: 'Wild' } });
  expect(scenario.options).toEqual({ size: 5, 'my-rules.mode': 'wild' });
  expect([overlay.options.size.default, overlay.options.mode.default]).toEqual([3, 'wild']);
});

test('a removal counts the places that it would break', () => {
  const { scenario, overlay } = withOwnOverlay();
  const [counter, pile] = [
    parts.addCounter(scenario, overlay, 'Fame', 'seat'),
    parts.addPile(scenario, overlay, 'Supply'),
  ];
  overlay.tokens.chip.pile = pile;
  overlay.rules = [
    {
      id: 'a',
      text: 'A',
      when: 'turnStarted',
      if: "seat.counter('fame') < 3",
      do: [{ add: 1, to: counter, of: 'seat' }],
    },
  ];
  const broken = (table, id) =>
    parts.errorsAddedBy(scenario, (file) => parts.removeDeclared(file, file.overlays[0], table, id));
  expect([pile, problems(scenario)]).toEqual(['supply-2', []]);
  expect([broken('counters', counter), broken('piles', pile)]).toEqual([2, 0]);
});

test('overlays of one title get ids of their own, and can be reordered', () => {
  const { scenario } = withOwnOverlay();
  parts.addEmptyOverlay(scenario, 'My rules');
  parts.moveOverlay(scenario, 1, 0);
  expect(scenario.overlays.map(({ id }) => id)).toEqual(['my-rules-2', 'my-rules']);
});
