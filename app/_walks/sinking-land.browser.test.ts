import { expect, test } from 'vitest';
import { button, figure, openTab, pickBrush, place, problemSummary, saved } from '../_editor/testing/editor-page.ts';
import { accessibilityFaults } from '../testing/checks.ts';
import { useSite } from '../testing/site.ts';

const site = useSite();

test('a fan paints sandbanks, makes them sink from menus, and sees in the lab that they do', async () => {
  const page = await site.open('/en/editor/?template=classic', { reducedMotion: 'reduce' });
  const field = (name) => page.getByLabel(name, { exact: true });
  async function addEffect(scope, search) {
    await button(scope, 'Add an effect').last().click();
    await page.keyboard.type(search);
    await page.keyboard.press('Enter');
  }

  await pickBrush(page, 'Regions');
  await field('New region').fill('Sandbanks');
  await page.keyboard.press('Enter');
  await page.getByRole('combobox', { name: /^Symmetry/ }).selectOption({ label: '6 copies round the middle' });
  await place(page, '0,-3').click();

  await openTab(page, 'Rules');
  await button(page, 'Write a rule of my own').click();
  await page.getByRole('button', { name: /^New rule/ }).click();
  await field('Title of the rule').fill('Spring tide');
  await field('Text of the rule').fill('The sandbanks sink after the first turn.');
  await field('Event').selectOption({ label: 'A turn ends' });
  await addEffect(page, 'for each');
  await field('Among').selectOption({ label: 'The hexes of an area' });
  await field('Among: The hexes of an area').selectOption({ label: 'Sandbanks' });
  await addEffect(page.getByRole('listitem', { name: 'For each', exact: true }), 'sink');
  expect(await problemSummary(page)).toBe('No problems');

  await openTab(page, 'Lab');
  await figure(page, 'Games').fill('8');
  await button(page, 'Play 8 games').click();
  await page.getByText('Bots played 8 games').waitFor();
  await saved(page);
  await page.reload();
  await openTab(page, 'Lab');

  await button(page, 'Sunken land').click();
  await page.getByText('Hexes lost in a game, on average: 6.0').waitFor();
  await page.locator('summary', { hasText: 'Figures: Sunken land' }).click();
  const rows = page.getByRole('region', { name: 'Sunken land', exact: true }).locator('tbody tr');
  await rows.first().waitFor();
  expect(await rows.allInnerTexts()).toEqual(['A1', 'A2', 'D1', 'D7', 'G1', 'G2'].map((hex) => `${hex}\t8\t8\t100.0%`));
  expect(await page.getByText('The draft has changed').count()).toBe(0);
  expect(await accessibilityFaults(page)).toEqual([]);
});
