import { expect, test } from 'vitest';
import { useSite } from '../testing/site.ts';
import {
  button,
  dragOver,
  layoutIn,
  openTab,
  pickBrush,
  place,
  problemSummary,
  problems,
} from './testing/editor-page.ts';

const site = useSite();

const HOME_ROWS = [
  ['-1,-2', '0,-2'],
  ['-3,-1', '-1,-1'],
  ['-4,0', '-1,0'],
  ['-4,1', '-2,1'],
  ['-4,2', '-3,2'],
];
const FAR_ROWS = [
  ['2,-1', '3,-1'],
  ['1,0', '3,0'],
];

test('from a blank sea to a rule of one’s own at work in the preview, without JSON', async () => {
  const page = await site.open('/en/');
  const field = (name) => page.getByLabel(name, { exact: true });
  const choose = (name) => page.getByRole('dialog').getByRole('button', { name }).click();
  async function paintRows(rows) {
    for (const [from, to] of rows) {
      await dragOver(page, from, to);
      await page.mouse.up();
    }
  }
  async function giveCards(resource, amount) {
    await button(page, 'Add an effect').last().click();
    await choose(/^Give cards/);
    await field('Cards').selectOption({ label: resource });
    await field('How many, number').fill(String(amount));
  }

  await page.getByRole('link', { name: 'Design a scenario' }).click();
  await page.getByRole('link', { name: 'Medium sea' }).click();
  await page.getByText('Pick a terrain, and paint some land on the sea.').waitFor();
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await pickBrush(page, 'Terrain', 'Dealt');
  await paintRows([...HOME_ROWS, ...FAR_ROWS]);
  await pickBrush(page, 'Regions');
  // Undo in a name that is not yet submitted takes back the typing, and no stroke.
  await field('New region').pressSequentially('x');
  await field('New region').press('ControlOrMeta+z');
  expect(await field('New region').inputValue()).toBe('');
  await field('New region').fill('Misty isle');
  await field('New region').press('Enter');
  await paintRows(FAR_ROWS);
  await openTab(page, 'Tables');
  await page.getByText('14 numbers for 14 producing hexes').waitFor();
  await page.getByText('5 numbers for 5 producing hexes').waitFor();
  const leftOf = async (role, name) => (await page.getByRole(role, { name, exact: true }).first().boundingBox()).x;
  expect(await leftOf('textbox', 'Forest')).toBe(await leftOf('textbox', 'Mountains'));
  await page.getByRole('checkbox', { name: 'Face down until a road or ship arrives' }).last().check();

  await openTab(page, 'Board');
  await pickBrush(page, 'Tokens');
  await button(page, 'Make a token').click();
  await field('Name of the token').fill('Pearl');
  await button(page, 'Add a kind of token').click();
  await button(page, 'Pearl, Effects: none').click();
  await giveCards('Wool', 4);
  await button(page, 'Done').click();

  // The corners of a hex in the middle of the island: six tokens, where the table has one.
  await openTab(page, 'Board');
  for (const corner of ['-2,0,N', '-1,-1,S', '-2,1,N', '-2,0,S', '-3,1,N', '-2,-1,S'])
    await place(page, corner).click();
  expect(await problemSummary(page)).toBe('1 error');
  await button(problems(page), 'Fit the table').click();
  await problems(page).getByText('No problems').waitFor();

  await openTab(page, 'Rules');
  await button(page, 'Write a rule of my own').click();
  await choose(/^New rule/);
  await field('Title of the rule').fill('Ore rush');
  await field('Text of the rule').fill('Each settlement earns 2 ore.');
  await button(page, 'Add a condition').click();
  await field('Only if 1').selectOption({ label: 'The piece' });
  await field('Only if 1: is').selectOption({ label: 'Settlement' });
  await giveCards('Ore', 2);
  await button(page, 'Write a rule of my own').click();
  await choose(/^Lucky find/);
  expect(await problemSummary(page)).toBe('No problems');

  await openTab(page, 'Preview');
  await button(page, 'Players and set-up').click();
  await page.getByLabel('Seed', { exact: true }).fill('pearls');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await button(page, 'Start a new game').click();
  const log = page.getByRole('log');
  await log.getByText('Nothing has happened yet.').waitFor();
  // Each of four players founds twice, with a settlement and a road.
  for (let placed = 0; placed < 16; placed++) {
    await button(page, 'Step').click();
    await log
      .getByText(/ places a /)
      .nth(placed)
      .waitFor();
  }
  const told = await log.innerText();
  const rushes = [...told.matchAll(/(\w+) places a settlement .+\s+Ore rush\s+\1 gets 2 ore\./g)];
  expect([rushes.length, told.match(/Ore rush/g).length]).toEqual([8, 8]);
  expect(told).toMatch(/Lucky find\s+(\w+) uses the pearl.+\s+\1 gets 4 wool\./);

  const { hexes, regions, tokens } = await layoutIn(page);
  expect(regions['misty-isle']).toMatchObject({ title: 'Misty isle', faceDown: true });
  expect(Object.values(hexes).filter(({ region }) => region === 'misty-isle')).toHaveLength(5);
  expect(Object.values(tokens).flat()).toEqual(Array(6).fill('pearl'));
});
