import { expect, test } from 'vitest';
import { changed, RAW, withOverlay } from '../../engine/rulebook/testing/books.ts';
import { accessibilityFaults, sidewaysOverflow } from '../testing/checks.ts';
import { useSite } from '../testing/site.ts';
import { openLobby, openPrepared } from './moves/testing/seated.ts';
import { boardOf, button, lines, setUp, soon } from './testing/table-page.ts';

const site = useSite();
const ISLANDS = '/en/play/?scenario=treasure-islands&seats=planner,planner,planner&seed=1';
/** A game waits for these readers to start it. */
const PAUSED = { reducedMotion: 'reduce' };

const hurry = (page) => page.getByLabel('Speed').selectOption({ label: 'As fast as possible' });

async function unfoldLog(page) {
  const earlier = page.locator('button', { hasText: 'Show earlier turns' });
  while (await earlier.count()) await earlier.click();
}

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
  expect(await accessibilityFaults(page)).toEqual([]);

  await unfoldLog(page);
  const log = await page.getByRole('log').innerText();
  expect(log).toMatch(/^Starting pieces\s+Red places a settlement on the \w+ corner of [A-G]\d\./);
  expect(log).not.toMatch(RAW);
});

test('a game is stepped by keyboard, dealt again from its seed and anew from another, and frees its worker', async () => {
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

  await soon(() => page.workers().length).toBe(1);
  await page.getByRole('main').getByRole('link', { name: 'Rules', exact: true }).click();
  await page.locator('#differences').waitFor();
  await soon(() => page.workers().length).toBe(0);
});

test('the table fits a phone, passes axe in light and dark, and shows hidden things only when asked', async () => {
  const page = await site.open(`${ISLANDS}&pace=fastest`, { width: 360, hasTouch: true, ...PAUSED });
  const showHidden = page.getByLabel('Show hidden things');
  await showHidden.tap();
  await button(page, 'Step').tap();
  await lines(page).first().waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, 'Play').tap();
  await page.getByTestId('winner').waitFor();
  expect(await sidewaysOverflow(page)).toBe(0);
  expect(await accessibilityFaults(page)).toEqual([]);

  const log = page.locator('[role=log]');
  const secret = /steals 1 \w+ from/;
  await showHidden.tap();
  await unfoldLog(page);
  await soon(() => log.textContent()).toContain('steals a card');
  expect(await log.textContent()).not.toMatch(secret);
  await showHidden.tap();
  await soon(() => log.textContent()).toMatch(secret);
});

test('Cities & Knights is played to a winner, with its barbarians and improvements in sight', async () => {
  const page = await site.open('/en/play/?scenario=base&with=cities-and-knights&seed=1&seats=planner&pace=fastest', {
    width: 360,
    ...PAUSED,
  });
  const barbarians = page.getByRole('region', { name: 'Barbarians' });
  expect(await barbarians.innerText()).toContain('7 steps away. Strength 0 against defense 0');
  expect(await page.getByText('Science 0').count()).toBe(4);
  await button(page, 'Play').click();
  await page.getByTestId('winner').waitFor();
  expect(await page.getByRole('log').innerText()).toContain('The event die shows');
  expect(await sidewaysOverflow(page)).toBe(0);
  expect(await accessibilityFaults(page)).toEqual([]);

  await setUp(page, 'Start a new game', () => page.getByLabel('With Cities & Knights').uncheck());
  await barbarians.waitFor({ state: 'detached' });
  expect(new URL(page.url()).searchParams.has('with')).toBe(false);
});

const tax = { id: 'tax', title: 'The tax', text: 'Pay.', when: 'rolled', do: [{ pick: '1 / (roll - roll)' }] };
const full = { id: 'full', text: 'No.', forbid: 'build', if: 'seat == seat(1)' };
const early = { id: 'early', title: 'An early lead', text: 'Win with 3.', adjust: 'won', to: 'seat.points >= 3' };
const endless = changed('base', (scenario) => Object.assign(scenario, { settings: { victoryPoints: 99 } }));

test('a game that stops, or is won below the target, says why', async () => {
  const page = await openLobby(site);
  async function watch(scenario) {
    await openPrepared(page, { scenario }, ['planner', 'planner', 'planner']);
    await button(page, 'Play').click();
  }
  for (const [scenario, reason] of [
    [withOverlay({ rules: [tax] }), 'The game stops: the rule “The tax” divided by zero.'],
    [endless, 'Nobody has won after 1,000 turns.'],
    [withOverlay({ rules: [full] }), 'The game stops: Blue has no place left for a starting building.'],
  ]) {
    await watch(scenario);
    await page.getByRole('status').getByText(reason).waitFor({ timeout: 120_000 });
    expect(await button(page, 'Step').isDisabled()).toBe(true);
  }
  await watch(withOverlay({ rules: [early] }));
  expect(await page.getByTestId('winner').innerText()).toContain('own rule: An early lead.');
});

test('an unknown scenario gets an explanation', async () => {
  const page = await site.open('/en/play/?scenario=atlantis', { allowErrors: /404/ });
  await page.getByText('There is no such scenario').waitFor();
  expect(await page.getByRole('link', { name: 'All scenarios' }).getAttribute('href')).toBe('/en/');
});
