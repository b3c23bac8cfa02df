import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { useSite } from '../../testing/site.ts';
import { button, downloaded, figure, openTab, problemSummary } from '../testing/editor-page.ts';

const site = useSite();
const _COPY = '/en/editor/?copy=treasure-islands';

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
