import { expect, test } from 'vitest';
import { bundled } from '../../../engine/testing/scenarios.ts';
import { accessibilityFaults, sidewaysOverflow } from '../../testing/checks.ts';
import { useSite } from '../../testing/site.ts';
import { openLobby, Seated } from './testing/seated.ts';

const site = useSite();
const scenario = bundled('base');

const RED = { cities: ['0,0,N'], settlements: ['-1,1,N'], roads: ['0,0,NE', '0,0,E', '0,0,SE', '1,0,NW', '0,1,NE'] };
const BLUE = { cities: ['1,1,S'], roads: ['0,1,E', '1,1,SW'] };
const KNIGHTLY_TURN = {
  scenario,
  with: ['cities-and-knights'],
  position: {
    phase: 'roll',
    robber: '0,0',
    barbarians: { attacks: 1 },
    seats: [
      {
        ...RED,
        hand: { lumber: 1, brick: 3, wool: 3, grain: 2, ore: 2, paper: 6, cloth: 6, coin: 5 },
        cards: ['masterMerchant', 'alchemist'],
        knights: [{ at: '0,1,N', strength: 2, active: true }],
        improvements: { science: 3 },
      },
      { ...BLUE, hand: { grain: 2, coin: 2 }, defenderPoints: 7, knights: [{ at: '1,0,S' }] },
      {},
    ],
  },
  moves: [{ seat: 0, move: { type: 'roll', dice: [3, 4], event: 'ship' } }],
};

/** Where a place would be marked, though it is not. */
async function middleOf(seated, place) {
  await seated.button('Ask about any place').click();
  const { x, y, width, height } = await seated.place(place).boundingBox();
  await seated.button('Ask about any place').click();
  return [x + width / 2, y + height / 2];
}

test('a turn of Cities & Knights, from a discard of commodities on', async () => {
  const page = await openLobby(site);
  const seated = await Seated.at(page, KNIGHTLY_TURN, ['person', 'random', 'random']);
  const { dialog, panel } = seated;
  const held = (name) =>
    panel
      .getByRole('listitem')
      .filter({ has: page.getByRole('img', { name, exact: true }) })
      .innerText();

  await dialog.getByRole('heading', { name: 'Discard 14 cards.' }).waitFor();
  await seated.addCards({ cloth: 7, coin: 5, paper: 2 });
  expect(await dialog.getByRole('status').innerText()).toBe('13 of 14 chosen');
  expect(await seated.button('Discard').isDisabled()).toBe(true);
  expect(await accessibilityFaults(page)).toEqual([]);
  await seated.addCards({ lumber: 1 });
  await seated.button('Discard').click();
  await seated.follow({ type: 'discard', cards: { lumber: 1, paper: 2, cloth: 6, coin: 5 } });
  expect(await Promise.all(['Paper', 'Cloth', 'Coin'].map(held))).toEqual(['4', '0', '0']);

  expect(await seated.lit()).toHaveLength(18);
  await seated.make({ type: 'moveRobber', to: '-2,0' });
  await seated.make({ type: 'improve', track: 'science' });
  expect(await seated.lit()).toEqual(['0,0,N']);
  await seated.make({ type: 'choose', choice: '0,0,N' });
  await seated.make({ type: 'build', piece: 'wall', at: '0,0,N' });
  await seated.make({ type: 'build', piece: 'knight', at: '1,0,N' });
  await seated.make({ type: 'activate', at: '1,0,N' });
  await seated.make({ type: 'promote', at: '1,0,N' });

  await page.mouse.click(...(await middleOf(seated, '1,0,N')));
  await seated.button('Move the knight').click({ force: true });
  await expect
    .poll(() => panel.getByRole('alert').innerText(), { timeout: 10_000 })
    .toMatch(/was not activated this turn\.\s+Rule: When a knight can act/);
  expect(await accessibilityFaults(page)).toEqual([]);
  await seated.make({ type: 'moveKnight', from: '0,1,N', to: '1,0,S' });

  await seated.make({ type: 'playCard', card: 'masterMerchant' });
  await seated.make({ type: 'choose', choice: 1 });
  await dialog.getByRole('heading', { name: 'Take 2 cards from Blue.' }).waitFor();
  await seated.addCards({ coin: 2 });
  await seated.button('Confirm').click();
  await seated.follow({ type: 'choose', choice: 'coin' }, { type: 'choose', choice: 'coin' });
  expect(await held('Coin')).toBe('2');

  await panel.getByRole('button', { name: 'Your cards' }).click();
  await seated.button('Play Alchemist').click({ force: true });
  expect(await dialog.getByRole('alert').innerText()).toContain('The dice have already been rolled.');
  await page.keyboard.press('Escape');
  await seated.make({ type: 'endTurn' });
  await seated.expectSaved();
});

const HAND = { lumber: 2, brick: 2, wool: 5, grain: 1 };
const PLAIN_TURN = { scenario, position: { seats: [{ ...RED, hand: HAND }, { ...BLUE, hand: { ore: 1 } }, {}] } };

test('a refusal names its rule, and the link opens it on this table’s page', async () => {
  const page = await openLobby(site);
  const seated = await Seated.at(page, PLAIN_TURN, ['person', 'random', 'random']);
  const alert = seated.panel.getByRole('alert');
  await seated.button('City').click({ force: true });
  await alert.getByText('The player does not have the cards. Missing: 1 grain and 3 ore.').waitFor();

  await seated.button('Settlement').click();
  expect(await seated.lit()).toEqual(['0,1,N', '1,0,N', '1,0,S']);
  await page.mouse.click(...(await middleOf(seated, '1,-1,S')));
  await alert.getByText('Another building is only one edge away.').waitFor();
  const [rules] = await Promise.all([
    page.context().waitForEvent('page'),
    alert.getByRole('link', { name: 'Rule: The distance rule' }).click(),
  ]);
  await rules.locator('#distance-rule[data-visited]').waitFor();
  expect(rules.url()).toBe(site.url('/en/rules/base/?players=3#distance-rule'));
});

test('keys alone build a road, and ask why a place is refused', async () => {
  const page = await openLobby(site);
  const seated = await Seated.at(page, PLAIN_TURN, ['person', 'random', 'random']);
  const focusedPlace = () => page.locator('[data-place]:focus').getAttribute('data-place');
  await seated.button('Settlement').press('Enter');
  await seated.button('Ask about any place').press('Enter');
  await focusedPlace();
  await page.keyboard.press('Home');
  await page.keyboard.press('Enter');
  await seated.panel.getByRole('alert').getByText('It must connect').waitFor();
  await page.keyboard.press('Escape');

  await seated.button('Road').press('Enter');
  const first = await focusedPlace();
  await page.keyboard.press('PageDown');
  const at = await focusedPlace();
  expect(at).not.toBe(first);
  await page.keyboard.press('Enter');
  await seated.follow({ type: 'build', piece: 'road', at });
  await page.locator('[data-question]:focus').waitFor();
  await seated.expectSaved();
});

test('a person accepts a bot’s offer, or answers it with another', async () => {
  const moves = [{ seat: 1, move: { type: 'offerTrade', give: { ore: 1 }, get: { wool: 2 }, to: 0 } }];
  const prepared = { scenario, position: { ...PLAIN_TURN.position, turn: 1 }, moves };
  const seated = await Seated.at(await openLobby(site), prepared, ['person', 'planner', 'planner']);
  await seated.panel.getByText('Blue offers you 1 ore for 2 wool.').waitFor();
  await seated.make({ type: 'acceptTrade' });
  await seated.expectSaved();

  const again = await Seated.at(seated.page, prepared, ['person', 'planner', 'planner']);
  await again.button('Counter-offer').click();
  await again.addCards({ lumber: 1 }, again.dialog.getByRole('group', { name: 'You give' }));
  await again.button('Ask Blue', again.dialog).click();
  await again.follow({ type: 'offerTrade', give: { lumber: 1, wool: 2 }, get: { ore: 1 }, to: 1 });
  await again.expectSaved();
});

test('on a phone, a tap is confirmed, and two people trade', async () => {
  const page = await openLobby(site, { width: 360, height: 740, hasTouch: true, isMobile: true, colorScheme: 'dark' });
  const seated = await Seated.at(page, PLAIN_TURN, ['person', 'person', 'random']);
  await seated.button('Settlement').tap();
  await seated.place('1,0,N').tap();
  await seated.button('Build a settlement here').tap();
  await seated.follow({ type: 'build', piece: 'settlement', at: '1,0,N' });

  await seated.make({ type: 'offerTrade', give: { wool: 2 }, get: { ore: 2 }, to: 1 });
  await seated.panel.getByText('Red offers you 2 wool for 2 ore.').waitFor();
  await seated.button('Accept').tap({ force: true });
  await seated.panel.getByRole('alert').getByText('does not have the cards').waitFor();
  await seated.make({ type: 'declineTrade' });
  await seated.panel.getByText('Your offer was declined.').waitFor();
  await seated.make({ type: 'offerTrade', give: { lumber: 1 }, get: { ore: 1 } });
  await seated.make({ type: 'acceptTrade' });
  await seated.panel.getByText('Blue accepted your offer.').waitFor();

  await seated.button('Trade').tap();
  await seated.dialog.getByRole('button', { name: /^Wool \d:1 have 4$/ }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await sidewaysOverflow(page)).toBe(0);
  await seated.dialog.getByRole('tab', { name: 'Players' }).tap();
  await seated.expectSaved();
});
