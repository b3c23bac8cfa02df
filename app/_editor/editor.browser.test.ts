import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { accessibilityFaults, sidewaysOverflow } from '../testing/checks.ts';
import { useSite } from '../testing/site.ts';
import {
  button,
  downloaded,
  dragOver,
  figure,
  findInJson,
  openJson,
  openTab,
  pickBrush,
  place,
  problemSummary,
} from './testing/editor-page.ts';

const site = useSite();
const cell = (page, name) => page.getByRole('textbox', { name, exact: true });
const COPY = '/en/editor/?copy=treasure-islands';

test('a fan copies a scenario, changes it, reads its rules, watches a game, and finds it again', async () => {
  const page = await site.open('/en/');
  await page.locator('a[href*="from=treasure-islands"]').click();
  await page.waitForURL(/\/en\/editor\/\?draft=\w+$/);

  await pickBrush(page, 'Terrain', 'Gold field');
  await place(page, '0,0').click();
  await pickBrush(page, 'Terrain', 'Forest');
  await dragOver(page, '4,-3', '5,-3');
  await page.mouse.up();
  await openTab(page, 'Tables');
  await button(page, 'Tokens').click();
  await cell(page, '2 resources of choice, Count').fill('7');
  await page.getByText('23 in all, 15 on the board').waitFor();
  await openTab(page, 'Rules');
  const target = page.getByRole('group', { name: 'Points to win', exact: true });
  expect(await figure(target, 'With 3 players').inputValue()).toBe('15');
  await figure(target, 'With 4 players').fill('11');
  const withKnights = page.getByRole('group', { name: 'Points to win with Cities & Knights' });
  expect(await figure(withKnights, 'With 4 players').inputValue()).toBe('16');
  expect(await problemSummary(page)).not.toMatch(/\d error/);

  await openJson(page);
  await findInJson(page, '15 : 11');
  await findInJson(page, '"0,0": { "terrain": "gold"');
  await findInJson(page, '"count": 7,');

  await openTab(page, 'Rules page');
  await page.getByText('11 points win with 4 players.').first().waitFor();
  const row = page.locator('section[id="token.treasure"]').getByRole('row', { name: '2 resources of choice' });
  expect(await row.getByRole('cell', { name: '7', exact: true }).count()).toBe(1);

  await openTab(page, 'Preview');
  await page.getByLabel('Speed').selectOption({ label: 'As fast as possible' });
  const banner = await page.getByTestId('winner').innerText({ timeout: 120_000 });
  expect(Number(/wins the game!\s+With (\d+) points/.exec(banner)[1])).toBeGreaterThanOrEqual(11);
  expect(await page.getByText('of 11 points').count()).toBe(4);

  const left = await downloaded(page);
  await page.reload();
  await page.getByRole('button', { name: /^D4: Gold field/ }).waitFor();
  expect(await downloaded(page)).toBe(left);
  const { hexes } = parse(left).layouts[0];
  expect([hexes['4,-3'].terrain, hexes['5,-3'].terrain]).toEqual(['forest', 'forest']);

  await page.goto(page.url().replace('/editor/', '/rules/'));
  await page.getByText('11 points win with 4 players.').first().waitFor();
  await page.goto(site.url('/en/drafts/'));
  await page.getByRole('link', { name: 'The Treasure Islands' }).click();
  expect(await downloaded(page)).toBe(left);
});

test.each([
  { width: 1280, colorScheme: 'light' },
  { width: 360, colorScheme: 'dark' },
])('every screen is accessible and fits at $width pixels', async (options) => {
  const page = await site.open(COPY, options);
  const expectSound = async () => {
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await sidewaysOverflow(page)).toBe(0);
  };
  await problemSummary(page);
  await expectSound();
  await openTab(page, 'Tables');
  await cell(page, 'Generic harbor').fill('1');
  expect(await problemSummary(page)).toMatch(/^1 error/);
  await expectSound();
  await openTab(page, 'Rules');
  for (const summary of await page.locator('summary').all()) await summary.press('Enter');
  await expectSound();
  await openJson(page);
  await expectSound();
  await page.goto(site.url('/en/drafts/'));
  await page.getByRole('img', { name: 'The board of The Treasure Islands' }).waitFor();
  await expectSound();
});
