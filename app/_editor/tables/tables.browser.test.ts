import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { SETTING_FIELDS } from '../../../scenario-schema/format/setting-fields.ts';
import { accessibilityFaults, sidewaysOverflow } from '../../testing/checks.ts';
import { useSite } from '../../testing/site.ts';
import { button, downloaded, openTab, problemSummary } from '../testing/editor-page.ts';

const site = useSite();

const cell = (page, name) => page.getByRole('textbox', { name, exact: true });
const focused = (page) => page.locator(':focus').getAttribute('aria-label');
const fileOf = async (page) => parse(await downloaded(page));

async function paste(page, name, text) {
  await cell(page, name).focus();
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+v');
}

async function importInto(page, table, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, `Import ${table}`).click()]);
  await chooser.setFiles({ name: 'table.csv', mimeType: 'text/csv', buffer });
}

async function openTables(copy, options = {}) {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await site.open(`/en/editor/?copy=${copy}`, { permissions, ...options });
  await openTab(page, 'Tables');
  return page;
}

test('tables are typed in, pasted into and fitted, with a figure for each player count', async () => {
  const page = await openTables('base');
  await cell(page, 'Forest').focus();
  await page.keyboard.type('2\n');
  expect(await focused(page)).toBe('Hills');
  await page.getByText('17 terrains for 19 dealt hexes: 2 too few').waitFor();
  await page.getByText('18 numbers for 16 producing hexes: 2 left over').waitFor();
  await page.keyboard.type('1x');
  await page.getByText('“1x” is not a whole number.').waitFor();
  await page.keyboard.press('ArrowDown');
  expect(await cell(page, 'Hills').inputValue()).toBe('3');
  expect(await problemSummary(page)).toMatch(/^1 error/);
  await button(page, 'Fit the tables to the board').click();
  expect(await problemSummary(page)).toBe('No problems');

  await paste(page, 'Sea', 'wood\t9\nSheap\t1');
  await page.getByText(/Row 2, cell A2: “Sheap” is not one of/).waitFor();
  expect(await cell(page, 'Forest').inputValue()).toBe('4');
  expect(await accessibilityFaults(page)).toEqual([]);
  await paste(page, 'Sea', 'wood\t7\nSheep\t1');
  expect(await cell(page, 'Pasture').inputValue()).toBe('1');
  await page.keyboard.press('ControlOrMeta+z');
  expect([await cell(page, 'Forest').inputValue(), await cell(page, 'Pasture').inputValue()]).toEqual(['4', '4']);

  await button(page, 'Cards and pieces').click();
  await cell(page, 'Ore, 4 players').focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.type('30');
  expect(await downloaded(page, 'Export Cards in the bank')).toContain('Grain,19,19,24,24\r\nOre,19,19,30,24\r\n');
  await importInto(page, 'Costs', Buffer.from('\ufeffPiece;Wheat;Stone\r\nCITY;"1";4\r\n', 'utf16le'));
  await page.getByText('1 row was read').waitFor();
  const { settings } = await fileOf(page);
  expect(settings.costs).toEqual({ city: { grain: 1, ore: 4 } });
  expect(settings.bank.grain).toBe('players > 4 ? 24 : 19');
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('a token and a terrain are made on a phone, and every setting has a field', async () => {
  const page = await openTables('treasure-islands', { width: 360, height: 740 });
  const paths = () => page.locator('[data-path]').evaluateAll((all) => all.map((each) => each.dataset.path));
  await button(page, 'Tokens').click();
  await button(page, 'Remove the token Treasure').click();
  await page.getByRole('dialog', { name: /Treasure/ }).press('Escape');
  await cell(page, 'Name of the token').fill('Gem');
  await button(page, 'Add a kind of token').click();
  await paste(page, 'Gem, Text', 'Ruby\t3\t5\tstar\tred\n=Opal\t2');
  await button(page, 'Ruby, Icon').click();
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page.getByRole('dialog'), 'Crown').click();
  await button(page, 'Add a face').last().click();
  expect(await focused(page)).toBe('Face, Text');
  await button(page, 'Remove Face').click();
  await page.getByLabel('Start face down').last().check();
  await page.getByLabel('Those not on the board wait in').last().selectOption('A new pile');
  expect(await downloaded(page, 'Export Faces of Gem')).toContain("\r\n'=Opal,2,");
  await button(page, 'Ruby, Effects: none').click();
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, 'Done').click();
  expect(await sidewaysOverflow(page)).toBe(0);

  await button(page, 'Own terrains').click();
  await button(page, 'Add a terrain').click();
  await page.keyboard.type('Marsh');
  await page.keyboard.press('Tab');
  await button(page, 'Marsh, Icon').and(page.locator(':focus')).waitFor();
  await page.getByLabel('Marsh, Produces').selectOption('Wool');
  await page.getByLabel('Marsh, Robber').uncheck();
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await sidewaysOverflow(page)).toBe(0);
  const { tokens, terrains } = (await fileOf(page)).overlays.at(-1);
  expect(terrains).toEqual({ marsh: { title: 'Marsh', produces: 'wool', robber: false } });
  expect(tokens.gem).toMatchObject({ title: 'Gem', faceDown: true, pile: 'gem-pile' });
  expect(Object.values(tokens.gem.faces)).toEqual([
    { text: 'Ruby', count: 3, value: 5, icon: 'crown', color: '#b3372b' },
    { text: '=Opal', count: 2 },
  ]);
  expect(await problemSummary(page)).not.toMatch(/\d error/);

  await button(page, 'Cards and pieces').click();
  const inTables = await paths();
  await openTab(page, 'Rules');
  await page.getByText('Hand limit').first().waitFor();
  const edited = [...inTables, ...(await paths())];
  expect(SETTING_FIELDS.filter(({ keys }) => !edited.includes(`/settings/${keys.join('/')}`))).toEqual([]);
});
