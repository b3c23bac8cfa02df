import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { accessibilityFaults } from '../../testing/checks.ts';
import { useSite } from '../../testing/site.ts';
import {
  button,
  centerOf,
  downloaded,
  dragOver,
  ISLANDS,
  layoutIn,
  openJson,
  openTab,
  pickBrush,
  place,
  problemSummary,
  saved,
} from '../testing/editor-page.ts';

const site = useSite();
const COPY = '/en/editor/?copy=treasure-islands';
const SMALL = '/en/editor/?template=small-island';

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
  await openTab(page, 'Details');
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
    ['Pieces', 'City', '0,0,S'],
    ['Start', 'May start', '0,-4'],
    ['Erase', undefined, '3,2'],
  ]) {
    await pickBrush(page, tool, brush);
    await place(page, at).click();
  }
  const layout = await layoutIn(page);
  expect(layout).toMatchObject({
    hexes: {
      '0,-4': { terrain: 'hills', number: 12, tags: ['starting-area'] },
      '1,-4': { region: 'treasureIslands' },
      '4,0': { faceDown: false },
    },
    harbors: { '0,2,SE': 'ore' },
    tokens: { '0,0,N': ['treasure'] },
    pirate: '3,0',
    pieces: [{ cities: ['0,0,S'] }],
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

test('terrain, a number and a harbor are placed by keyboard alone', async () => {
  const page = await site.open(SMALL);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = async (selector, key = 'Tab') => {
    for (let left = 50; !(await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)); left--) {
      expect(left, `Tab never reached ${selector}`).toBeGreaterThan(0);
      await press(key);
    }
  };
  await place(page, '0,0').waitFor();
  await tabTo('[aria-label="Brush"] input');
  await press('ArrowRight');
  await tabTo('[data-place]');
  await press('ArrowRight', 'Enter');
  await tabTo('[aria-label="Tool"] input', 'Shift+Tab');
  await press('ArrowRight', 'Tab', 'ArrowRight');
  await tabTo('[data-place]');
  await press('Space');
  // The shortcuts do the same without leaving the board.
  await press('h', ']', 'Home', 'Enter', '?');
  await page.getByRole('dialog', { name: 'Shortcuts' }).getByText('Rotate right').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await press('Escape');
  const { hexes, harbors } = await layoutIn(page);
  expect([hexes['0,-1'], harbors['-1,-2,SE']]).toEqual([{ terrain: 'hills', number: 3 }, 'lumber']);
});

test('hexes are painted in a mirror, selected, moved, copied and changed in the inspector', async () => {
  const page = await site.open(SMALL);
  await page.getByLabel('Symmetry').selectOption({ label: 'Mirror left and right' });
  await pickBrush(page, 'Terrain', 'Desert');
  await place(page, '3,0').click();
  await pickBrush(page, 'Regions');
  await page.getByLabel('New region').fill('Far dunes');
  await page.keyboard.press('Enter');
  await place(page, '3,0').click();

  await pickBrush(page, 'Select');
  await place(page, '3,0').click();
  await dragOver(page, '3,0', '2,0');
  await page.mouse.up();
  await place(page, '-3,0').click({ modifiers: ['Shift'] });
  const inspector = page.getByRole('region', { name: 'Selected hexes' });
  await inspector.getByRole('heading', { name: '2 hexes' }).waitFor();
  await inspector.getByLabel('Face down', { exact: true }).check();
  await place(page, '2,0').click();
  await page.keyboard.press('ControlOrMeta+c');
  await page.keyboard.press('ControlOrMeta+v');
  await place(page, '0,2').click();
  expect(await accessibilityFaults(page)).toEqual([]);
  const { hexes, regions } = await layoutIn(page);
  const dune = { terrain: 'desert', region: 'far-dunes', faceDown: true };
  expect([hexes['-3,0'], hexes['2,0'], hexes['0,2'], hexes['3,0'].terrain]).toEqual([dune, dune, dune, 'pasture']);
  expect(regions['far-dunes'].title).toBe('Far dunes');

  // A click lands where it points after a zoom, and a stroke is kept when the page goes in the middle of it.
  await pickBrush(page, 'Terrain', 'Gold field');
  const { width } = await place(page, '0,0').boundingBox();
  await place(page, '0,0').hover();
  await page.mouse.wheel(0, -100);
  await expect.poll(async () => (await place(page, '0,0').boundingBox()).width).toBeGreaterThan(width * 1.1);
  await saved(page);
  await dragOver(page, '0,0', '1,0');
  await page.reload();
  await page.getByRole('button', { name: /^B5: Gold field/ }).waitFor();
});

test('a finger paints, and two zoom without painting', async () => {
  const page = await site.open(SMALL, { width: 360, height: 740, hasTouch: true });
  await page.getByRole('radio', { name: 'Pasture' }).tap();
  await place(page, '0,0').tap();
  const tapped = await downloaded(page);
  expect(parse(tapped).layouts[0].hexes['0,0'].terrain).toBe('pasture');
  const { width } = await place(page, '0,0').boundingBox();
  const { x, y } = await centerOf(page, '0,0');
  const fingers = (apart) => [-apart, apart].map((offset, id) => ({ x: x + offset, y, id }));
  const touch = await page.context().newCDPSession(page);
  for (const [type, touchPoints] of [
    ['touchStart', fingers(40).slice(0, 1)],
    ['touchStart', fingers(40)],
    ['touchMove', fingers(60)],
    ['touchMove', fingers(80)],
    ['touchEnd', []],
  ]) {
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await expect.poll(async () => (await place(page, '0,0').boundingBox()).width / width).toBeCloseTo(2, 1);
  expect(await downloaded(page)).toBe(tapped);
});
