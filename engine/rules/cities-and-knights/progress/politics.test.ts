import { describe, expect, test } from 'vitest';
import { ask } from '../../../overlay/testing/probe.ts';
import {
  AFTER_AN_ATTACK,
  asked,
  eachKnightly,
  idle,
  LOWER_LINE,
  onBareLand,
  ready,
  Y,
} from '../../../testing/knightly.ts';
import { RICH } from '../../../testing/match.ts';
import { choose, city, discard, moveKnight, moveRobber, pass, playCard } from '../../../testing/moves.ts';
import { corners, LINE, sides, spur, Z } from '../../../testing/places.ts';

describe('the Bishop', () => {
  const { N, SE, SW } = corners('0,0');
  const seats = [
    { cards: ['bishop'] },
    { cities: [N], settlements: [SE], hand: { coin: 3 } },
    { settlements: [SW], hand: { ore: 2 } },
  ];
  const bishop = (hex) => onBareLand(seats, AFTER_AN_ATTACK).play(playCard('bishop'), moveRobber(hex));

  test('moves the robber and takes one card from each opponent there, seen by those two alone', () => {
    const match = bishop('0,0');
    expect(match.each('hand')).toEqual([{ coin: 1, ore: 1 }, { coin: 2 }, { ore: 1 }]);
    expect(match.entries('stole', 2).map(({ resource }) => resource)).toEqual([undefined, 'ore']);
  });

  test('may go where nobody is', () => {
    expect(bishop('3,0').view).toMatchObject({ board: { robber: '3,0' }, decision: { kind: 'main' } });
  });

  test('waits for the first attack', () => {
    expect(onBareLand(seats).refusal(playCard('bishop'))).toBe('beforeFirstAttack');
  });
});

describe('the Deserter', () => {
  const desertion = (theirs, own = []) =>
    onBareLand([
      { cards: ['deserter'], settlements: [Z[0]], roads: LINE.slice(0, 4), knights: own },
      { knights: theirs },
    ]).play(playCard('deserter'), choose(1));

  test("takes the knight that the opponent picks, and gives one like it on one's own road, its corner included", () => {
    const match = desertion([idle(Z[4], 2), idle(Z[8])]);
    expect([asked(match), match.choices]).toEqual([['deserter', 1], [Z[4], Z[8]].sort()]);
    expect([asked(match.play(choose(Z[4]))), match.choices]).toEqual([['defector', 0], Z.slice(1, 5).sort()]);
    expect(match.play(choose(Z[4])).at(Z[4])).toEqual({ piece: 'knight', seat: 0, strength: 2, active: false });
  });

  test('gives a mighty knight without the Fortress, and an active one may act at once', () => {
    const match = desertion([ready(Z[8], 3)]).play(choose(Z[8]), choose(Z[1]), moveKnight(Z[1], Z[2]));
    expect(match.at(Z[2]).strength).toBe(3);
  });

  test('gives a strong knight though both basic ones are out', () => {
    const match = desertion([idle(Z[8], 2)], [idle(Z[1]), idle(Z[2])]);
    expect(match.play(choose(Z[8]), choose(Z[3])).at(Z[3]).strength).toBe(2);
  });

  test('gives a basic knight when no equal is in stock', () => {
    const match = desertion([ready(Z[8], 3)], [idle(Z[1], 3), idle(Z[2], 3)]);
    expect(match.play(choose(Z[8]), choose(Z[3])).at(Z[3])).toMatchObject({ strength: 1, active: true });
  });

  test('costs the opponent the knight even if none can be placed, or none is', () => {
    const unable = desertion([idle(Z[8])], [idle(Z[1]), idle(Z[2])]).play(choose(Z[8]));
    const unwilling = desertion([idle(Z[8])]).play(choose(Z[8]), pass);
    for (const match of [unable, unwilling]) expect([match.at(Z[8]), asked(match)[0]]).toEqual([undefined, 'main']);
  });
});

describe('the Diplomat', () => {
  const diplomat = (own, rival = {}) => onBareLand([{ cards: ['diplomat'], ...own }, rival]);
  const openRoads = (rival, own = {}) => diplomat(own, rival).play(playCard('diplomat')).choices;
  const line = (count) => ({ settlements: [Z[0]], roads: LINE.slice(0, count) });

  test("sends an opponent's open road back to their stock, even the last at a building", () => {
    const match = diplomat({}, line(1)).play(playCard('diplomat'), choose(LINE[0]));
    expect([match.at(LINE[0]), match.each('stock')[1].road, asked(match)[0]]).toEqual([undefined, 15, 'main']);
  });

  test("lets one's own go to another legal edge for free, or nowhere", () => {
    const lifted = () => diplomat(line(2)).play(playCard('diplomat'), choose(LINE[1]));
    expect([LINE[1], LINE[2]].map((edge) => lifted().refusal(choose(edge)))).toEqual([
      'notACandidate',
      'notACandidate',
    ]);
    expect(
      lifted()
        .play(choose(spur(Z[1])))
        .at(spur(Z[1])),
    ).toEqual({ piece: 'road', seat: 0 });
    expect(lifted().play(pass).each('stock')[0].road).toBe(14);
  });

  test("finds a road open by its owner's pieces alone", () => {
    expect(openRoads(line(4))).toEqual([LINE[3]]);
    expect(openRoads(line(4), { settlements: [Z[4]], knights: [idle(Z[2])] })).toEqual([LINE[3]]);
  });

  test.each([
    ['building', { settlements: [Z[0], Z[4]] }],
    ['knight', { knights: [idle(Z[4])] }],
  ])("finds a line closed that ends at its owner's %s", (_what, end) => {
    expect(diplomat({}, { ...line(4), ...end }).refusal(playCard('diplomat'))).toBe('noEffect');
  });

  test('finds the two roads at the foot of a loop open, and all of a ring, unless it leads to a knight', () => {
    const { NW, NE } = sides('0,0');
    const ring = Object.values(sides('0,0'));
    const stem = { settlements: [Z[2]], roads: [LINE[2], LINE[3], ...ring] };
    expect(openRoads({ settlements: [Z[5]], roads: ring })).toEqual([NW, NE].sort());
    expect(openRoads(stem)).toEqual(ring.toSorted());
    expect(diplomat({}, { ...stem, knights: [idle(Z[6])] }).refusal(playCard('diplomat'))).toBe('noEffect');
  });

  test('recounts Longest Road only when it is done', () => {
    const lifted = () =>
      onBareLand([{ cards: ['diplomat'], ...line(5) }, { roads: LOWER_LINE.slice(0, 5) }], {
        holders: { longestRoute: 0 },
      }).play(playCard('diplomat'), choose(LINE[4]));
    const kept = lifted().play(choose(spur(Z[4])));
    expect([kept.view.holders.longestRoute, kept.entries('awardMoved')]).toEqual([0, []]);
    expect(lifted().play(pass).view.holders.longestRoute).toBe(1);
    expect(lifted().play(choose(spur(Z[1]))).view.holders.longestRoute).toBe(1);
  });
});

describe('Intrigue', () => {
  const intrigue = (roads) =>
    onBareLand([
      { cards: ['intrigue'], roads: LINE.slice(0, 6) },
      { knights: [ready(Z[4], 3), idle(Z[8])], roads },
    ]).play(playCard('intrigue'));

  test("displaces a knight of any strength from one's own road, with no knight used or gained", () => {
    const match = intrigue([spur(Z[4])]);
    expect(match.choices).toEqual([Z[4]]);
    expect([asked(match.play(choose(Z[4]))), match.choices]).toEqual([['retreat', 1], [Y[3]]]);
    expect([match.play(choose(Y[3])).at(Y[3]).active, match.at(Z[4])]).toEqual([true, undefined]);
    expect(match.view.holders.longestRoute).toBe(0);
  });

  test('removes one that cannot retreat', () => {
    expect(ask(intrigue([]).play(choose(Z[4])), 'knights.map(k => k.corner)')).toEqual([Z[8]]);
  });
});

describe('the Saboteur', () => {
  test('makes all with as many points discard half, of their choice, whatever their hand or walls', () => {
    const seats = [
      { cards: ['saboteur'], defenderPoints: 2, hand: { ore: 4 } },
      { cities: [Z[0]], walls: [Z[0]], hand: { coin: 2, wool: 3 } },
      { defenderPoints: 3, hand: { brick: 2 } },
      { defenderPoints: 1, hand: { grain: 9 } },
    ];
    const match = onBareLand(seats, { players: 4 }).play(playCard('saboteur'));
    expect(match.decision).toEqual({ kind: 'discard', seats: [1, 2], left: 2 });
    match.play(discard({ coin: 1, wool: 1 }), discard({ brick: 1 }));
    expect([match.each('handSize'), asked(match)[0]]).toEqual([[4, 3, 1, 9], 'main']);
  });
});

describe('the Spy', () => {
  const spy = () =>
    onBareLand([{ cards: ['spy'] }, { cards: ['spy', 'crane'] }, { cards: ['mining'] }]).play(
      playCard('spy'),
      choose(1),
    );

  test('takes a card, which may be played at once, even another Spy', () => {
    const match = spy().play(choose('spy'), playCard('spy'), choose(2), choose('mining'));
    expect(match.each('cards')).toEqual([['mining'], ['crane'], []]);
  });

  test('may take nothing', () => {
    expect(spy().play(pass).each('cardCount')).toEqual([0, 2, 1]);
  });

  test('shows the cards to its player alone, and the theft to those two', () => {
    const match = spy();
    expect([0, 2].map((viewer) => match.game.view(viewer).decision.shown)).toEqual([
      { seat: 1, cards: ['crane', 'spy'] },
      undefined,
    ]);
    expect(['crane', 'smith'].map((card) => match.refusal(choose(card), 2))).toEqual([
      'notYourDecision',
      'notYourDecision',
    ]);
    match.play(choose('crane'));
    expect([0, 1, 2].map((viewer) => match.entries('cardTaken', viewer)[0].card)).toEqual([
      'crane',
      'crane',
      undefined,
    ]);
  });
});

describe('the Warlord', () => {
  test("activates all of one's knights for free, and only those that were active may act", () => {
    const knights = [idle(Z[0]), idle(Z[1], 3), ready(Z[2])];
    const match = onBareLand([{ cards: ['warlord'], knights, roads: LINE.slice(0, 3) }, { knights: [idle(Z[8])] }]);
    expect(eachKnightly(match.play(playCard('warlord')), 'defense')).toEqual([5, 0, 0]);
    expect(match.legal('moveKnight')).toEqual([moveKnight(Z[2], Z[3])]);
  });
});

describe('the Wedding', () => {
  const seats = [
    { cards: ['wedding'], defenderPoints: 1 },
    { defenderPoints: 2, hand: { coin: 2, wool: 2 } },
    { defenderPoints: 5, hand: { ore: 1 } },
    { defenderPoints: 1, hand: { grain: 2 } },
  ];
  const wedding = () => onBareLand(seats, { players: 4 }).play(playCard('wedding'));

  test('brings two cards of their choice from all with more points, or all that they have', () => {
    const match = wedding();
    expect(asked(match)).toEqual(['wedding', 1]);
    match.play(choose('coin'), choose('wool'), choose('ore'));
    expect([match.each('hand')[0], asked(match)[0]]).toEqual([{ coin: 1, wool: 1, ore: 1 }, 'main']);
  });

  test("shows a gift to the two alone, and the giver's hand to nobody", () => {
    const match = wedding();
    expect(['coin', 'ore'].map((good) => match.refusal(choose(good), 0))).toEqual([
      'notYourDecision',
      'notYourDecision',
    ]);
    expect([match.game.legalMoves(0), match.game.view(0).decision.shown]).toEqual([[], undefined]);
    match.play(choose('coin'));
    expect([0, 1, 2].map((viewer) => match.entries('cardPassed', viewer)[0].resource)).toEqual([
      'coin',
      'coin',
      undefined,
    ]);
  });

  test('compares the points of the moment', () => {
    const seat = { cards: ['wedding'], settlements: [Z[0]], hand: RICH };
    const match = onBareLand([seat, { defenderPoints: 2, hand: { ore: 1 } }]);
    expect([match.refusal(playCard('wedding')), match.play(city(Z[0])).refusal(playCard('wedding'))]).toEqual([
      null,
      'noEffect',
    ]);
  });
});
