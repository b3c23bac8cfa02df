import { describe, expect, test } from 'vitest';
import { bundled, libraryOverlay } from '../../../engine/testing/scenarios.ts';
import { validateScenario } from '../../../scenario-schema/read/validate.ts';
import { bundledOverlays, bundledScenarios } from '../../_source/bundled.ts';
import { overlayFileText, readOverlaySource } from '../rules/overlay-file.ts';
import { reliedOnBy } from './overlay-names.ts';
import { addBundle, bundleOf, completed, standingOf } from './overlay-transfer.ts';

const LIBRARY = bundledOverlays().map(({ overlay }) => overlay);
const ids = (overlays) => overlays.map(({ id }) => id);
const faults = (scenario) => validateScenario(scenario).map(({ code, path }) => `${code} ${path.join('/')}`);
const alone = (overlay) => ({ overlay, needed: [] });
const base = (fields = {}) => ({ ...bundled('base'), examples: [], ...fields });

const COINS = {
  id: 'coins',
  title: 'Coins',
  options: { worth: { type: 'number', default: 1 } },
  tokens: { island: { faces: { island: { count: 3 } } } },
  counters: { fame: { of: 'seat' } },
  rules: [
    {
      id: 'pay',
      text: 'Pay.',
      action: 'Pay',
      cost: { island: 1 },
      if: "seat.counter('fame') < 3 && area('island').some(h => h.has('island') && h.tokens('island').some(t => t.face == 'island'))",
      do: [{ add: 1, to: 'fame', of: 'seat' }],
    },
  ],
};

describe('adding an overlay', () => {
  test('brings what it needs from the library, unless the scenario has its own', () => {
    const bundle = completed(alone(libraryOverlay('kept-chests')), LIBRARY);
    const [plain, own] = [base(), base({ overlays: [{ ...libraryOverlay('treasures'), title: 'Mine' }] })];
    for (const scenario of [plain, own]) addBundle(scenario, bundle);
    expect(plain.overlays).toEqual([libraryOverlay('treasures'), libraryOverlay('kept-chests')]);
    expect([ids(own.overlays), own.overlays[0].title]).toEqual([['treasures', 'kept-chests'], 'Mine']);
  });

  test('knows one that is there from another by its id', () => {
    const scenario = base({ overlays: [COINS], options: { worth: 2 } });
    const reordered = Object.fromEntries(Object.entries(COINS).reverse());
    const others = [reordered, bundleOf(scenario, COINS).overlay, { ...COINS, rules: [] }, { ...COINS, id: 'other' }];
    expect(others.map((overlay) => standingOf(scenario, overlay))).toEqual(['present', 'present', 'clash', 'new']);
  });

  test('beside its namesake renames just the words that mean its own token and counter', () => {
    const scenario = base({ overlays: [structuredClone(COINS)], options: { worth: 2 } });
    expect(addBundle(scenario, alone(COINS))).toBe('coins-2');
    expect(scenario.overlays[0]).toEqual(COINS);
    expect(scenario.overlays[1]).toMatchObject({ title: 'Coins (2)', tokens: { 'island-2': COINS.tokens.island } });
    expect(scenario.overlays[1].rules[0]).toEqual({
      ...COINS.rules[0],
      cost: { 'island-2': 1 },
      if: "seat.counter('fame-2') < 3 && area('island').some(h => h.has('island-2') && h.tokens('island-2').some(t => t.face == 'island'))",
      do: [{ add: 1, to: 'fame-2', of: 'seat' }],
    });
    expect(scenario.options).toEqual({ 'coins.worth': 2 });
    expect(faults(scenario)).toEqual([]);
  });

  test('in place of its namesake keeps the values and tokens that still fit', () => {
    const scenario = base({
      overlays: [structuredClone(COINS), libraryOverlay('wonder')],
      options: { 'coins.worth': 2 },
    });
    scenario.layouts[0].tokens = { '0,0': ['island'] };
    addBundle(scenario, alone({ ...COINS, title: 'Newer' }), true);
    expect([scenario.options, scenario.layouts[0].tokens]).toEqual([{ 'coins.worth': 2 }, { '0,0': ['island'] }]);
    addBundle(scenario, alone({ id: 'coins', title: 'Empty' }), true);
    expect([ids(scenario.overlays), scenario.options, faults(scenario)]).toEqual([['coins', 'wonder'], undefined, []]);
  });
});

test('an overlay leaves with what its rules use, stated or not', () => {
  const house = { id: 'house', title: 'House', rules: [{ ...COINS.rules[0], if: true }] };
  const { overlay, needed } = bundleOf(base({ overlays: [libraryOverlay('wonder'), COINS, house] }), house);
  expect([overlay.needs, ids(needed)]).toEqual([['coins'], ['coins']]);
});

const EVERY_OVERLAY = [
  ...bundledScenarios().flatMap(({ scenario }) =>
    (scenario.overlays ?? []).map((overlay) => [overlay.id, scenario, overlay]),
  ),
  ...LIBRARY.filter(({ needs }) => !needs).map(({ demo, examples: _, ...overlay }) => [
    overlay.id,
    base({ ...demo, overlays: [overlay] }),
    overlay,
  ]),
].filter(([id], index, all) => all.findIndex(([other]) => other === id) === index);

test.each(EVERY_OVERLAY)(
  '%s goes through a file, and its renamed copy does not lean on the original',
  (_, source, overlay) => {
    const bundle = bundleOf(source, overlay);
    expect(readOverlaySource(overlayFileText(bundle))).toEqual({ bundle });
    const scenario = structuredClone({ ...source, examples: [] });
    const id = addBundle(scenario, bundle);
    const copy = scenario.overlays.at(-1);
    expect([id, copy.id]).toEqual([`${overlay.id}-2`, id]);
    expect(ids(reliedOnBy(copy, scenario.overlays))).toEqual(ids(bundle.needed));
    // Areas are chosen anew for the copy.
    expect(faults(scenario).filter((fault) => !/^(optionIncomplete|badOptionValue) /.test(fault))).toEqual([]);
  },
);

describe('a file', () => {
  test('may be a scenario, or have comments', () => {
    expect(ids(readOverlaySource(JSON.stringify(bundled('great-canal'))).scenario.overlays)).toContain('canal');
    expect(readOverlaySource('// Mine\r\n{ "id": "a", "title": "A", }')).toEqual({
      bundle: alone({ id: 'a', title: 'A' }),
    });
  });

  test.each([
    ['{\n"id": "a",\n"title": "A",\n"rules": 3}', 4, '/rules'],
    ['[{"id": "a", "title": "A"},\n{"id": "b b", "title": "B"}]', 2, '/1/id'],
    ['{"id": "a",\n"title" "A"}', 2, ''],
    ['[]', 1, ''],
    ['7', 1, ''],
  ])('with a fault names its place: %s', (text, line, path) => {
    expect(readOverlaySource(text).fault).toMatchObject({ line, path, severity: 'error' });
  });
});
