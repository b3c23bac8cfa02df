import { expect, test } from 'vitest';
import { accessibilityFaults, sidewaysOverflow } from '../testing/checks.ts';
import { useSite } from '../testing/site.ts';
import { openRules } from './testing/reading.ts';

const site = useSite();
const SEAFARERS = '/en/rules/seafarers/';
const exampleIn = (page, hasText) => page.locator('#ships details', { hasText });

test('a phone steps through an example by touch and by key, and paper gets every step', async () => {
  const page = await openRules(site, SEAFARERS, { width: 360, hasTouch: true });
  const example = exampleIn(page, 'Which ship may move');
  await example.locator('summary').tap();
  const next = example.getByRole('button', { name: 'Next' });
  await next.tap();
  await example.getByRole('img', { name: 'Which ship may move, step 2' }).waitFor();
  expect(await example.innerText()).toContain('Only a ship at the open end of a line can move.');
  expect(await example.innerText()).not.toContain('Red starts a second line.');
  expect(await sidewaysOverflow(page)).toBe(0);
  expect(await accessibilityFaults(page)).toEqual([]);
  await next.press('ArrowRight');
  await example.getByText('Step 3 of 6').waitFor();

  await page.emulateMedia({ media: 'print' });
  expect(await example.innerText()).toContain('Only one ship may move in a turn.');
  expect(await next.isVisible()).toBe(false);
  expect(await exampleIn(page, 'A loop back').innerText()).toContain('either ship at the settlement may go');
});

test('without JavaScript, an example is its steps in words', async () => {
  const page = await site.open(SEAFARERS, { javaScriptEnabled: false, width: 360 });
  const example = exampleIn(page, 'Which ship may move');
  await example.locator('summary').click();
  const steps = await example.getByRole('listitem').allInnerTexts();
  expect(steps).toHaveLength(5);
  expect(steps[2]).toContain('A ship cannot move on the turn it was built.');
});
