import { describe, expect, test } from 'vitest';
import { tally } from '../../testing/counts.ts';
import { asked, BEFORE_ROLL, idle, onBareLand, ready, realm, SHIP_IS_NEAR } from '../../testing/knightly.ts';
import { position, RICH } from '../../testing/match.ts';
import {
  accept,
  activate,
  bankTrade,
  choose,
  dice,
  discard,
  improve,
  moveKnight,
  moveRobber,
  offer,
  pass,
  pick,
  playCard,
  promote,
  steal,
  wall,
} from '../../testing/moves.ts';
import { corners, LINE, Z } from '../../testing/places.ts';

const forest = realm({ '0,0': 'forest 8' });
const EIGHT = dice(4, 4);
const SEVEN = dice(3, 4);

describe('the dice', () => {
  test('are three, and the event die shows a ship half the time and each gate a sixth', () => {
    const match = onBareLand([], BEFORE_ROLL);
    while (match.entries('rolled').length < 600) match.play(match.game.legalMoves()[0]);
    const faces = tally(match.entries('rolled').map(({ event }) => event));
    // Four standard deviations round 300 and 100.
    expect(Math.abs(faces.ship - 300)).toBeLessThan(49);
    for (const gate of ['science', 'trade', 'politics']) expect(Math.abs(faces[gate] - 100)).toBeLessThan(37);
  });

  test('resolve in order: the event with its discards, production, the Aqueduct, then actions', () => {
    const seats = [
      { improvements: { science: 3 } },
      { settlements: [Z[5]], improvements: { trade: 5 }, cards: ['spy', 'spy', 'crane', 'crane'] },
    ];
    const match = position(forest, seats, BEFORE_ROLL).play(EIGHT);
    expect([asked(match), match.each('hand')[1]]).toEqual([['discardProgress', 1], {}]);
    expect([asked(match.play(choose('spy'))), match.each('hand')[1]]).toEqual([['pick', 0], { lumber: 1 }]);
    expect(asked(match.play(pick({ ore: 1 })))).toEqual(['main', 0]);
  });

  const busy = {
    cities: [Z[0]],
    roads: LINE.slice(0, 4),
    knights: [ready(Z[1]), idle(Z[2])],
    hand: { ...RICH, paper: 1 },
    cards: ['crane'],
  };
  const actions = [
    wall(Z[0]),
    moveKnight(Z[1], Z[3]),
    bankTrade({ lumber: 4 }, { coin: 1 }),
    improve('science'),
    activate(Z[2]),
    playCard('crane'),
    promote(Z[2]),
  ];

  test('come before every action, and so does a discard', () => {
    const match = onBareLand([busy], BEFORE_ROLL);
    expect(new Set(actions.map((move) => match.refusal(move)))).toEqual(new Set(['rollFirst']));
    match.play(SEVEN);
    expect(new Set(actions.map((move) => match.refusal(move)))).toEqual(new Set(['otherDecision']));
  });

  test('are followed by actions in any order', () => {
    for (const order of [actions, actions.toReversed()])
      expect(onBareLand([busy]).play(...order).view.seats[0].knightly.improvements.science).toBe(1);
  });

  test('move the barbarians one step on a ship, and nobody draws', () => {
    const match = onBareLand([{ improvements: { science: 2, trade: 5, politics: 5 } }], BEFORE_ROLL);
    expect(match.play(dice(1, 1, 'ship')).view.knightly).toMatchObject({
      eventDie: 'ship',
      barbarians: { position: 1 },
    });
    expect(match.each('cardCount')[0]).toBe(0);
  });

  test.each([
    [0, []],
    [1, [1, 2]],
    [2, [1, 2, 3]],
    [3, [1, 2, 3, 4]],
    [4, [1, 2, 3, 4, 5]],
    [5, [1, 2, 3, 4, 5, 6]],
  ])("give a card of the gate's deck at level %i when the red die shows %j, on a 7 too", (politics, faces) => {
    const drawsOn = (red) =>
      onBareLand([{ improvements: { trade: 5 } }, { improvements: { politics } }], { ...BEFORE_ROLL, deck: ['spy'] })
        .play(dice(red, 7 - red, 'politics'))
        .each('cards');
    for (const red of [1, 2, 3, 4, 5, 6]) expect(drawsOn(red)).toEqual([[], faces.includes(red) ? ['spy'] : [], []]);
  });
});

describe('production', () => {
  test.each([
    ['forest', { lumber: 1 }, { lumber: 1, paper: 1 }],
    ['pasture', { wool: 1 }, { wool: 1, cloth: 1 }],
    ['mountains', { ore: 1 }, { ore: 1, coin: 1 }],
    ['fields', { grain: 1 }, { grain: 2 }],
    ['hills', { brick: 1 }, { brick: 2 }],
  ])('on %s gives a settlement %j and a city or metropolis %j, with no choice', (terrain, small, large) => {
    const { S, SW } = corners('0,0');
    const seats = [{ settlements: [Z[5]] }, { cities: [S] }, { cities: [SW], metropolises: { trade: SW } }];
    const match = position(realm({ '0,0': `${terrain} 8` }), seats, BEFORE_ROLL).play(dice(2, 6));
    expect([match.each('hand'), asked(match)]).toEqual([
      [small, large, large],
      ['main', 0],
    ]);
  });

  test('of commodities is blocked by the robber', () => {
    const match = position(forest, [{ cities: [Z[5]] }], { ...BEFORE_ROLL, robber: '0,0' });
    expect(match.play(EIGHT).each('hand')[0]).toEqual({});
  });

  test('runs short of each kind by itself: nothing for two claimants, the rest for one', () => {
    const { S } = corners('0,0');
    const hands = (seats) =>
      position(forest, [...seats, { hand: { paper: 11 } }], BEFORE_ROLL)
        .play(EIGHT)
        .each('hand');
    expect(hands([{ cities: [Z[5]] }, { cities: [S] }]).slice(0, 2)).toEqual([{ lumber: 1 }, { lumber: 1 }]);
    expect(hands([{ cities: [Z[5], S] }])[0]).toEqual({ lumber: 2, paper: 1 });
  });
});

describe('a 7', () => {
  const victim = { settlements: [Z[5]], hand: { coin: 1 }, cards: ['spy'] };

  test('counts commodities, and takes them as discards', () => {
    const match = onBareLand([{ hand: { paper: 3, cloth: 3, coin: 2 } }], BEFORE_ROLL).play(SEVEN);
    expect([match.decision.left, match.legal('discard').length]).toEqual([4, 3]);
    expect(match.play(discard({ paper: 1, cloth: 1, coin: 2 })).each('hand')[0]).toEqual({ paper: 2, cloth: 2 });
    expect(match.view.bank).toMatchObject({ paper: 10, cloth: 10, coin: 12 });
  });

  test('does not count progress cards', () => {
    const match = onBareLand([{ hand: { ore: 7 }, cards: ['spy', 'crane'] }], BEFORE_ROLL);
    expect(asked(match.play(SEVEN))).toEqual(['main', 0]);
  });

  test('moves no robber and steals nothing before the first attack', () => {
    const match = onBareLand([{}, victim], { ...BEFORE_ROLL, robber: '0,0' }).play(SEVEN);
    expect([asked(match), match.refusal(moveRobber('1,0'))]).toEqual([['main', 0], 'notAsked']);
    expect(match.each('handSize')).toEqual([0, 1, 0]);
  });

  test('moves the robber when it comes with the first attack, and may steal a commodity but no progress card', () => {
    const match = onBareLand([{}, victim], SHIP_IS_NEAR).play(dice(3, 4, 'ship'), moveRobber('0,0'), steal(1));
    expect([match.each('hand'), match.each('cards')[1]]).toEqual([[{ coin: 1 }, {}, {}], ['spy']]);
  });
});

describe('trade', () => {
  const trader = (harbor) =>
    onBareLand([{ settlements: [Z[0]], hand: { paper: 4, lumber: 4 } }], { harbors: { [LINE[0]]: harbor } });

  test('between players mixes resources and commodities, but never progress cards', () => {
    const match = onBareLand([{ hand: { paper: 1, ore: 1 }, cards: ['spy'] }, { hand: { coin: 1 } }]);
    expect(match.refusal(offer({ spy: 1 }, { coin: 1 }))).toBe('malformed');
    match.play(offer({ paper: 1, ore: 1 }, { coin: 1 }, 1), accept);
    expect(match.each('hand')).toEqual([{ coin: 1 }, { paper: 1, ore: 1 }, {}]);
  });

  test('with the bank takes four alike of either sort for any other card', () => {
    const match = trader(null);
    expect(match.refusal(bankTrade({ paper: 3 }, { ore: 1 }))).toBe('wrongRate');
    expect(match.legal('bankTrade')).toHaveLength(14);
    match.play(bankTrade({ paper: 4 }, { ore: 1 }), bankTrade({ lumber: 4 }, { coin: 1 }));
    expect(match.each('hand')[0]).toEqual({ ore: 1, coin: 1 });
  });

  test('at a generic harbor takes three commodities', () => {
    expect(trader('generic').refusal(bankTrade({ paper: 3 }, { coin: 1 }))).toBeNull();
  });

  test('at a special harbor takes only its resource, but gives a commodity', () => {
    expect(trader('lumber').refusal(bankTrade({ lumber: 2 }, { coin: 1 }))).toBeNull();
    expect(trader('lumber').refusal(bankTrade({ paper: 2 }, { coin: 1 }))).toBe('wrongRate');
  });
});

describe('the Aqueduct', () => {
  const scholar = { improvements: { science: 3 } };
  const roller = (seats, more) => position(forest, seats, { ...BEFORE_ROLL, ...more });

  test("gives a resource, not a commodity, when anyone's roll pays nothing; even without a city", () => {
    const match = roller([{ improvements: { science: 2 } }, scholar]).play(EIGHT);
    expect([asked(match), match.refusal(pick({ paper: 1 }))]).toEqual([['pick', 1], 'notACandidate']);
    expect([match.play(pick({ ore: 1 })).each('hand'), asked(match)]).toEqual([
      [{}, { ore: 1 }, {}],
      ['main', 0],
    ]);
  });

  test('may be declined', () => {
    const match = roller([scholar]).play(EIGHT);
    expect(match.legal('pass')).toHaveLength(1);
    expect([asked(match.play(pass)), match.each('hand')[0]]).toEqual([['main', 0], {}]);
  });

  test('gives nothing on a 7, or to a player who was paid', () => {
    expect(asked(roller([scholar]).play(SEVEN))).toEqual(['main', 0]);
    expect(asked(roller([{ ...scholar, settlements: [Z[5]] }]).play(EIGHT))).toEqual(['main', 0]);
  });

  test('makes up for the robber, even when a progress card was drawn', () => {
    const match = roller([{ ...scholar, cities: [Z[5]] }], { robber: '0,0', deck: ['crane'] });
    expect([asked(match.play(dice(4, 4, 'science'))), match.each('cards')[0]]).toEqual([['pick', 0], ['crane']]);
  });

  test('makes up for a shortage, in turn order, from what the bank holds', () => {
    const seats = [{ ...scholar, settlements: [Z[5]] }, { hand: { lumber: 19, ore: 18 } }, scholar];
    const match = roller(seats, { turn: 1 }).play(EIGHT);
    expect(asked(match)).toEqual(['pick', 2]);
    expect([asked(match.play(pick({ ore: 1 }))), match.refusal(pick({ ore: 1 }))]).toEqual([['pick', 0], 'bankLacks']);
  });
});
