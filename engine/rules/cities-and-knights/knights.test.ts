import { describe, expect, test } from 'vitest';
import { ask } from '../../overlay/testing/probe.ts';
import {
  AFTER_AN_ATTACK,
  asked,
  BEFORE_ROLL,
  eachKnightly,
  idle,
  onBareLand,
  ready,
  Y,
} from '../../testing/knightly.ts';
import { RICH } from '../../testing/match.ts';
import {
  activate,
  chase,
  choose,
  dice,
  endTurn,
  knight,
  moveKnight,
  moveRobber,
  pass,
  playCard,
  promote,
  road,
  settlement,
  steal,
} from '../../testing/moves.ts';
import { LINE, path, spur, Z } from '../../testing/places.ts';

/** A settlement and six roads, from `Z[0]` to `Z[6]`. */
const home = (knights = [], more = {}) => ({
  settlements: [Z[0]],
  roads: LINE.slice(0, 6),
  hand: RICH,
  knights,
  ...more,
});
const targetsOf = (match, from) =>
  match
    .legal('moveKnight')
    .flatMap((move) => (move.from === from ? move.to : []))
    .sort();
const FORTRESS = { improvements: { politics: 3 } };

describe('building a knight', () => {
  test('costs wool and ore, and gives an inactive basic knight that scores nothing', () => {
    const match = onBareLand([home([], { roads: [LINE[0]], hand: { wool: 1, ore: 1 } })]).play(knight(Z[1]));
    expect(match.at(Z[1])).toEqual({ piece: 'knight', seat: 0, strength: 1, active: false });
    expect([match.each('hand')[0], match.each('points')[0]]).toEqual([{}, 1]);
  });

  test("needs an empty corner on one's own road, however close to a building", () => {
    const match = onBareLand([home([idle(Z[2])]), { knights: [idle(Z[3])], settlements: [Z[5]] }]);
    expect(match.places('knight')).toEqual([Z[1], Z[4], Z[6]].sort());
    expect([0, 2, 3, 7].map((index) => match.refusal(knight(Z[index])))).toEqual([
      'occupied',
      'occupied',
      'occupied',
      'notConnected',
    ]);
  });

  test('needs a basic knight in stock, which a promotion gives back', () => {
    const match = onBareLand([home([idle(Z[1]), idle(Z[2])])]);
    expect(match.refusal(knight(Z[3]))).toBe('noPieceLeft');
    expect(match.play(promote(Z[1])).refusal(knight(Z[3]))).toBeNull();
  });
});

describe('activating and promoting', () => {
  test('activation costs one grain at any strength, even for a knight just built', () => {
    const match = onBareLand([home([idle(Z[2], 3)], { hand: { wool: 1, ore: 1, grain: 2 } })]);
    match.play(knight(Z[1]), activate(Z[1]), activate(Z[2]));
    expect([match.each('hand')[0], eachKnightly(match, 'defense')[0]]).toEqual([{}, 4]);
    expect(match.refusal(activate(Z[1]))).toBe('alreadyActive');
  });

  test("both need one's own knight, and their price", () => {
    const match = onBareLand([home([idle(Z[1])], { hand: {} }), { knights: [idle(Z[8])] }]);
    for (const move of [activate, promote])
      expect([1, 2, 8].map((at) => match.refusal(move(Z[at])))).toEqual([
        'cannotPay',
        'notYourKnight',
        'notYourKnight',
      ]);
  });

  test('promotion costs wool and ore, and keeps place and state', () => {
    const match = onBareLand([home([ready(Z[1]), idle(Z[2])], { hand: { wool: 2, ore: 2 } })]);
    match.play(promote(Z[1]), promote(Z[2]));
    expect([match.at(Z[1]), match.at(Z[2])]).toMatchObject([
      { strength: 2, active: true },
      { strength: 2, active: false },
    ]);
    expect(match.each('hand')[0]).toEqual({});
  });

  test('promotion needs one of the two stronger pieces', () => {
    const knights = [idle(Z[1]), idle(Z[2], 2), idle(Z[3], 2), idle(Z[4], 3), idle(Z[5], 3)];
    const match = onBareLand([home(knights, FORTRESS)]);
    for (const at of [Z[1], Z[2], Z[4]]) expect(match.refusal(promote(at))).toBe('noPieceLeft');
  });

  test('a mighty knight needs the Fortress', () => {
    const at = (politics) => onBareLand([home([idle(Z[1], 2)], { improvements: { politics } })]);
    expect([at(2).refusal(promote(Z[1])), at(3).play(promote(Z[1])).at(Z[1]).strength]).toEqual(['needsFortress', 3]);
  });

  test('a knight is promoted once a turn, the turn that it is built included, wherever it then goes', () => {
    const match = onBareLand([home([ready(Z[2])], FORTRESS)]);
    match.play(knight(Z[1]), promote(Z[1]), promote(Z[2]), moveKnight(Z[2], Z[3]));
    expect([match.refusal(promote(Z[1])), match.refusal(promote(Z[3]))]).toEqual([
      'alreadyPromoted',
      'alreadyPromoted',
    ]);
    expect(match.passTo(0).play(dice(1, 1)).refusal(promote(Z[1]))).toBeNull();
  });

  test('no move takes a knight off the board, or just deactivates it', () => {
    const match = onBareLand([{ knights: [ready(Z[1])] }]);
    expect([match.game.legalMoves(), match.refusal(moveKnight(Z[1], Z[1]))]).toEqual([[endTurn], 'mustMove']);
  });
});

describe('a knight on a corner', () => {
  test('keeps any settlement off it, but not off the next corner', () => {
    const match = onBareLand([home([ready(Z[2])]), { knights: [idle(Z[4])] }]);
    expect([2, 3, 4].map((at) => match.refusal(settlement(Z[at])))).toEqual(['occupied', null, 'occupied']);
    expect(match.play(moveKnight(Z[2], Z[1])).refusal(settlement(Z[2]))).toBeNull();
  });

  test.each([idle, ready])("stops a rival's road, and never its owner's", (state) => {
    expect(onBareLand([home(), { knights: [state(Z[6])] }]).refusal(road(LINE[6]))).toBe('notConnected');
    const own = onBareLand([home([state(Z[3]), state(Z[6])])]);
    expect(own.play(road(LINE[6])).each('routeLength')[0]).toBe(7);
  });

  describe('cuts Longest Road', () => {
    const cutter = (more) => ({ roads: path(Z[4], ...Y.slice(3, 8)), hand: RICH, ...more });

    test('when it is built, even inactive, and mends it by moving off', () => {
      const match = onBareLand([home(), cutter()], { turn: 1 });
      expect(match.view.holders.longestRoute).toBe(0);
      expect([match.play(knight(Z[4])).each('routeLength'), match.view.holders.longestRoute]).toEqual([[4, 5, 0], 1]);
      match.play(activate(Z[4])).passTo(1).play(dice(1, 1), moveKnight(Z[4], Y[3]));
      expect([match.each('routeLength'), match.view.holders.longestRoute]).toEqual([[6, 5, 0], 0]);
    });

    test('when it moves there', () => {
      const match = onBareLand([home(), cutter({ knights: [ready(Y[7])] })], { turn: 1 });
      expect(match.play(moveKnight(Y[7], Z[4])).each('points')).toEqual([1, 2, 0]);
    });

    test('until it is removed', () => {
      const match = onBareLand([home([], { cards: ['deserter'] }), cutter({ knights: [idle(Z[4])] })]);
      expect(match.view.holders.longestRoute).toBe(1);
      expect(match.play(playCard('deserter'), choose(1), choose(Z[4])).view.holders.longestRoute).toBe(0);
    });
  });
});

describe('an action', () => {
  test('needs a knight that was active when the turn began, and a move leaves it inactive', () => {
    const match = onBareLand([home([idle(Z[1]), ready(Z[2])], { hand: { grain: 2 } })]);
    expect(match.refusal(moveKnight(Z[1], Z[3]))).toBe('knightNotReady');
    expect(match.play(activate(Z[1])).refusal(moveKnight(Z[1], Z[3]))).toBe('knightNotReady');
    expect([match.play(moveKnight(Z[2], Z[4])).at(Z[4]).active, match.each('hand')[0]]).toEqual([false, { grain: 1 }]);
    expect(match.play(activate(Z[4])).refusal(moveKnight(Z[4], Z[5]))).toBe('knightNotReady');
    match.passTo(0).play(dice(1, 1), moveKnight(Z[1], Z[3]), moveKnight(Z[4], Z[5]));
    expect(match.entries('knightMoved')).toHaveLength(3);
  });

  test("is not for a rival's knight", () => {
    expect(onBareLand([home(), { knights: [ready(Z[1])] }]).refusal(moveKnight(Z[1], Z[2]))).toBe('notYourKnight');
  });

  test("moves any distance along one's own roads, new ones too, past one's own pieces", () => {
    const match = onBareLand([home([ready(Z[1]), idle(Z[2])], { settlements: [Z[0], Z[4]] }), { roads: [LINE[7]] }]);
    expect(targetsOf(match.play(road(LINE[6])), Z[1])).toEqual([Z[3], Z[5], Z[6], Z[7]].sort());
    expect([2, 4, 8].map((to) => match.refusal(moveKnight(Z[1], Z[to])))).toEqual([
      'occupied',
      'occupied',
      'notConnected',
    ]);
  });

  test.each([
    ['building', { settlements: [Z[3]] }, 'occupied'],
    ['knight', { knights: [idle(Z[3])] }, 'tooStrong'],
  ])("never passes a rival's %s", (_what, rival, why) => {
    const match = onBareLand([home([ready(Z[1])]), rival]);
    expect([targetsOf(match, Z[1]), match.refusal(moveKnight(Z[1], Z[3]))]).toEqual([[Z[2]], why]);
    expect(match.refusal(moveKnight(Z[1], Z[4]))).toBe('notConnected');
  });

  test("is still open to a knight that a rival's building has parted from its own", () => {
    const match = onBareLand([home([ready(Z[5])]), { roads: [spur(Z[4])], hand: RICH }], { turn: 1 });
    expect(targetsOf(match.play(settlement(Z[4])).passTo(0).play(dice(1, 1)), Z[5])).toEqual([Z[6]]);
  });
});

describe('displacing', () => {
  const rival = (knights, roads = path(Z[4], Y[3], Y[4], Y[5])) => ({ knights, roads });

  test.each([
    [1, 1, 'tooStrong'],
    [2, 1, null],
    [2, 2, 'tooStrong'],
    [2, 3, 'tooStrong'],
    [3, 2, null],
    [3, 3, 'tooStrong'],
  ])('by strength %i of strength %i is refused as %s, active or not', (own, other, why) => {
    for (const state of [idle, ready])
      expect(onBareLand([home([ready(Z[1], own)]), rival([state(Z[4], other)])]).refusal(moveKnight(Z[1], Z[4]))).toBe(
        why,
      );
  });

  test.each([idle, ready])(
    'makes the owner retreat at once along their own roads, free and in the same state',
    (state) => {
      const match = onBareLand([home([ready(Z[1], 2)]), rival([state(Z[4])])]).play(moveKnight(Z[1], Z[4]));
      expect([asked(match), match.choices, match.refusal(pass)]).toEqual([
        ['retreat', 1],
        Y.slice(3, 6).sort(),
        'mustChoose',
      ]);
      match.play(choose(Y[5]));
      expect([match.at(Z[4]), match.at(Y[5])]).toMatchObject([
        { seat: 0, active: false },
        { seat: 1, active: state(Z[4]).active },
      ]);
    },
  );

  test('lets the loser take the corner that the attacker left, but displace nobody and pass no rival', () => {
    const roads = path(Z[4], Y[3], Y[2], Y[1], Z[2]).concat(path(Y[3], Y[4], Y[5]));
    const match = onBareLand([home([ready(Z[2], 3)]), rival([idle(Z[4], 2)], roads), { knights: [idle(Y[4])] }]);
    expect(match.play(moveKnight(Z[2], Z[4])).choices).toEqual([Y[1], Y[2], Y[3], Z[2]].sort());
  });

  test('leaves Longest Road, and the win, open until the loser has retreated', () => {
    const seats = [
      home([ready(Z[1], 2)], { defenderPoints: 10 }),
      rival([idle(Z[4])], path(Z[4], Y[3], Y[2], Y[1], Z[2])),
    ];
    const displaced = () => onBareLand(seats).play(moveKnight(Z[1], Z[4]));
    expect([displaced().winner, displaced().play(choose(Z[2])).winner]).toEqual([null, null]);
    expect(displaced().play(choose(Y[2])).winner).toBe(0);
  });

  test('moves Longest Road when the attacker leaves a line that it cut, even if the loser cannot retreat', () => {
    const attacker = { knights: [ready(Z[4], 2)], roads: [spur(Z[4])] };
    const match = onBareLand([attacker, home(), { knights: [idle(Y[3])] }]);
    expect(match.play(moveKnight(Z[4], Y[3])).view.holders.longestRoute).toBe(1);
  });

  test('sends a knight with nowhere to go back to its stock', () => {
    const match = onBareLand([home([ready(Z[1], 2)]), { ...rival([idle(Z[4])], [spur(Z[4])]), settlements: [Y[3]] }]);
    expect(asked(match.play(moveKnight(Z[1], Z[4])))).toEqual(['main', 0]);
    expect(match.entries('pieceRemoved')).toEqual([{ type: 'pieceRemoved', seat: 1, piece: 'knight', at: Z[4] }]);
    expect(ask(match, "seat(1).stock('knight')")).toBe(2);
  });
});

describe('chasing the robber', () => {
  const seats = [
    home([ready(Z[5]), ready(Z[1], 2), idle(Z[4])], { hand: {} }),
    { settlements: [Z[9]], hand: { coin: 1 } },
  ];

  test('moves it to any other land, a desert included, and steals; the knight stays, inactive', () => {
    const match = onBareLand(seats, { ...AFTER_AN_ATTACK, robber: '0,0' }).play(chase(Z[5]));
    expect([match.legal('moveRobber').length, match.refusal(moveRobber('0,0'))]).toEqual([36, 'mustMove']);
    match.play(moveRobber('2,0'), steal(1));
    expect([match.each('hand')[0], match.at(Z[5]).active]).toEqual([{ coin: 1 }, false]);
  });

  test('needs a ready knight on its hex, and the first attack', () => {
    const match = onBareLand(seats, { ...AFTER_AN_ATTACK, robber: '0,0' });
    expect([match.refusal(chase(Z[1])), match.refusal(chase(Z[4]))]).toEqual(['nothingToChase', 'knightNotReady']);
    expect(onBareLand(seats, { robber: '0,0' }).refusal(chase(Z[5]))).toBe('beforeFirstAttack');
  });

  test('is all that a knight does about it: it may land beside one, and robs no knight', () => {
    const match = onBareLand([{}, { knights: [ready(Z[5], 3)], hand: RICH }], {
      ...AFTER_AN_ATTACK,
      ...BEFORE_ROLL,
      options: { handLimit: 30 },
    });
    expect([asked(match.play(dice(3, 4), moveRobber('0,0'))), match.view.board.robber]).toEqual([['main', 0], '0,0']);
  });
});
