import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { withOverlay } from '../../engine/rulebook/testing/books.ts';
import { openDraftAt } from '../_reference/testing/drafts.ts';
import { accessibilityFaults, sidewaysOverflow } from '../testing/checks.ts';
import { useSite } from '../testing/site.ts';

const site = useSite();

const field = (page: Page) => page.getByRole('dialog').getByRole('combobox');
const results = (page: Page) => page.getByRole('dialog').getByRole('option');
const active = (page: Page) => page.getByRole('dialog').getByRole('option', { selected: true });

test('the keyboard alone leads from any page to a rule, and nothing is fetched before search opens', async () => {
  const page = await site.blank();
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto(site.url('/en/drafts/'), { waitUntil: 'networkidle' });
  // Only a page whose script runs can say this, or hear a key.
  await page.getByText('No drafts yet').waitFor();
  expect(fetched.filter((url) => url.includes('/search/'))).toEqual([]);

  await page.keyboard.press('/');
  await page.keyboard.type('barbarain atack');
  await results(page).first().locator('mark', { hasText: 'attack' }).first().waitFor();
  expect(await field(page).inputValue()).toBe('barbarain atack');
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.press('ArrowDown');
  expect(await active(page).getAttribute('id')).toBe(await results(page).nth(1).getAttribute('id'));
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  await page.keyboard.press('Control+k');
  await page.keyboard.type('crane');
  await page.keyboard.press('Enter');
  await page.waitForURL(/\/en\/rules\/cities-and-knights\/#.*crane/);
  expect(await page.locator('[data-visited]').innerText()).toContain('Crane');
});

test('on a phone, in Korean, half a syllable finds a rule on the open page', async () => {
  const page = await site.open('/ko/rules/treasure-islands/?players=3', { width: 360, height: 640, hasTouch: true });
  await page.waitForLoadState('networkidle');
  await page.getByRole('banner').getByRole('button', { name: '검색' }).tap();
  expect(await page.getByRole('dialog').boundingBox()).toEqual({ x: 0, y: 0, width: 360, height: 640 });
  expect(await accessibilityFaults(page)).toEqual([]);

  const ime = await page.context().newCDPSession(page);
  await ime.send('Input.insertText', { text: '독' });
  await ime.send('Input.imeSetComposition', { text: '저', selectionStart: 1, selectionEnd: 1 });
  const monopoly = results(page).filter({ has: page.locator('strong', { hasText: /^독점 카드/ }) });
  await monopoly.first().waitFor();
  expect(await field(page).inputValue()).toBe('독저');
  expect(await sidewaysOverflow(page)).toBe(0);

  await monopoly.first().tap();
  await page.waitForURL(/\/ko\/rules\/treasure-islands\/\?players=3#.*monopoly/);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await expect.poll(async () => (await page.locator('[data-visited]').boundingBox())?.y).toBeLessThan(400);
  expect((await page.locator('[data-visited]').boundingBox())?.y).toBeGreaterThanOrEqual(0);
});

test('a draft’s rules are found, and its text stays text', async () => {
  const text = 'A zeppelin brings <img src=x onerror=alert(1)> nothing.';
  const draft = withOverlay({ rules: [{ id: 'airship', title: 'Airship', text, adjust: 'handLimit', to: 9 }] });
  const page = await openDraftAt(site, 'rules', { ...draft, title: 'Sky <b>fair</b>' });
  await page.locator('h1', { hasText: 'Sky' }).waitFor();
  await page.keyboard.press('/');
  await field(page).fill('zepelin');
  expect(await active(page).innerText()).toMatch(/Airship\s+Your draft: Sky <b>fair<\/b>.*<img src=x/s);
  expect(await page.getByRole('dialog').locator('img, b').count()).toBe(0);
  await page.keyboard.press('Enter');
  await page.waitForURL(/\/en\/rules\/\?draft=\w+#rule\.house\.airship$/);
});

test('a failure to load is told, and the next opening tries again', async () => {
  const page = await site.open('/en/drafts/', { allowErrors: /rules\.json/ });
  await page.waitForLoadState('networkidle');
  await page.route('**/search/rules.json', (route) => route.abort(), { times: 1 });
  await page.keyboard.press('/');
  await page.getByText('Search could not load.').waitFor();
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.keyboard.press('/');
  await page.getByRole('button', { name: '2:1 port' }).click();
  expect(await active(page).innerText()).toMatch(/harbor/i);
});
