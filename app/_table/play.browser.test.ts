import { expect, test } from 'vitest';
import { changed, RAW, withOverlay } from '../../engine/rulebook/testing/books.ts';
import { openDraftAt } from '../_reference/testing/drafts.ts';
import { accessibilityFaults, sidewaysOverflow } from '../testing/checks.ts';
import { useSite } from '../testing/site.ts';

const site = useSite();
const ISLANDS = '/en/play/?scenario=treasure-islands&players=3&seed=1';
/** A game waits for these readers to start it. */
const PAUSED = { reducedMotion: 'reduce' };

const button = (page, name) => page.getByRole('button', { name, exact: true });
const hurry = (page) => page.getByLabel('Speed').selectOption({ label: 'As fast as possible' });
const lines = (page) => page.getByRole('log').getByRole('listitem');
const boardOf = (page) => page.getByRole('img', { name: 'The board' }).innerHTML();

test('one click deals a board, and bots play it to a winner', async () => {
  const page = await site.open('/en/play/');
  await page.getByRole('link', { name: 'The Treasure Islands' }).click();
  await lines(page).first().waitFor();
  await hurry(page);
  const banner = await page.getByTestId('winner').innerText();
  const [, winner, points] = banner.match(/(\w+) wins the game!\s+With (\d+) points/);
  expect(Number(points)).toBeGreaterThanOrEqual(14);
  const card = page.getByRole('region', { name: 'Scores' }).getByRole('listitem').filter({ hasText: 'Winner' });
  expect(await card.innerText()).toMatch(new RegExp(`^${winner}\\s+Winner\\s+${points} of 14 points`));

  while (await button(page, 'Show earlier turns').count()) await button(page, 'Show earlier turns').click();
  const log = await page.getByRole('log').innerText();
  expect(log).toMatch(/^Starting pieces\s+Red places a settlement on the \w+ corner of [A-G]\d\./);
  expect(log).not.toMatch(RAW);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('a game is stepped by keyboard, dealt again from its seed, and anew from another', async () => {
  const page = await site.open(ISLANDS, PAUSED);
  await page.getByText('Nothing has happened yet.').waitFor();
  expect(await page.getByText('of 15 points').count()).toBe(3);
  const dealt = await boardOf(page);

  await button(page, 'Step').press('Enter');
  await lines(page).first().waitFor();
  const told = await lines(page).allInnerTexts();
  expect(told).toEqual([expect.stringMatching(/^Red places a settlement/)]);
  expect(await page.locator('p[aria-live=polite]').textContent()).toBe(told[0]);

  await button(page, 'New deal').click();
  await page.getByText('Nothing has happened yet.').waitFor();
  expect(await boardOf(page)).not.toBe(dealt);
  expect(new URL(page.url()).searchParams.get('seed')).toBe(await page.getByLabel('Seed').inputValue());
  await page.getByLabel('Seed').fill('1');
  await page.getByLabel('Seed').press('Enter');
  await expect.poll(() => boardOf(page)).toBe(dealt);

  await page.getByLabel('Players').selectOption('4');
  await expect.poll(() => page.getByText('of 14 points').count()).toBe(4);
});

test('hidden things show only when asked for', async () => {
  const page = await site.open(ISLANDS);
  await page.getByLabel('Bots').selectOption('random');
  await page.getByLabel('Speed').selectOption('fast');
  await page.getByRole('log').getByText('steals a card').first().waitFor({ timeout: 60_000 });
  await button(page, 'Pause').click();
  const secret = page.getByRole('log').getByText(/steals 1 \w+ from/);
  expect(await secret.count()).toBe(0);
  await page.getByLabel('Show hidden things').check();
  await secret.first().waitFor();
  await page.getByLabel('Show hidden things').uncheck();
  await expect.poll(() => secret.count()).toBe(0);
});

test.each(['light', 'dark'])('the table fits a phone and passes axe, in %s', async (colorScheme) => {
  const page = await site.open(ISLANDS, { width: 360, hasTouch: true, colorScheme, ...PAUSED });
  await page.getByLabel('Show hidden things').tap();
  await button(page, 'Step').tap();
  await lines(page).first().waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await hurry(page);
  await button(page, 'Play').tap();
  await page.getByTestId('winner').waitFor();
  expect(await sidewaysOverflow(page)).toBe(0);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('Cities & Knights is played to a winner, with its barbarians and improvements in sight', async () => {
  const page = await site.open('/en/play/?scenario=base&with=cities-and-knights&seed=1', { width: 360, ...PAUSED });
  const barbarians = page.getByRole('region', { name: 'Barbarians' });
  expect(await barbarians.innerText()).toContain('7 steps away. Strength 0 against defense 0');
  expect(await page.getByText('Science 0').count()).toBe(4);
  await hurry(page);
  await button(page, 'Play').click();
  await page.getByTestId('winner').waitFor();
  expect(await page.getByRole('log').innerText()).toContain('The event die shows');
  expect(await sidewaysOverflow(page)).toBe(0);
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.getByLabel('With Cities & Knights').uncheck();
  await barbarians.waitFor({ state: 'detached' });
  expect(new URL(page.url()).searchParams.has('with')).toBe(false);
});

test('leaving the table frees its worker', async () => {
  const page = await site.open(ISLANDS);
  await lines(page).first().waitFor();
  await expect.poll(() => page.workers().length, { timeout: 10_000 }).toBe(1);
  await page.getByRole('main').getByRole('link', { name: 'Rules', exact: true }).click();
  await page.locator('#differences').waitFor();
  await expect.poll(() => page.workers().length, { timeout: 10_000 }).toBe(0);
});

const tax = { id: 'tax', title: 'The tax', text: 'Pay.', when: 'rolled', do: [{ pick: '1 / (roll - roll)' }] };

test.each([
  ['a faulty rule', () => withOverlay({ rules: [tax] }), 'The game stops: the rule “The tax” divided by zero.'],
  [
    'a target out of reach',
    () => changed('base', (scenario) => Object.assign(scenario, { settings: { victoryPoints: 99 } })),
    'Nobody has won after 1,000 turns.',
  ],
  [
    'no room to found',
    () => withOverlay({ rules: [{ id: 'full', text: 'No.', forbid: 'build', if: 'seat == seat(1)' }] }),
    'The game stops: Blue has no place left for a starting building.',
  ],
])('a game that stops for %s says why', async (_, draft, reason) => {
  const page = await openDraftAt(site, 'play', draft());
  await hurry(page);
  await page.getByRole('status').getByText(reason).waitFor({ timeout: 120_000 });
  expect(await button(page, 'Step').isDisabled()).toBe(true);
});

test('a win below the target names the rule that gave it', async () => {
  const rule = { id: 'early', title: 'An early lead', text: 'Win with 3.', adjust: 'won', to: 'seat.points >= 3' };
  const page = await openDraftAt(site, 'play', withOverlay({ rules: [rule] }));
  await hurry(page);
  expect(await page.getByTestId('winner').innerText()).toContain('own rule: An early lead.');
});

test('an unknown scenario gets an explanation', async () => {
  const page = await site.open('/en/play/?scenario=atlantis', { allowErrors: /404/ });
  await page.getByText('There is no such scenario').waitFor();
  expect(await page.getByRole('link', { name: 'All scenarios' }).getAttribute('href')).toBe('/en/');
});
