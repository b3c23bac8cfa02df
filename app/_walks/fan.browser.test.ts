/** A fan's way through the site, by what its pages offer alone. */
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { checkScenario } from '../../engine/setup/check-scenario.ts';
import {
  button,
  downloaded,
  figure,
  openTab,
  pickBrush,
  place,
  problemSummary,
} from '../_editor/testing/editor-page.ts';
import { useSite } from '../testing/site.ts';

const site = useSite();

/** Without these, the classic island is a star of 13 hexes. */
const TIPS = ['0,-2', '2,-2', '-2,0', '2,0', '-2,2', '0,2'];
const GAMES = 40;

async function playtest(page) {
  await openTab(page, 'Lab');
  await figure(page, 'Games').fill(`${GAMES}`);
  await button(page, `Play ${GAMES} games`).click();
  await page.getByText(/earlier version/).waitFor({ state: 'hidden' });
  await page.getByText(`Bots played ${GAMES} games`).waitFor();
  return JSON.parse(await downloaded(page, 'Export JSON'));
}

test('a fan builds a duel with a rule from menus, tunes its length in the lab, and downloads it', async () => {
  const page = await site.open('/en/', { reducedMotion: 'reduce' });
  const field = (name) => page.getByLabel(name, { exact: true });
  await page.getByRole('link', { name: 'Design a scenario' }).click();
  await page.getByRole('link', { name: 'Classic island' }).click();

  await button(page, 'Players and layouts').click();
  const seats = page.getByRole('group', { name: 'Players on layout 1' });
  await seats.getByLabel('2').check();
  for (const count of ['3', '4']) await seats.getByLabel(count).uncheck();
  await button(page, 'Done').click();
  await pickBrush(page, 'Erase');
  for (const hex of TIPS) await place(page, hex).click();
  await pickBrush(page, 'Tags');
  await field('New tag').fill('King’s hill');
  await field('New tag').press('Enter');
  await place(page, '0,0').click();
  await openTab(page, 'Details');
  await field('Title').fill('Star duel');

  await openTab(page, 'Rules');
  await figure(page, 'Points to win').fill('5');
  await button(page, 'Write a rule of my own').click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^New rule/ })
    .click();
  await field('Kind of rule').selectOption({ label: 'Change a figure' });
  await field('Figure').selectOption({ label: 'Points for a building' });
  await button(page, 'Add a condition').click();
  await field('Only if 1').selectOption({ label: 'The corner' });
  await field('Only if 1, part 2').selectOption({ label: 'Is in an area' });
  await page.getByRole('combobox', { name: /^Only if 1.*area/i }).selectOption({ label: 'King’s hill' });
  await field('Title of the rule').fill('High ground');
  await field('Text of the rule').fill('A building on the hill is worth a point more.');
  expect(await problemSummary(page)).toBe('No problems');

  const short = await playtest(page);
  expect(short.wins).toHaveLength(2);
  expect(short.rules['house-rules/high-ground']).toBeGreaterThan(0);
  expect(short.meanTurns).toBeLessThan(50);

  await openTab(page, 'Rules');
  await button(page, 'Standard game').click();
  await figure(page, 'Points to win').fill('9');
  await openTab(page, 'Lab');
  await page.getByText(/earlier version/).waitFor();
  const tuned = await playtest(page);
  expect(tuned.finished).toBe(GAMES);
  expect(tuned.meanTurns).toBeGreaterThanOrEqual(50);
  expect(tuned.meanTurns).toBeLessThanOrEqual(120);

  const text = await downloaded(page);
  expect(checkScenario(text).problems).toEqual([]);
  const file = parse(text);
  expect(file).toMatchObject({
    id: 'star-duel',
    settings: { victoryPoints: 9 },
    layouts: [{ players: [2] }],
    overlays: [{ rules: [{ adjust: 'buildingPoints', if: "corner.in('kings-hill')", to: 'value + 1' }] }],
  });
  expect(Object.keys(file.layouts[0].hexes)).toHaveLength(13);
});

test.each([
  ['desktop', { width: 1280, height: 720 }],
  ['phone', { width: 360, height: 640, hasTouch: true, isMobile: true }],
])('on a %s, a first visit has a changed scenario playing within five clicks, and never scrolls', async (_, screen) => {
  const page = await site.open('/en/', screen);
  let clicks = 0;
  /** By position, as a person does: nothing is scrolled into sight, and what is covered is missed. */
  async function click(target) {
    await target.waitFor();
    const { x, y, width, height } = await target.boundingBox();
    const middle = [x + width / 2, y + height / 2];
    expect(middle[1]).toBeLessThan(screen.height);
    await (screen.hasTouch ? page.touchscreen.tap(...middle) : page.mouse.click(...middle));
    clicks += 1;
  }

  await click(page.getByRole('link', { name: 'Design a scenario' }));
  await click(page.getByRole('link', { name: 'Small island' }));
  // The brush in hand is forest, and the middle of the island is its desert.
  await click(place(page, '0,0'));
  await click(button(page, 'Play it'));
  await page
    .getByRole('log')
    .getByText(/ places a road /)
    .first()
    .waitFor({ state: 'attached' });
  expect(clicks).toBeLessThanOrEqual(5);

  const record = JSON.parse(await downloaded(page, 'Download the record'));
  expect(record.scenario.layouts[0].hexes['0,0'].terrain).toBe('forest');
});
