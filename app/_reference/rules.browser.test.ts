import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { accessibilityFaults, sidewaysOverflow } from '../testing/checks.ts';
import { useSite } from '../testing/site.ts';
import { inSight, openRules } from './testing/reading.ts';

const site = useSite();
const ISLANDS = '/en/rules/treasure-islands/';
const SOON = { timeout: 15_000 };

test('without JavaScript, a phone reaches the rules, a larger board, another table and its aid', async () => {
  const page = await site.open('/en/rules/', { javaScriptEnabled: false, width: 360 });
  await page.getByRole('link', { name: 'The Treasure Islands' }).click();
  await page.getByText('14 points win with 4 players.').waitFor();
  expect(await page.locator('#board').innerText()).toContain('Our own board');
  await page.getByLabel('Enlarge the board').check();
  const label = await page
    .getByRole('img', { name: /^The board of/ })
    .getByText('B3')
    .boundingBox();
  expect(label.height).toBeGreaterThan(12);
  expect(await sidewaysOverflow(page)).toBe(0);

  await page.locator('noscript summary').click();
  await page.getByRole('link', { name: '3 players, with Seafarers', exact: true }).click();
  await page.getByText('15 points win with 3 players.').waitFor();
  await page.getByRole('link', { name: 'Player aid' }).click();
  expect(await page.locator('main').innerText()).toContain('You win with 15 points');
  expect(await page.locator('#board').isVisible()).toBe(false);
});

test('the table and its options rewrite the page, and a copied link opens it at the rule', async () => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await openRules(site, ISLANDS, { width: 360, permissions });
  let workers = 0;
  page.on('worker', () => workers++);
  await page.getByRole('radio', { name: '4' }).press('ArrowLeft');
  await page.getByText('15 points win with 3 players.').waitFor();
  await page.getByLabel('With Cities & Knights').check();
  await page.locator('#barbarians').waitFor();
  await page.locator('#this-table').getByText('Options').click();
  await page.getByRole('spinbutton', { name: 'Points to win' }).waitFor();
  expect(workers).toBe(0);
  await page.getByRole('spinbutton', { name: 'Points to win' }).fill('12');
  await page.getByText('12 points win with 3 players.').waitFor();

  await page.locator('[data-copy=barbarians]').click();
  await page.getByText('Link copied.').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(site.url(`${ISLANDS}?players=3&with=cities-and-knights&victoryPoints=12#barbarians`));
  await page.goto('about:blank');
  await page.goto(link);
  await expect.poll(() => inSight(page, 'barbarians'), SOON).toBe(true);
  expect(await page.locator('#this-table').innerText()).toContain('12 points win with 3 players.');
});

test('an option that does not fit is named, and can be reset', async () => {
  const page = await openRules(site, '/es/rules/four-islands/?victoryPoints=0', { width: 360, colorScheme: 'dark' });
  const alert = page.locator('main').getByRole('alert');
  expect(await alert.innerText()).toMatch(/opciones normales.*número entero/s);
  await page.locator('#this-table summary').click();
  await page.getByRole('spinbutton').first().waitFor();
  expect([await sidewaysOverflow(page), await accessibilityFaults(page)]).toEqual([0, []]);
  await page.getByRole('button', { name: 'Restablecer las opciones' }).click();
  await alert.waitFor({ state: 'detached' });
  expect(new URL(page.url()).search).toBe('');
});

test('links lead to their rule: from a copy, a replaced rule, the contents, the aid and another page', async () => {
  const page = await site.open('/en/rules/desert-dragons/3/#rob', { width: 360, height: 700 });
  await page.waitForURL(/desert-dragons\/\?players=3#rob$/);
  const arrivesAt = (anchor) => expect.poll(() => inSight(page, anchor), SOON).toBe(true);
  await arrivesAt('rob');
  expect(await page.locator('#rob s').innerText()).toContain('move the robber');
  const replacement = page.locator('#rob a[href^="#rule."]').first();
  await replacement.click();
  await arrivesAt((await replacement.getAttribute('href')).slice(1));

  await page.getByRole('link', { name: 'Player aid' }).click();
  await page.getByRole('heading', { name: 'On a 7' }).waitFor();
  await page.getByRole('button', { name: 'Contents' }).click();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole('navigation', { name: 'Contents' }).getByRole('link', { name: 'Trade' }).click();
  await arrivesAt('trade');

  const folded = await page.locator('#ships details li[id]').first().getAttribute('id');
  await page.goto(`${page.url().split('#')[0]}#${folded}`);
  await arrivesAt(folded);
  await page.getByRole('link', { name: 'Guide', exact: true }).click();
  await page.waitForURL(/guide/);
  await page.goBack();
  await arrivesAt(folded);
});

test('a rule of an expansion opens the table that plays by it', async () => {
  const page = await openRules(site, '/en/rules/base/?players=5#barbarians');
  await expect.poll(() => inSight(page, 'barbarians'), SOON).toBe(true);
  expect(new URL(page.url()).search).toBe('?players=5&with=cities-and-knights');
});

test('a rules page loads under 200 kB of compressed script, and no engine', async () => {
  const page = await site.blank();
  const scripts = new Set();
  page.on('request', (request) => request.url().endsWith('.js') && scripts.add(request.url()));
  await page.goto(site.url(`${ISLANDS}?players=3`), { waitUntil: 'networkidle' });
  await page.getByText('15 points win with 3 players.').waitFor();
  await page.getByLabel('With Cities & Knights').check();
  await page.locator('#barbarians').waitFor();
  const sources = await Promise.all([...scripts].map(async (url) => (await fetch(url)).text()));
  const size = sources.reduce((sum, source) => sum + gzipSync(source).length, 0);
  expect(size).toBeGreaterThan(50_000);
  expect(size).toBeLessThan(200_000);
  expect(sources.join().match(/MonacoEnvironment|planner|legalMoves/)).toBeNull();
  expect(page.workers()).toEqual([]);
});
