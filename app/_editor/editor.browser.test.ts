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
  ISLANDS,
  layoutIn,
  openJson,
  openTab,
  pickBrush,
  pickFile,
  place,
  problemSummary,
  problems,
  saved,
} from './testing/editor-page.ts';

const site = useSite();
const COPY = '/en/editor/?copy=treasure-islands';

test('a fan copies a scenario, changes it, reads its rules, watches a game, and finds it again', async () => {
  const page = await site.open('/en/');
  await page.locator('a[href*="copy=treasure-islands"]').click();
  await page.waitForURL(/\/en\/editor\/\?draft=\w+$/);

  await pickBrush(page, 'Terrain', 'Gold field');
  await place(page, '0,0').click();
  await pickBrush(page, 'Terrain', 'Forest');
  await dragOver(page, '4,-3', '5,-3');
  await page.mouse.up();
  await openTab(page, 'Tables');
  await figure(page, '2 resources of choice').fill('7');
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
  await findInJson(page, '"twoResources": { "count": 7');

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

test('the board, the forms and Monaco share one history, in which a gesture is one step', async () => {
  const page = await site.open(COPY);
  await dragOver(page, '-2,0', '2,0');
  await page.keyboard.press('Escape');
  await page.mouse.up();
  expect(await downloaded(page)).toBe(ISLANDS);

  await dragOver(page, '-2,0', '2,0');
  await page.mouse.up();
  const painted = await downloaded(page);
  expect(Object.values(parse(painted).layouts[0].hexes).filter((hex) => hex.terrain === 'forest')).toHaveLength(5);
  await openTab(page, 'Rules');
  await page.getByLabel('Title', { exact: true }).pressSequentially('Mine: ');
  const titled = await downloaded(page);
  await openJson(page);
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.insertText('// a note\n');
  await page.keyboard.press('ControlOrMeta+z');
  expect(await downloaded(page)).toBe(titled);
  await page.locator('.view-line').first().click();
  await page.keyboard.press('ControlOrMeta+z');
  await page.locator('.view-line', { hasText: '"en": "The Treasure Islands"' }).waitFor();
  expect(await downloaded(page)).toBe(painted);
  await button(page, 'Undo').click();
  expect(await downloaded(page)).toBe(ISLANDS);
  for (let step = 0; step < 3; step++) await page.keyboard.press('ControlOrMeta+Shift+z');
  expect(await downloaded(page)).toBe(`// a note\n${titled}`);
});

test('every board tool writes what it shows', async () => {
  const page = await site.open(COPY);
  for (const [tool, brush, at] of [
    ['Terrain', 'Hills', '0,-4'],
    ['Numbers', '12', '0,-4'],
    ['Regions', 'Treasure islands', '1,-4'],
    ['Face down', 'Face up', '4,0'],
    ['Harbors', 'Ore harbor', '0,2,SE'],
    ['Harbors', 'Remove', '2,0,E'],
    ['Tokens', 'Treasure', '0,0,N'],
    ['Robber', 'Pirate', '3,0'],
    ['Erase', undefined, '3,2'],
  ]) {
    await pickBrush(page, tool, brush);
    await place(page, at).click();
  }
  const layout = await layoutIn(page);
  expect(layout).toMatchObject({
    hexes: {
      '0,-4': { terrain: 'hills', number: 12 },
      '1,-4': { region: 'treasureIslands' },
      '4,0': { faceDown: false },
    },
    harbors: { '0,2,SE': 'ore' },
    tokens: { '0,0,N': ['treasure'] },
    pirate: '3,0',
  });
  expect([layout.harbors['2,0,E'], layout.hexes['3,2']]).toEqual([undefined, undefined]);
  expect(await problemSummary(page)).not.toMatch(/\d error/);

  await button(page, 'Sample deal').click();
  await page.getByRole('img', { name: 'A sample deal' }).waitFor();
  expect(await layoutIn(page)).toEqual(layout);
});

test('each layout is painted on its own', async () => {
  const page = await site.open('/en/editor/?copy=base');
  const [small] = parse(await downloaded(page)).layouts;
  await page.getByLabel('Board for').selectOption({ label: '5–6 players' });
  await place(page, '0,0').click();
  const { layouts } = parse(await downloaded(page));
  expect([layouts[0], layouts[1].hexes['0,0'].terrain]).toEqual([small, 'forest']);
  expect(await problemSummary(page)).toBe('No problems');
});

test('the starter is painted by keyboard and by touch', async () => {
  const page = await site.open('/en/editor/', { width: 375, height: 740, hasTouch: true });
  await page.getByRole('radio', { name: 'Forest' }).press('ArrowRight');
  await place(page, '0,0').focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await page.getByRole('radio', { name: 'Pasture' }).tap();
  await place(page, '0,0').tap();
  const { hexes } = await layoutIn(page);
  expect([hexes['1,0'].terrain, hexes['0,0'].terrain]).toEqual(['hills', 'pasture']);
  expect(await problemSummary(page)).toBe('No problems');
});

test('overlays come from the library, with a form for their options', async () => {
  const page = await site.open('/en/editor/?copy=base');
  await openTab(page, 'Rules');
  await button(page, 'Add Island points').click();
  expect(await page.locator(':focus h2').innerText()).toBe('Island points');
  await figure(page, 'Points per island').fill('3');
  await page.getByRole('group', { name: 'Where the islands are' }).getByLabel('The island').check();
  const added = parse(await downloaded(page));
  expect(added.options).toEqual({ 'island-points.points': 3, 'island-points.islands': ['island'] });
  expect(added.overlays.map(({ id }) => id)).toEqual(['island-points']);
  expect(await problemSummary(page)).toBe('No problems');
  await button(page, 'Remove Island points').click();
  const { overlays, options } = parse(await downloaded(page));
  expect([overlays, options]).toEqual([[], undefined]);
});

test('Cities & Knights has its own target and figures', async () => {
  const page = await site.open('/en/editor/?copy=base');
  await openTab(page, 'Rules');
  expect(await figure(page, 'Points to win').inputValue()).toBe('10');
  expect(await figure(page, 'Points to win with Cities & Knights').inputValue()).toBe('13');
  await page.getByLabel('Cities & Knights', { exact: true }).selectOption('Used');
  expect(await figure(page, 'Points to win').inputValue()).toBe('13');
  await page.locator('summary', { hasText: 'Cities & Knights' }).click();
  await figure(page, 'Steps of the barbarians').fill('9');
  expect(parse(await downloaded(page))).toMatchObject({
    expansions: { 'cities-and-knights': 'required' },
    settings: { citiesAndKnights: { barbarianSteps: 9 } },
  });
});

test('a table that falls short says so, and can be fitted', async () => {
  const page = await site.open('/en/editor/?copy=base');
  await openTab(page, 'Tables');
  await figure(page, 'Forest').fill('2');
  await page.getByText('17 terrains for 19 dealt hexes: 2 too few').waitFor();
  expect(await problemSummary(page)).toMatch(/^1 error/);
  await openTab(page, 'Preview');
  await page.getByText('The scenario can be played once its errors are mended.').waitFor();
  await openTab(page, 'Tables');
  await button(page, 'Fit the tables to the board').click();
  expect(await problemSummary(page)).toBe('No problems');
});

test('a problem is marked once, and leads to its hex and its line', async () => {
  const page = await site.open(COPY);
  await openJson(page);
  await findInJson(page, '"3,0": { "terrain": "sea"');
  for (const key of ['ArrowRight', 'ArrowLeft', 'Backspace', 'e']) await page.keyboard.press(key);
  expect(await problemSummary(page)).toMatch(/^1 error/);
  await expect.poll(() => page.locator('.squiggly-error').count()).toBe(1);
  const line = ISLANDS.split('\n').findIndex((each) => each.includes('"3,0": {')) + 1;

  await button(page, 'Show D7 on the board').click();
  await page.getByRole('img', { name: 'The layout' }).waitFor();
  await problems(page)
    .getByRole('button', { name: `Line ${line}` })
    .click();
  await page.locator('.active-line-number', { hasText: String(line) }).waitFor();
});

test('an example that no longer holds is a warning, which leads to its step', async () => {
  const page = await site.open('/en/editor/');
  const examples = [{ title: 'A head start', steps: [{ expect: ['seat(0).points == 9'] }] }];
  const text = JSON.stringify({ ...parse(await downloaded(page)), examples }, null, 2);
  await pickFile(page, text);
  await problems(page).getByRole('button', { name: 'Show', exact: true }).click();
  const warning = problems(page).getByRole('button', { name: 'The example "A head start" fails at step 1' });
  expect(await warning.innerText()).toContain('seat(0).points == 9 does not hold: the left side is 0.');
  expect(await problemSummary(page)).toBe('No errors, 1 warning');

  await warning.click();
  const line = text.split('\n').findIndex((each) => each.includes('"steps"')) + 2;
  await page.locator('.active-line-number', { hasText: String(line) }).waitFor();
  await findInJson(page, 'points == 9');
  await page.keyboard.insertText('points == 0');
  await warning.waitFor({ state: 'detached' });
  expect(await problemSummary(page)).toBe('No problems');
});

test('Monaco loads only with its tab, and completes from the schema', async () => {
  const page = await site.open(COPY);
  await problemSummary(page);
  expect(await page.evaluate(() => 'MonacoEnvironment' in self)).toBe(false);
  await openJson(page);
  await findInJson(page, '"license": "MIT",');
  await page.keyboard.press('Delete');
  await page.keyboard.press('Control+Space');
  await page.locator('.suggest-widget').getByText('license').first().waitFor();
});

test('broken JSON leaves the last good board read-only, and survives a reload', async () => {
  const page = await site.open(COPY);
  await openJson(page);
  await findInJson(page, '"format": 1,');
  for (const key of ['ArrowRight', 'Backspace']) await page.keyboard.press(key);
  await openTab(page, 'Board');
  await page.getByText('this is the last good version').waitFor();
  await page.getByText('Line 4: A comma is missing before this.').waitFor();
  await page.getByRole('img', { name: 'The layout' }).waitFor();
  expect(await page.locator('[data-place]').count()).toBe(0);
  await saved(page);
  await page.reload();
  expect(await problemSummary(page)).toBe('1 error');
  expect(await downloaded(page)).toBe(ISLANDS.replace('"format": 1,', '"format": 1'));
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
  await figure(page, 'Generic harbor').fill('1');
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
