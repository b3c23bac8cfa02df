import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { accessibilityFaults, sidewaysOverflow } from '../../testing/checks.ts';
import { useSite } from '../../testing/site.ts';
import { button, downloaded, figure, openTab, problemSummary } from '../testing/editor-page.ts';

const site = useSite();

const unfold = (page, title) => page.locator('summary', { hasText: title }).click();
const overlayIds = async (page) => parse(await downloaded(page)).overlays.map(({ id }) => id);

async function addByName(page, opener, name) {
  await button(page, opener).click();
  await page.getByRole('dialog').getByLabel('Name').fill(name);
  await page.keyboard.press('Enter');
}

async function importFile(page, text) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import a file').click()]);
  await chooser.setFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

test('overlays come from the library or another scenario, with a form for their options', async () => {
  const page = await site.open('/en/editor/?template=classic');
  await openTab(page, 'Rules');
  await button(page, 'Add ready-made rules').click();
  await button(page, 'Add Island points').click();
  expect(await page.locator(':focus h2').innerText()).toBe('Island points');
  await figure(page, 'Points per island').fill('3');
  await page.getByRole('group', { name: 'Where the islands are' }).getByLabel('The island').check();
  const added = parse(await downloaded(page));
  expect(added.options).toEqual({ 'island-points.points': 3, 'island-points.islands': ['island'] });
  expect(await problemSummary(page)).toBe('No problems');
  await button(page, 'Remove Island points').click();
  await button(page, 'Keep it').click();
  expect(parse(await downloaded(page))).toEqual(added);
  await button(page, 'Remove Island points').click();
  await button(page, 'Remove it').click();
  const { overlays, options } = parse(await downloaded(page));
  expect([overlays, options]).toEqual([[], undefined]);

  await button(page, 'Add ready-made rules').click();
  await page.getByLabel('Scenario to copy from').selectOption('Into the Unknown');
  const borrowed = page.locator('section', { hasText: 'From another scenario' }).last().getByRole('listitem');
  await borrowed.nth(2).getByRole('button').click();
  expect(await overlayIds(page)).toEqual(['treasures', 'kept-chests']);
  await page.getByRole('button', { name: /^Apply .* earlier$/ }).click();
  expect(await overlayIds(page)).toEqual(['kept-chests', 'treasures']);
});

test('an overlay of one’s own is written, saved, exported and brought back beside itself', async () => {
  const page = await site.open('/en/editor/?template=small-island', { width: 360 });
  await openTab(page, 'Rules');
  await addByName(page, 'New overlay', 'Fame');
  await unfold(page, 'Options');
  await addByName(page, 'Add an option', 'Fame to win');
  await figure(page, 'Default').fill('4');
  await unfold(page, 'Counters');
  await addByName(page, 'Add a counter', 'Fame');
  await unfold(page, 'Hints for the bots');
  await button(page, 'Add a hint').click();
  expect([await accessibilityFaults(page), await sidewaysOverflow(page)]).toEqual([[], 0]);
  expect(await problemSummary(page)).toBe('No problems');
  const exported = await downloaded(page, 'Export');
  expect(parse(exported)).toMatchObject({
    id: 'fame',
    options: { fameToWin: { type: 'number', default: 4 } },
    counters: { fame: { of: 'seat', title: 'Fame' } },
    hints: [{ worth: 30 }],
  });
  await button(page, 'Save to my library').click();
  await button(page, 'Saved to your library').waitFor();
  await button(page, 'Remove Hint 1').click();

  await button(page, 'Add ready-made rules').click();
  await button(page, 'Remove Fame from your library').click();
  await button(page, 'Put it back').click();
  await importFile(page, exported.replace('"seat"', '"player"'));
  await page.getByText(/“mine.json” cannot be read.*Line \d+/).waitFor();
  await button(page, 'Add Fame').click();
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, 'Keep both').click();
  const { overlays } = parse(await downloaded(page));
  expect(overlays.map(({ title, counters, hints }) => [title, Object.keys(counters), hints?.length])).toEqual([
    ['Fame', ['fame'], undefined],
    ['Fame (2)', ['fame-2'], 1],
  ]);
  await button(page, 'Add ready-made rules').click();
  await importFile(page, exported);
  await button(page, 'Replace').click();
  expect(parse(await downloaded(page)).overlays[0]).toEqual(parse(exported));
});

test('an overlay keeps the token and the terrain added from its page, and an option can depend on the players', async () => {
  const page = await site.open('/en/editor/?template=classic', { width: 360 });
  await openTab(page, 'Rules');
  await addByName(page, 'New overlay', 'Storms');
  await unfold(page, 'Options');
  await addByName(page, 'Add an option', 'Lull');
  await figure(page, 'Default').fill('3');
  await page.getByLabel('Depends on the number of players').check();
  await page.getByRole('group', { name: 'Lull' }).getByRole('spinbutton').first().fill('6');
  await button(page, 'Add a terrain').click();
  await page.getByLabel('Overlay for new ones').waitFor();
  await button(page, 'Add a terrain').click();
  await openTab(page, 'Rules');
  await button(page, 'Add a kind of token').click();
  async function addToken(name) {
    await page.getByLabel('Name of the token').fill(name);
    await button(page, 'Add a kind of token').click();
  }
  await addToken('Cloud');
  await page.getByLabel('Overlay for new ones').selectOption('House rules');
  await addToken('Gem');
  expect(await sidewaysOverflow(page)).toBe(0);

  const { options, overlays } = parse(await downloaded(page));
  expect(options).toEqual({ 'storms.lull': 'players == 3 ? 6 : 3' });
  expect(
    overlays.map(({ id, tokens, terrains = {} }) => [id, Object.keys(tokens), Object.keys(terrains).length]),
  ).toEqual([
    ['storms', ['cloud'], 1],
    ['house-rules', ['gem'], 0],
  ]);
});

test('Cities & Knights has its own target and figures', async () => {
  const page = await site.open('/en/editor/?copy=base');
  await openTab(page, 'Rules');
  expect(await figure(page, 'Points to win').inputValue()).toBe('10');
  expect(await figure(page, 'Points to win with Cities & Knights').inputValue()).toBe('13');
  await openTab(page, 'Details');
  await page.getByLabel('Cities & Knights', { exact: true }).selectOption('Used');
  await openTab(page, 'Rules');
  expect(await figure(page, 'Points to win').inputValue()).toBe('13');
  await unfold(page, 'Cities & Knights');
  await figure(page, 'Steps of the barbarians').fill('9');
  expect(parse(await downloaded(page))).toMatchObject({
    expansions: { 'cities-and-knights': 'required' },
    settings: { citiesAndKnights: { barbarianSteps: 9 } },
  });
});
