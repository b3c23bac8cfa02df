import { expect, test } from 'vitest';
import { runExample } from '../../../engine/index.ts';
import { RAW } from '../../../engine/rulebook/testing/books.ts';
import { island, ocean, read } from '../../../engine/testing/scenarios.ts';
import { openDraftAt } from '../../_reference/testing/drafts.ts';
import { accessibilityFaults, sidewaysOverflow } from '../../testing/checks.ts';
import { useSite } from '../../testing/site.ts';
import { button } from '../testing/table-page.ts';

const site = useSite();
const PHONE = { width: 360, height: 740, hasTouch: true };
const toolsOf = (page, name) => page.getByRole('region', { name, exact: true });
const tab = (page, name) => page.getByRole('tab', { name, exact: true }).click();
const chip = (tools, name) => tools.getByRole('radio', { name, exact: true }).click();
const told = (page, text) => page.getByRole('log').getByText(text).first().waitFor({ state: 'attached' });

/** The board hears of a pointer as a whole, and finds the nearest place itself. */
async function point(page, place, how = 'click') {
  const target = page.locator(`[data-place="${place}"]`);
  await target.waitFor();
  await page.getByRole('img', { name: 'The board' }).scrollIntoViewIfNeeded();
  await target[how]({ force: true });
}

function storedTexts(page) {
  return page.evaluate(async () => {
    const settled = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const [{ name }] = await indexedDB.databases();
    const database = await settled(indexedDB.open(name));
    return (await settled(database.transaction('drafts').objectStore('drafts').getAll())).map(({ text }) => text);
  });
}

test('on a phone, a player goes from the rules to a position, and learns which ship can move', async () => {
  const page = await openDraftAt(site, 'rules', ocean({ '0,0': 'forest 5' }), PHONE);
  await page.getByRole('radio', { name: '3', exact: true }).check();
  await page.getByRole('link', { name: 'Check a position' }).click();
  const tools = toolsOf(page, 'Check a position');
  await chip(tools, 'Blue');
  expect(await tools.getByRole('group', { name: 'Player' }).getByRole('radio').count()).toBe(3);
  await point(page, '0,0,N', 'tap');
  await told(page, 'By hand: Blue’s settlement is put on');
  await chip(tools, 'Ship');
  for (const edge of ['0,0,NE', '0,0,E']) await point(page, edge, 'tap');
  await told(page, 'By hand: Blue’s ship is put on the east side');

  await page.reload();
  await tab(page, 'Answers');
  await chip(tools, 'Blue: 2 pieces');
  await tools.getByText('The longest route of Blue, ringed on the board, counts 2.').waitFor();
  expect(await page.locator('[data-ringed]').count()).toBe(2);
  await chip(tools, 'Ships');
  await tools.getByText('On their turn, Blue can move 1 ship.').waitFor();
  expect(
    await toolsOf(page, 'Scores')
      .getByText(/^(you|bot)$/)
      .count(),
  ).toBe(0);
  const [inner, outer] = await tools.getByRole('listitem').all();
  expect(await inner.innerText()).toMatch(/north-?east side.*Only a ship at the open end of a line can move/s);
  expect(await inner.getByRole('link').getAttribute('href')).toMatch(/\/rules\/\?draft=.*players=3#open-ship$/);
  await outer.getByRole('button', { name: 'Can move: show its 3 places' }).click();
  await page.locator('[data-ringed="0,-1,SE"]').waitFor();
  await point(page, '0,-1,SE', 'tap');
  await tools.getByText(/^Yes: Blue may move/).waitFor();
  expect(await tools.innerText()).not.toMatch(RAW);
  expect(await sidewaysOverflow(page)).toBe(0);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('a designer sets up a roll by hand, and saves it as an example that holds and is shown', async () => {
  const page = await site.open('/en/play/?scenario=base&seed=1&players=3&seats=person,planner,planner&pace=fastest');
  await button(page, 'Designer’s mode').click();
  const tools = toolsOf(page, 'Designer’s mode');
  await button(page, 'Skip the founding').click();
  await tab(page, 'Board');
  await point(page, '0,0');
  await chip(tools, 'Hills');
  await told(page, /is now: hills/);
  await chip(tools, '12');
  await tab(page, 'Pieces');
  await chip(tools, 'Robber');
  await point(page, '0,2');
  await chip(tools, 'City');
  await point(page, '0,0,N');
  await tab(page, 'Cards');
  await tools.getByRole('spinbutton', { name: 'Brick' }).fill('3');
  await told(page, 'By hand: Red now has 3 brick.');
  await tab(page, 'Play');
  await tools.getByLabel('Next roll').selectOption('12');
  await told(page, 'The next roll will be 6 and 6');
  await page.getByRole('button', { name: /^Roll/ }).click();
  await told(page, 'Red collects 2 brick');
  await tab(page, 'Answers');
  await chip(tools, 'Building');
  await chip(tools, 'City');
  await point(page, '0,0,S');
  await tools.getByRole('alert').waitFor();

  await button(page, 'Save as example').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('What it shows').fill('A city collects two');
  expect(await dialog.getByRole('checkbox', { name: 'Red has 5 brick.' }).isChecked()).toBe(true);
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, 'Save').click();
  await page.getByRole('link', { name: 'See it in the rules' }).click();
  await page.locator('#examples').waitFor();
  await page.getByText('A city collects two').first().waitFor();

  const [text] = await storedTexts(page);
  const scenario = read(text);
  const example = scenario.examples.at(-1);
  expect(example.steps).toMatchObject([
    { move: { type: 'roll', dice: [6, 6] } },
    { refused: { piece: 'city' }, expect: expect.arrayContaining(["seat(0).hand('brick') == 5"]) },
  ]);
  expect(runExample(scenario, example).failure).toBeUndefined();
});

test('in the editor, an example joins the open draft as an edit that can be undone', async () => {
  const page = await openDraftAt(site, 'editor', island(), { reducedMotion: 'reduce' });
  await tab(page, 'Preview');
  await button(page, 'Designer’s mode').click();
  await button(page, 'Skip the founding').click();
  await page.getByRole('button', { name: /^Roll/ }).click();
  await told(page, 'Red rolls');
  await button(page, 'Save as example').click();
  await page.getByLabel('What it shows').fill('The first roll');
  await button(page, 'Save').click();
  const listed = page.locator('[data-path="/examples/0"]');
  await listed.waitFor();
  await expect.poll(() => storedTexts(page), { timeout: 10_000 }).toEqual([expect.stringContaining('The first roll')]);
  await button(page, 'Undo').click();
  await listed.waitFor({ state: 'detached' });
});
