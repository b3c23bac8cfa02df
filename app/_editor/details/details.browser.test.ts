import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { accessibilityFaults, sidewaysOverflow } from '../../testing/checks.ts';
import { useSite } from '../../testing/site.ts';
import { button, downloaded, openTab, place } from '../testing/editor-page.ts';

const site = useSite();

const textbox = (page, name) => page.getByRole('textbox', { name, exact: true });

test('a first visit gets from the home page to a changed scenario in play', async () => {
  const page = await site.open('/en/');
  await page.getByRole('link', { name: 'Design a scenario' }).click();
  const template = page.getByRole('link', { name: 'Small island' });
  await template.waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await template.click();
  await place(page, '0,0').click();
  await openTab(page, 'Preview');
  await button(page, 'Pause').waitFor();
  expect(parse(await downloaded(page)).layouts[0].hexes['0,0'].terrain).not.toBe('desert');
});

test('a copy credits its original, and gets its own details, layouts and examples', async () => {
  const page = await site.open('/en/editor/', { width: 360 });
  await page.getByRole('link', { name: 'The base game' }).click();
  await openTab(page, 'Details');
  await textbox(page, 'Title').fill('Twin Isles');
  await button(page, 'Add a language: Title').click();
  await page.getByRole('dialog').getByLabel('Language').selectOption('Korean');
  await button(page, 'Add').click();
  await textbox(page, 'Title (Korean)').fill('쌍둥이 섬');
  await textbox(page, 'Authors').fill('Our club\n\n');

  await button(page, 'Players and layouts').click();
  await button(page, 'Remove layout 2').click();
  await page.getByRole('group', { name: 'Players on the new layout' }).getByLabel('2').check();
  await button(page, 'Add the layout').click();
  await page.getByRole('group', { name: 'Players on layout 1' }).getByLabel('3').uncheck();
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, 'Done').click();
  const before = parse(await downloaded(page));
  expect(before).toMatchObject({
    id: 'twin-isles',
    title: { en: 'Twin Isles', ko: '쌍둥이 섬' },
    authors: ['Our club'],
  });
  expect(JSON.stringify(before.notes)).toContain('Based on “The base game” by Hexwright.');
  expect(before.layouts.map(({ players, provenance }) => [players, provenance.kind])).toEqual([
    [[4], 'second-hand'],
    [[2], 'second-hand'],
  ]);

  await button(page, 'Remove them').waitFor();
  expect([await accessibilityFaults(page), await sidewaysOverflow(page)]).toEqual([[], 0]);
  await button(page, 'Remove them').click();
  expect(parse(await downloaded(page)).examples).toEqual(before.examples.filter(({ players }) => players === 4));
});

test('rewriting the English of a copy names the translations that are left behind, and can drop them', async () => {
  const page = await site.open('/en/editor/?from=base');
  await openTab(page, 'Details');
  await page.getByLabel('Summary', { exact: true }).fill('A shorter game.');
  await page.getByText('Readers in Spanish and Korean still get the old text.').waitFor();
  await page.getByLabel('Summary (Spanish)').fill('Una partida más corta.');
  await page.getByText('Readers in Korean still get the old text.').waitFor();
  await button(page, 'Remove the old translation').click();
  expect(parse(await downloaded(page)).summary).toEqual({ en: 'A shorter game.', es: 'Una partida más corta.' });
});
