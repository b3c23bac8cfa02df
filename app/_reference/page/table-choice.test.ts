import { expect, test } from 'vitest';
import { catalogsIn } from '../../../engine/messages.ts';
import { writeRulesPage, writeTableRules } from '../../../engine/rulebook/page/rules-page.ts';
import { changed } from '../../../engine/rulebook/testing/books.ts';
import { choiceIn, fieldsOf, optionValues, slugOf, spelled, tableFor, tableWith } from './table-choice.ts';
import { deeplyShared } from './travel-light.ts';

const catalogs = catalogsIn('en');
const [base, islands] = ['base', 'treasure-islands'].map((id) => changed(id, () => undefined));
const { tables } = writeRulesPage(base, catalogs);
const tableAt = (search) => tableFor(tables, choiceIn(search, tables[0]));

test('an address opens its table, or the nearest that there is', () => {
  expect(
    ['', '?players=6&with=cities-and-knights', '?players=9', '?players=3&with=x,cities-and-knights']
      .map(tableAt)
      .map(slugOf),
  ).toEqual(['4', '6-cities-and-knights', '4', '3-cities-and-knights']);
});

test('a rule that the table lacks is found at the table most like it', () => {
  const found = (anchor, search) => tableWith(anchor, tables, tableAt(search));
  expect(slugOf(found('turn', '?players=3'))).toBe('3');
  expect(slugOf(found('barbarians', '?players=6'))).toBe('6-cities-and-knights');
  expect(slugOf(found('between-turns', '?with=cities-and-knights'))).toBe('5-cities-and-knights');
  expect(found('no-such-rule', '')).toBeUndefined();
});

test('options of every type come back from the address, and the engine takes them', () => {
  const table = writeTableRules(islands, {}, catalogs);
  const mix = fieldsOf(table).find(({ type }) => type === 'mix');
  const options = {
    ...Object.fromEntries(fieldsOf(table).map(({ key, value }) => [key, value])),
    [mix.key]: { ...mix.value, oneResource: 9 },
    'island-points.islands': [],
    'treasures.barrenHexesPay': true,
    victoryPoints: 12,
  };
  const search = `?draft=1&${new URLSearchParams(Object.entries(options).map(([key, value]) => [key, spelled(value)]))}`;
  expect(optionValues(choiceIn(search, table), table)).toEqual(options);
  const rewritten = writeTableRules(islands, { options }, catalogs);
  expect(Object.fromEntries(fieldsOf(rewritten).map(({ key, value }) => [key, value]))).toEqual(options);
});

test('what tables have in common is sent once, and nothing is lost', () => {
  const shared = deeplyShared(tables);
  const [one, other] = [shared[0], shared[2]].map(({ book }) => book.sections.find(({ anchor }) => anchor === 'board'));
  expect(shared).toEqual(tables);
  expect(one).not.toEqual(other);
  expect(one.blocks[0].view).toBe(other.blocks[0].view);
});
