import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { useSite } from '../../testing/site.ts';
import {
  button,
  downloaded,
  dragOver,
  ISLANDS,
  layoutIn,
  openJson,
  openTab,
  pickBrush,
  place,
  problemSummary,
} from '../testing/editor-page.ts';

const site = useSite();
const COPY = '/en/editor/?copy=treasure-islands';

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
