import { describe, expect, test } from 'vitest';
import { seeds, tally } from '../../testing/counts.ts';
import { position, RICH } from '../../testing/match.ts';
import { bankTrade, buyCard, endTurn, moveRobber, offer, road, roll, settlement } from '../../testing/moves.ts';
import { corners } from '../../testing/places.ts';
import { island } from '../../testing/scenarios.ts';

const C = corners('0,0');
const home = { settlements: [C.N], roads: ['0,0,NE'], hand: RICH };

test('a turn is one roll, then the rest, and passes to the left', () => {
  const match = position(island(), [], { turn: 2, phase: 'roll' });
  expect(match.game.legalMoves()).toEqual([{ type: 'roll' }]);
  expect(match.refusal(roll(5), 0)).toBe('notYourDecision');
  expect(match.play(roll(5)).refusal(roll(5))).toBe('alreadyRolled');
  expect(match.play(endTurn).view).toMatchObject({ turn: 0, turnNumber: 2, decision: { kind: 'roll' } });
});

test.each([road('0,0,E'), buyCard(), bankTrade({ ore: 4 }, { wool: 1 }), offer({ ore: 1 }, { wool: 1 }), endTurn])(
  '$type waits until the roll is made and resolved',
  (move) => {
    const match = position(island(), [home], { phase: 'roll', options: { handLimit: 99 } });
    expect(match.refusal(move)).toBe('rollFirst');
    expect(match.play(roll(7)).refusal(move)).toBe('otherDecision');
    expect(match.play(moveRobber('2,0')).refusal(move)).toBeNull();
  },
);

test('trading and building may be mixed', () => {
  const match = position(island(), [home]).play(road('0,0,E'), bankTrade({ ore: 4 }, { wool: 1 }), settlement(C.SE));
  expect(match.each('hand')[0]).toEqual({ lumber: 4, brick: 4, wool: 6, grain: 5, ore: 2 });
});

test.each([road('0,0,E'), buyCard()])("by the beginners' rule, $type ends the turn's trading", (move) => {
  const match = position(island(), [home], { options: { tradeAfterBuilding: false } });
  const trade = bankTrade({ grain: 4 }, { wool: 1 });
  match.play(bankTrade({ ore: 4 }, { wool: 1 }), move);
  expect([match.refusal(trade), match.refusal(offer({ ore: 1 }, { wool: 1 }))]).toEqual([
    'tradingClosed',
    'tradingClosed',
  ]);
  expect(match.passTo(0).play(roll(2)).refusal(trade)).toBeNull();
});

test('others see how many cards a player holds, but not which', () => {
  const { game } = position(island(), [{ hand: { ore: 12 }, cards: ['knight'] }]);
  expect(game.view(0).seats[0]).toMatchObject({ hand: { ore: 12 }, cards: ['knight'] });
  const seen = game.view(1).seats[0];
  expect([seen.handSize, seen.cardCount, seen.hand, seen.cards]).toEqual([12, 1, undefined, undefined]);
});

describe('the dice', () => {
  function rolls(count, options) {
    const match = position(island(), [], { phase: 'roll', options: { robber: false, ...options } });
    for (const _ of seeds(count)) match.play({ type: 'roll' }, endTurn);
    return match.log.flatMap(({ dice }) => dice?.join() ?? []);
  }

  test('fall each of 36 ways about equally often', () => {
    const counts = Object.values(tally(rolls(3600)));
    expect(counts).toHaveLength(36);
    // Chi-squared with 35 degrees of freedom passes 67 once in a thousand times.
    expect(counts.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0)).toBeLessThan(67);
  });

  test('as a deck give every roll once, then again in a new order', () => {
    const all = rolls(72, { dice: 'deck' });
    const [first, second] = [all.slice(0, 36), all.slice(36)];
    expect([new Set(first).size, new Set(second).size]).toEqual([36, 36]);
    expect(second).not.toEqual(first);
  });

  test('as a deck cannot be told to repeat a roll', () => {
    const match = position(island(), [], { phase: 'roll', options: { dice: 'deck' } }).play(roll(2), endTurn);
    expect([match.refusal(roll(2)), match.refusal(roll(3))]).toEqual(['impossibleOutcome', null]);
  });
});
