import { describe, expect, test } from 'vitest';
import { entryFor } from '../../index.ts';
import { seeds, tally } from '../../testing/counts.ts';
import { position, RICH } from '../../testing/match.ts';
import {
  bankTrade,
  city,
  discard,
  endTurn,
  moveRobber,
  playCard,
  road,
  roll,
  settlement,
  steal,
} from '../../testing/moves.ts';
import { corners } from '../../testing/places.ts';
import { bundled, island } from '../../testing/scenarios.ts';

const C = corners('0,0');
const board = island({ '0,0': 'forest 5', '3,0': 'sea' });
const seven = (seats, more) => position(board, seats, { phase: 'roll', robber: '2,0', ...more }).play(roll(7));
const ore = (count) => ({ hand: { ore: count } });

describe('discarding', () => {
  test.each([
    [7, 0],
    [8, 4],
    [9, 4],
    [11, 5],
    [17, 8],
  ])('a hand of %i loses %i, once, to the bank', (held, lost) => {
    const match = seven([ore(held)]);
    if (lost > 0) match.play(discard({ ore: lost }));
    expect(match.decision.kind).toBe('rob');
    expect([match.each('handSize')[0], match.view.bank.ore]).toEqual([held - lost, 19 - held + lost]);
  });

  test('goes in any order, card by card or at once, and the robber waits for all of it', () => {
    const match = seven([ore(8), { hand: { wool: 5, grain: 4 } }, { hand: { brick: 10 } }], { turn: 1 });
    expect(match.decision).toEqual({ kind: 'discard', seats: [1, 2, 0], left: 4 });
    match
      .playAs(0, discard({ ore: 1 }))
      .playAs(2, discard({ brick: 5 }))
      .playAs(1, discard({ wool: 1, grain: 3 }));
    expect(match.refusal(moveRobber('0,0'), 1)).toBe('notYourDecision');
    expect(match.playAs(0, discard({ ore: 3 })).decision).toEqual({ kind: 'rob', seats: [1] });
    expect(match.each('hand')).toEqual([{ ore: 4 }, { wool: 4, grain: 1 }, { brick: 5 }]);
  });

  test('takes only cards that are held and owed, and a refused discard takes none', () => {
    const match = seven([{ hand: { ore: 7, wool: 1 } }, ore(7)]);
    expect(match.refusal(discard({ wool: 2, ore: 2 }))).toBe('cannotPay');
    expect(match.refusal(discard({ ore: 1 }), 1)).toBe('notYourDecision');
    expect(() => match.play(discard({ ore: 5 }))).toThrow();
    expect(match.each('handSize')).toEqual([8, 7, 0]);
  });

  test('does not count development cards', () => {
    expect(seven([{ ...ore(7), cards: ['knight', 'monopoly'] }]).decision.kind).toBe('rob');
  });

  test('follows the hand limit of the scenario', () => {
    expect(seven([ore(4), ore(5)], { options: { handLimit: 4 } }).decision).toEqual({
      kind: 'discard',
      seats: [1],
      left: 2,
    });
  });
});

describe('the robber', () => {
  test('must go to another land hex, empty ones and deserts included, on a roll that pays nobody', () => {
    const match = seven([{ cities: [C.N] }]);
    expect(match.each('handSize')).toEqual([0, 0, 0]);
    expect(['2,0', '3,0', '4,0'].map((hex) => match.refusal(moveRobber(hex)))).toEqual([
      'mustMove',
      'needsLand',
      'offBoard',
    ]);
    expect(match.game.legalMoves()).toHaveLength(35);
    expect(match.play(moveRobber('1,1')).view).toMatchObject({ board: { robber: '1,1' }, decision: { kind: 'main' } });
  });

  test.each(['0,0', '0,-1'])('on %s must take one card from one rival with a building there', (hex) => {
    const seats = [
      { settlements: [C.S], ...ore(1) },
      { cities: [C.N], hand: { wool: 3 } },
      { roads: ['0,-1,SE'], ...ore(1) },
    ];
    const match = seven(seats).play(moveRobber(hex));
    expect(match.game.legalMoves()).toEqual([steal(1)]);
    expect([steal(0), steal(2), endTurn, { type: 'pass' }].map((move) => match.refusal(move))).toEqual([
      'notAVictim',
      'notAVictim',
      'otherDecision',
      'mustChoose',
    ]);
    expect(match.play(steal(1)).each('hand')).toEqual([{ ore: 1, wool: 1 }, { wool: 2 }, { ore: 1 }]);
    expect(match.decision.kind).toBe('main');
  });

  test('takes each card of the hand with the same chance', () => {
    const seats = [{}, { settlements: [C.N], hand: { lumber: 1, ore: 3 } }];
    const taken = seeds(200).map((seed) =>
      Object.keys(seven(seats, { seed }).play(moveRobber('0,0'), steal(1)).each('hand')[0]),
    );
    // 50 are expected, with a standard deviation of 6.
    expect(Math.abs(tally(taken).lumber - 50)).toBeLessThan(20);
  });

  test('shows the card to thief and victim alone', () => {
    const entry = seven([{}, { settlements: [C.N], ...ore(1) }])
      .play(moveRobber('0,0'), steal(1))
      .log.at(-1);
    expect([0, 1, 2].map((viewer) => entryFor(entry, viewer).resource)).toEqual(['ore', 'ore', undefined]);
  });

  test('may pick an empty hand over a full one, and gets nothing', () => {
    const match = seven([{}, { settlements: [C.N] }, { settlements: [C.S], ...ore(2) }]).play(
      moveRobber('0,0'),
      steal(1),
    );
    expect([match.each('handSize'), match.decision.kind]).toEqual([[0, 0, 2], 'main']);
  });

  test('takes nothing from a rival with only development cards, and the turn goes on', () => {
    const match = seven([{}, { settlements: [C.N], cards: ['knight'] }]).play(moveRobber('0,0'));
    expect([match.each('handSize'), match.each('cardCount'), match.decision.kind]).toEqual([
      [0, 0, 0],
      [0, 1, 0],
      'main',
    ]);
  });

  test('hinders neither building nor a harbor', () => {
    const seats = [{ settlements: [C.N], roads: ['0,0,NE'], hand: RICH }];
    const match = position(board, seats, { robber: '0,0', harbors: { '0,0,NE': 'ore' } });
    match.play(road('0,0,E'), settlement(C.SE), city(C.N), bankTrade({ ore: 2 }, { wool: 1 }));
    expect(match.each('points')[0]).toBe(3);
  });

  test('out of play leaves a 7 its discards, and a knight its place in the army', () => {
    const match = position(bundled('base'), [{ ...ore(8), cards: ['knight'] }], {
      phase: 'roll',
      options: { robber: false },
    });
    match.play(roll(7), discard({ ore: 4 }), playCard('knight'));
    expect(match.view).toMatchObject({
      board: { robber: null },
      decision: { kind: 'main' },
      seats: [{ army: 1 }, {}, {}],
    });
  });
});
