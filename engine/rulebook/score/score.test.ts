import { expect, test } from 'vitest';
import { figuresOf } from '../../setup/figures.ts';
import { BookContext } from '../context.ts';
import { bundled, english, withOverlay } from '../testing/books.ts';
import { writeScoreSheet } from './lines.ts';
import { isOverStock, totalOf, withCount } from './sheet.ts';

const sheetOf = (scenario, setup) => writeScoreSheet(new BookContext(figuresOf(scenario, setup), english(scenario)));
const ownLine = (rule) =>
  sheetOf(
    withOverlay({
      options: { each: { type: 'number', default: 3 } },
      tokens: {
        gem: { title: 'Gem', faces: { plain: { count: 4, value: 2 } } },
        gift: { faces: { small: { count: 1, value: 1 }, large: { count: 1, value: 3 } } },
      },
      counters: { fame: { of: 'seat', title: 'Fame' }, secret: { of: 'seat' } },
      rules: [{ id: 'own', title: 'Own', text: 'It scores.', adjust: 'points', ...rule }],
    }),
  ).lines.find(({ id }) => id === 'house/own');

test('the base game: buildings, both awards and the cards', () => {
  const sheet = sheetOf(bundled('base'), { players: 3 });
  expect([sheet.target, sheet.seats.length]).toEqual([10, 3]);
  expect(totalOf(sheet, { settlement: 2, city: 3, longestRoute: 1, largestArmy: 1, victoryPoint: 1 })).toBe(13);
});

test('the Great Canal: Cities & Knights without the army, and 18 chits of a point each', () => {
  const sheet = sheetOf(bundled('great-canal'), { players: 3 });
  const chits = sheet.lines.at(-1);
  expect([sheet.target, chits.text, chits.stock]).toEqual([21, 'Catan chit', 18]);
  const all = { metropolis: 2, defender: 3, printer: 1, constitution: 1, merchant: 1, largestArmy: 1, [chits.id]: 7 };
  expect(totalOf(sheet, all)).toBe(4 + 3 + 3 + 7);
  expect([9, 10].map((count) => isOverStock(chits, [{ [chits.id]: 9 }, { [chits.id]: count }]))).toEqual([false, true]);
});

test.each([
  [{ to: "value + each * seat.count('gem')" }, [0, 3, 6, 9, 12]],
  [{ to: "seat.count('gem') / 2 + value" }, [0, 0, 1, 1, 2]],
  [{ to: "value + seat.tokens('gem').sum(t => t.value)" }, [0, 2, 4, 6, 8]],
  [{ if: "seat.has('gem')", to: 'value - 2' }, [0, -2, -2, -2, -2]],
  [{ let: { n: "seat.count('gem')" }, if: 'n >= 3', to: 'value + max(n - 2, 0)' }, [0, 0, 0, 1, 2]],
])('a rule that reads one count is worked out: %j', (rule, points) => {
  expect(ownLine(rule)).toMatchObject({ text: 'Gem', points, stock: 4 });
});

test('so is one that reads a counter which players see', () => {
  const line = ownLine({ to: "value + 2 * seat.counter('fame')" });
  expect([line.text, line.points[5], line.stock]).toEqual(['Fame', 10, undefined]);
});

test.each([
  { to: "value * 2 + seat.count('gem')" },
  { to: "seat.count('gem') - value" },
  { if: 'value > 5', to: "value + seat.count('gem')" },
  { to: "value + seat.count('gem') * seat.counter('fame')" },
  { to: "value + seat.count('gem') * seat.cities.length" },
  { to: "value + seat(0).count('gem')" },
  { if: 'seat == seat(0)', to: "value + seat.count('gem')" },
  { to: "value + seat.tokens('gift').sum(t => t.value)" },
  { to: "value + 4 / seat.count('gem')" },
  { to: "value + seat.counter('secret')" },
  { adjust: 'buildingPoints', to: "value + seat.count('gem')" },
])('any other is entered by hand: %j', (rule) => {
  expect(ownLine(rule)).toEqual({ id: 'house/own', text: 'Own', help: 'It scores.' });
});

test('a rule that is switched off has no line', () => {
  expect(ownLine({ enabled: 'players == 3', to: 'value + 1' })).toBeUndefined();
});

test('an award passes from its holder, and what was stored wrongly is cut to fit', () => {
  const sheet = sheetOf(bundled('base'));
  const route = sheet.lines.find(({ id }) => id === 'longestRoute');
  const after = withCount([{ longestRoute: 1, city: 1 }, {}], 1, route, 1);
  expect(after.map((own) => totalOf(sheet, own))).toEqual([2, 2]);
  expect(totalOf(sheet, { city: 9, settlement: -1, victoryPoint: 'many' })).toBe(8);
});
