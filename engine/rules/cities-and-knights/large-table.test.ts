import { describe, expect, test } from 'vitest';
import { AFTER_AN_ATTACK, asked, idle, onBareLand, ready } from '../../testing/knightly.ts';
import { dealt, RICH } from '../../testing/match.ts';
import {
  activate,
  bankTrade,
  buyCard,
  chase,
  choose,
  city,
  dice,
  endTurn,
  exchange,
  improve,
  knight,
  moveKnight,
  moveRobber,
  offer,
  playCard,
  promote,
  road,
  settlement,
  wall,
} from '../../testing/moves.ts';
import { LINE, Z } from '../../testing/places.ts';
import { bundled } from '../../testing/scenarios.ts';

const seat = {
  cities: [Z[0]],
  roads: LINE.slice(0, 4),
  knights: [ready(Z[4]), idle(Z[3], 2)],
  hand: { ...RICH, paper: 1 },
  cards: ['commercialHarbor', 'alchemist'],
};
const ROBBER_NEAR = { ...AFTER_AN_ATTACK, robber: '0,0', players: 5 };

test.each([5, 6])('with %i players the bank grows, and the decks, the barbarians and the target do not', (players) => {
  expect(dealt(bundled('base'), { players, with: ['cities-and-knights'] }).view).toMatchObject({
    bank: { lumber: 24, brick: 24, wool: 24, grain: 24, ore: 24, paper: 18, cloth: 18, coin: 18 },
    knightly: { progressDecks: { science: 18, trade: 18, politics: 18 }, barbarians: { steps: 7 } },
    victoryPoints: 13,
    deckSize: 0,
  });
});

describe('the special building phase', () => {
  const builder = () => onBareLand([{}, seat], ROBBER_NEAR).play(endTurn);

  test('allows all building, improving, activating and promoting', () => {
    const match = builder().play(road(LINE[4]), settlement(Z[2]), city(Z[2]), knight(Z[1]), wall(Z[0]));
    match.play(improve('science'), activate(Z[1]), promote(Z[1]));
    expect([match.at(Z[1]), asked(match)]).toMatchObject([{ strength: 2, active: true }, ['specialBuilding', 1]]);
  });

  test('allows no trade, action of a knight or progress card', () => {
    const moves = [
      bankTrade({ ore: 4 }, { coin: 1 }),
      moveKnight(Z[4], Z[1]),
      chase(Z[4]),
      playCard('commercialHarbor'),
    ];
    for (const move of moves) expect(builder().refusal(move)).toBe('onlyBuilding');
  });

  test('has no development card to sell', () => {
    expect(builder().refusal(buyCard())).toBe('notInPlay');
  });

  test("activates a knight in time for its owner's next turn", () => {
    expect(builder().play(activate(Z[3])).passTo(1).play(dice(1, 1)).refusal(moveKnight(Z[3], Z[1]))).toBeNull();
  });

  test("does not inherit the roller's Crane", () => {
    const match = onBareLand([{ cities: [Z[8]], cards: ['crane'] }, seat], ROBBER_NEAR).play(
      playCard('crane'),
      endTurn,
    );
    expect(match.refusal(improve('trade'))).toBe('cannotPay');
  });
});

describe('the paired player', () => {
  const paired = (second = seat) =>
    onBareLand([{ hand: { coin: 1 } }, {}, {}, second], {
      ...ROBBER_NEAR,
      options: { betweenTurns: 'pairedPlayers' },
    }).play(endTurn);

  test('does all that follows a roll, but trade with players', () => {
    const match = paired().play(
      knight(Z[1]),
      improve('science'),
      bankTrade({ ore: 4 }, { coin: 1 }),
      chase(Z[4]),
      moveRobber('3,0'),
    );
    expect(asked(match)).toEqual(['pairedPlayers', 3]);
    expect([match.refusal(offer({ ore: 1 }, { coin: 1 })), match.refusal(playCard('alchemist'))]).toEqual([
      'onlyBankTrades',
      'alreadyRolled',
    ]);
  });

  test('may use a Commercial Harbor', () => {
    const match = paired().play(playCard('commercialHarbor'), exchange(0, 'ore'), choose('coin'));
    expect(match.each('hand')[0]).toEqual({ ore: 1 });
  });

  test('activates a knight for their next turn, not for this one', () => {
    const match = paired().play(activate(Z[3]));
    expect(match.refusal(moveKnight(Z[3], Z[1]))).toBe('knightNotReady');
    expect(match.passTo(3).play(dice(1, 1)).refusal(moveKnight(Z[3], Z[1]))).toBeNull();
  });
});
