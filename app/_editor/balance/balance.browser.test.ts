import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { accessibilityFaults, sidewaysOverflow } from '../../testing/checks.ts';
import { useSite } from '../../testing/site.ts';
import { button, downloaded, figure, openTab, place, problemSummary } from '../testing/editor-page.ts';

const site = useSite();

const ready = (page) => button(page, 'Balance this board').and(page.locator('[aria-disabled=false]')).waitFor();

async function openBalance(options) {
  const page = await site.open('/en/editor/?copy=base', options);
  await openTab(page, 'Balance');
  await ready(page);
  return page;
}

async function press(locator, key = 'Enter') {
  await locator.focus();
  await locator.page().keyboard.press(key);
}

test('by keyboard, a hex is locked, the rest reshuffled, and the board balanced in one undoable step', async () => {
  const page = await openBalance();
  const original = await downloaded(page);
  expect(await page.locator('svg [data-heat] text').count()).toBeGreaterThan(50);
  const held = await place(page, '1,0').getAttribute('aria-label');
  await press(place(page, '1,0'));
  expect(await place(page, '1,0').getAttribute('aria-pressed')).toBe('true');

  await press(button(page, 'Reshuffle'));
  await page.getByText('This shuffle is not in the scenario until you keep it.').waitFor();
  await ready(page);
  expect(await downloaded(page)).toBe(original);

  await press(button(page, 'Balance this board'));
  await page.getByText(/The score went from \d+ to 100\./).waitFor();
  await page.getByText('This is the scenario’s fixed board.').waitFor();
  expect((await place(page, '1,0').getAttribute('aria-label')).replace(', Robber', '')).toBe(
    held.replace(', Robber', ''),
  );
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await problemSummary(page)).toMatch(/^No (problems|errors)/);
  const { hexes, regions } = parse(await downloaded(page)).layouts[0];
  expect([Object.values(hexes).filter(({ number }) => number).length, Object.keys(regions.island)]).toEqual([
    18,
    ['title'],
  ]);

  await page.keyboard.press('ControlOrMeta+z');
  expect(await downloaded(page)).toBe(original);
});

test('on a phone, a constraint shapes the deal or is named, work can be canceled, and a deal kept', async () => {
  const page = await openBalance({ width: 360, height: 740 });
  await figure(page, 'Most resource pips').fill('5');
  await page.getByText('No deal of “The island” was found that meets “Most resource pips”.').waitFor();
  await figure(page, 'Most resource pips').fill('');
  await figure(page, 'Desert from the middle').fill('0');
  await place(page, '0,0').and(page.locator('[aria-label*="Desert"]')).waitFor();
  await ready(page);
  expect(await sidewaysOverflow(page)).toBe(0);

  // In the page, so that the search cannot end between the two clicks.
  await button(page, 'Balance this board').evaluate(async (start) => {
    start.click();
    await Promise.resolve();
    start.parentElement.querySelector('label:has(progress) + button').click();
  });
  await page.getByText('This is one of many deals.').waitFor();
  await button(page, 'Keep this board').click();
  await page.getByText('This is the scenario’s fixed board.').waitFor();
  expect(await page.getByText('The score went').count()).toBe(0);
  expect(parse(await downloaded(page)).layouts[0].hexes['0,0']).toEqual({ terrain: 'desert', region: 'island' });
});
