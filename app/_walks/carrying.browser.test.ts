import { expect, test } from 'vitest';
import { button, figure, openTab, pickBrush, place, problemSummary, saved } from '../_editor/testing/editor-page.ts';
import { soon } from '../_table/testing/table-page.ts';
import { accessibilityFaults, sidewaysOverflow } from '../testing/checks.ts';
import { useSite } from '../testing/site.ts';

const site = useSite();

test('a fan makes a parcel and a move to carry it, and delivers it on a phone', async () => {
  const page = await site.open('/en/editor/?template=classic', { reducedMotion: 'reduce' });
  const field = (name) => page.getByLabel(name, { exact: true });

  await openTab(page, 'Tables');
  await button(page, 'Tokens').click();
  await field('Name of the token').fill('Parcel');
  await button(page, 'Add a kind of token').click();
  await openTab(page, 'Board');
  await pickBrush(page, 'Tokens');
  await page.getByRole('combobox', { name: 'Place on' }).selectOption({ label: 'Hexes' });
  await place(page, '0,2').click();

  await openTab(page, 'Rules');
  await button(page, 'Write a rule of my own').click();
  await page.getByRole('button', { name: /^Errand/ }).click();
  await field('Name of the move').fill('Carry');
  await figure(page, 'Limit per turn, number').fill('3');
  await page.keyboard.press('Tab');
  expect(await problemSummary(page)).toBe('No problems');
  await saved(page);

  const draft = new URL(page.url()).searchParams.get('draft');
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(site.url(`/en/play/?draft=${draft}&players=3&seats=person&seed=1&pace=fastest`));
  const asked = (words) => page.locator('[data-question]', { hasText: words }).waitFor();
  const northmost = page.locator('[data-place]').first();
  for (const corner of [place(page, '0,0,N'), northmost]) {
    await asked('starting settlement');
    await corner.click();
    await asked('road');
    await northmost.click();
  }
  await page.getByRole('button', { name: /^Roll/ }).click();

  const carried = page.getByRole('list', { name: 'Your tokens on the board' });
  await button(page, 'Carry').click();
  await soon(() => carried.innerText()).toBe('Parcel, now on E3');
  await button(page, 'Carry').click();
  await place(page, '0,1').click();
  await soon(() => carried.innerText()).toBe('Parcel, now on D3');
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await sidewaysOverflow(page)).toBe(0);

  await button(page, 'Carry').click();
  await place(page, '0,0').click();
  await carried.waitFor({ state: 'detached' });
  const log = page.getByRole('log');
  await soon(() => log.textContent()).toContain('Red carries 1 parcel from D3 to C3.');
  expect(await log.textContent()).toContain('Red takes 1 parcel from C3.');
});
