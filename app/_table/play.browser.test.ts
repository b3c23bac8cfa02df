import { expect, test } from 'vitest';
import { changed, RAW, withOverlay } from '../../engine/rulebook/testing/books.ts';
import { openDraftAt } from '../_reference/testing/drafts.ts';
import { accessibilityFaults, sidewaysOverflow } from '../testing/checks.ts';
import { useSite } from '../testing/site.ts';
import { boardOf, button, lines, setUp, soon } from './testing/table-page.ts';

const site = useSite();
const ISLANDS = '/en/play/?scenario=treasure-islands&seats=planner,planner,planner&seed=1';
/** A game waits for these readers to start it. */
const PAUSED = { reducedMotion: 'reduce' };

const hurry = (page) => page.getByLabel('Speed').selectOption({ label: 'As fast as possible' });

test('one click seats a person against bots, who can also be left to play to a winner', async () => {
  const page = await site.open('/en/play/');
  await page.getByRole('link', { name: 'The Treasure Islands' }).click();
  await page.getByRole('region', { name: 'Scores' }).getByText('you', { exact: true }).waitFor();
  expect(await page.getByRole('region', { name: 'Scores' }).getByText('bot', { exact: true }).count()).toBe(3);
  await hurry(page);
  await setUp(page, 'Go on with this game', () => page.getByLabel('Red: played by').selectOption('Bot'));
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
  await setUp(page, 'Start a new game', async () => {
    expect(await page.getByLabel('Seed', { exact: true }).inputValue()).toBe(
      new URL(page.url()).searchParams.get('seed'),
    );
    await page.getByLabel('Seed', { exact: true }).fill('1');
  });
  await soon(() => boardOf(page)).toBe(dealt);

  await setUp(page, 'Start a new game', () => page.getByLabel('Players', { exact: true }).selectOption('4'));
  await soon(() => page.getByText('of 14 points').count()).toBe(4);

  await setUp(page, 'Start a new game', async () => {
    await page.getByText('Options', { exact: true }).click();
    await page.getByRole('spinbutton').first().fill('9');
    expect(await accessibilityFaults(page)).toEqual([]);
  });
  await soon(() => page.getByText('of 9 points').count()).toBe(4);
  // In another browser, the address deals the same game.
  const elsewhere = await site.open(`/en/play/${new URL(page.url()).search}`, PAUSED);
  await elsewhere.getByText('of 9 points').nth(3).waitFor();
  expect(await boardOf(elsewhere)).toBe(await boardOf(page));
});

test('hidden things show only when asked for', async () => {
  const page = await site.open(`${ISLANDS}&pace=fastest`);
  await page.getByTestId('winner').waitFor();
  while (await button(page, 'Show earlier turns').count()) await button(page, 'Show earlier turns').click();
  await page.getByRole('log').getByText('steals a card').first().waitFor();
  const secret = page.getByRole('log').getByText(/steals 1 \w+ from/);
  expect(await secret.count()).toBe(0);
  await page.getByLabel('Show hidden things').click();
  await secret.first().waitFor();
  await page.getByLabel('Show hidden things').click();
  await soon(() => secret.count()).toBe(0);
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
  const page = await site.open('/en/play/?scenario=base&with=cities-and-knights&seed=1&seats=planner', {
    width: 360,
    ...PAUSED,
  });
  const barbarians = page.getByRole('region', { name: 'Barbarians' });
  expect(await barbarians.innerText()).toContain('7 steps away. Strength 0 against defense 0');
  expect(await page.getByText('Science 0').count()).toBe(4);
  await hurry(page);
  await button(page, 'Play').click();
  await page.getByTestId('winner').waitFor();
  expect(await page.getByRole('log').innerText()).toContain('The event die shows');
  expect(await sidewaysOverflow(page)).toBe(0);
  expect(await accessibilityFaults(page)).toEqual([]);

  await setUp(page, 'Start a new game', () => page.getByLabel('With Cities & Knights').uncheck());
  await barbarians.waitFor({ state: 'detached' });
  expect(new URL(page.url()).searchParams.has('with')).toBe(false);
});

test('leaving the table frees its worker', async () => {
  const page = await site.open(ISLANDS);
  await lines(page).first().waitFor();
  await soon(() => page.workers().length).toBe(1);
  await page.getByRole('main').getByRole('link', { name: 'Rules', exact: true }).click();
  await page.locator('#differences').waitFor();
  await soon(() => page.workers().length).toBe(0);
});

async function watched(draft) {
  const page = await openDraftAt(site, 'play', draft);
  await hurry(page);
  await setUp(page, 'Go on with this game', () => page.getByLabel('Red: played by').selectOption('Bot'));
  return page;
}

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
  const page = await watched(draft());
  await page.getByRole('status').getByText(reason).waitFor({ timeout: 120_000 });
  expect(await button(page, 'Step').isDisabled()).toBe(true);
});

test('a win below the target names the rule that gave it', async () => {
  const rule = { id: 'early', title: 'An early lead', text: 'Win with 3.', adjust: 'won', to: 'seat.points >= 3' };
  const page = await watched(withOverlay({ rules: [rule] }));
  expect(await page.getByTestId('winner').innerText()).toContain('own rule: An early lead.');
});

test('an unknown scenario gets an explanation', async () => {
  const page = await site.open('/en/play/?scenario=atlantis', { allowErrors: /404/ });
  await page.getByText('There is no such scenario').waitFor();
  expect(await page.getByRole('link', { name: 'All scenarios' }).getAttribute('href')).toBe('/en/');
});
