import { describe, expect, test } from 'vitest';
import { ask } from '../../overlay/testing/probe.ts';
import {
  AFTER_AN_ATTACK,
  asked,
  BEFORE_ROLL,
  eachKnightly,
  idle,
  LOWER_LINE,
  ready,
  realm,
  SHIP_IS_NEAR,
  Y,
} from '../../testing/knightly.ts';
import { position, RICH } from '../../testing/match.ts';
import {
  act,
  activate,
  chase,
  choose,
  dice,
  improve,
  knight,
  moveKnight,
  playCard,
  promote,
  wall,
} from '../../testing/moves.ts';
import { LINE, path, Z } from '../../testing/places.ts';
import { houseRules, island } from '../../testing/scenarios.ts';

const under = (rules, seats, more, overlay) =>
  position(
    realm({ '0,0': 'forest 9', '1,0': 'hills 5', '2,0': 'hills 4' }, { overlays: [houseRules(rules, overlay)] }),
    seats,
    more,
  );
const after = (effects, seats, more) =>
  under([{ id: 'do', action: 'Do', do: [{ if: true, do: effects }] }], seats, more).play(act('do'));
const forbidding = (forbid, condition, seats, more) => under([{ id: 'no', forbid, if: condition }], seats, more);
const home = (knights, more) => ({ cities: [Z[0]], roads: LINE.slice(0, 4), knights, hand: RICH, ...more });
const knightAt = (corner) => `corner('${corner}').knight`;
const said = (match) => match.entries('announced').map(({ text }) => text);
const SHIP = dice(1, 1, 'ship');

describe('the event of a changed knight', () => {
  const CHANGES = ['placed', 'activated', 'promoted', 'moved', 'deactivated', 'removed'];
  const rules = CHANGES.flatMap((change) =>
    [0, 1].flatMap((owner) =>
      [1, 2, 4].map((index) => ({
        id: `${change}-${owner}-${index}`,
        when: 'knightChanged',
        if: `change == '${change}' && seat == seat(${owner}) && knight.owner == seat && corner == '${Z[index]}'`,
        do: [{ announce: `${owner} ${change} ${index}` }],
      })),
    ),
  );
  const heard = (seats, moves, more) => said(under(rules, seats, more).play(...moves));

  test('tells of building, activating and promoting', () => {
    expect(heard([home([])], [knight(Z[1]), activate(Z[1]), promote(Z[1])])).toEqual([
      '0 placed 1',
      '0 activated 1',
      '0 promoted 1',
    ]);
  });

  test('tells of a move once, and then of the knight that it drove off', () => {
    const seats = [home([ready(Z[1], 2)]), { knights: [idle(Z[2])] }];
    expect(heard(seats, [moveKnight(Z[1], Z[2])])).toEqual(['0 moved 2', '1 removed 2']);
  });

  test('tells of knights tired by a chase or an attack', () => {
    expect(heard([home([ready(Z[4])])], [chase(Z[4])], { ...AFTER_AN_ATTACK, robber: '0,0' })).toEqual([
      '0 deactivated 4',
    ]);
    expect(heard([home([ready(Z[2]), idle(Z[1], 2), ready(Z[4])])], [SHIP], SHIP_IS_NEAR)).toEqual([
      '0 deactivated 2',
      '0 deactivated 4',
    ]);
  });

  test('tells of both sides of a desertion', () => {
    const seats = [home([], { cards: ['deserter'] }), { knights: [idle(Z[4])] }];
    expect(heard(seats, [playCard('deserter'), choose(1), choose(Z[4]), choose(Z[1])])).toEqual([
      '1 removed 4',
      '0 placed 1',
    ]);
  });

  test("lets a Warlord's player pick the order", () => {
    const seats = [home([idle(Z[1]), idle(Z[2])], { cards: ['warlord'] })];
    expect(heard(seats, [playCard('warlord'), choose(Z[2]), choose(Z[1])])).toEqual(['0 activated 2', '0 activated 1']);
  });
});

describe('other events', () => {
  test('an improvement is heard of once its metropolis stands', () => {
    const rule = {
      id: 'r',
      when: 'improved',
      if: 'seat.cities.some(c => c.metropolis == track)',
      do: [{ announce: 'Up' }],
    };
    const match = under([rule], [home([], { improvements: { trade: 2 }, hand: { cloth: 7 } })]);
    expect(said(match.play(improve('trade'), improve('trade'), choose(Z[0])))).toEqual(['Up']);
  });

  test('an attack is heard of after its losses, and before production', () => {
    const condition = 'seat == seat(1) && seat(0).cities.length == 0 && seat(0).handSize == 0';
    const rule = { id: 'r', when: 'barbariansAttacked', if: condition, do: [{ announce: 'Woe' }] };
    const match = under([rule], [{ cities: [Z[5]] }], { ...SHIP_IS_NEAR, turn: 1 }).play(
      dice(4, 5, 'ship'),
      choose(Z[5]),
    );
    expect([said(match), match.each('hand')[0]]).toEqual([['Woe'], { lumber: 1 }]);
  });

  test('knights and walls are built, and a progress card is heard of after its work', () => {
    const rules = [
      { id: 'a', when: 'built', if: "piece == 'knight' && corner.knight != null", do: [{ announce: 'Knight' }] },
      { id: 'b', when: 'built', if: "piece == 'wall' && via == 'card'", do: [{ announce: 'Wall' }] },
      { id: 'c', when: 'cardPlayed', if: "card == 'engineer'", do: [{ announce: 'Card' }] },
    ];
    const match = under(rules, [home([], { cards: ['engineer'] })]).play(
      knight(Z[1]),
      playCard('engineer'),
      wall(Z[0]),
    );
    expect(said(match)).toEqual(['Knight', 'Wall', 'Card']);
  });
});

describe('a rule may forbid', () => {
  test("a knight's move, or its retreat", () => {
    const marching = forbidding('moveKnight', `via == 'move' && corner == '${Z[2]}' && knight.strength == 1`, [
      home([ready(Z[1])]),
    ]);
    expect([2, 3].map((to) => marching.refusal(moveKnight(Z[1], Z[to])))).toEqual(['house/no', null]);
    const seats = [home([ready(Z[1], 2)]), { knights: [idle(Z[4])], roads: path(Z[4], Y[3], Y[4]) }];
    const fleeing = forbidding('moveKnight', `via == 'retreat' && corner == '${Y[3]}'`, seats);
    expect(fleeing.play(moveKnight(Z[1], Z[4])).choices).toEqual([Y[4]]);
  });

  test.each([
    ['activate', activate, 'warlord'],
    ['promote', promote, 'smith'],
  ])('to %s, by purchase or by card', (word, move, card) => {
    const refusals = (via) => {
      const match = forbidding(word, `via == '${via}' && corner == knight.corner`, [
        home([idle(Z[1])], { cards: [card] }),
      ]);
      return [match.refusal(move(Z[1])), match.refusal(playCard(card))];
    };
    expect([refusals('purchase'), refusals('card')]).toEqual([
      ['house/no', null],
      [null, 'noEffect'],
    ]);
  });

  test('an improvement', () => {
    const match = forbidding('improve', "track == 'trade'", [home([], { hand: { cloth: 1, coin: 1 } })]);
    expect([match.refusal(improve('trade')), match.refusal(improve('politics'))]).toEqual(['house/no', null]);
  });

  test("a new knight's corner, a Deserter's too", () => {
    const seats = [home([], { cards: ['deserter'] }), { knights: [idle(Z[8])] }];
    const match = forbidding('build', `piece == 'knight' && corner != '${Z[2]}'`, seats);
    expect(match.places('knight')).toEqual([Z[2]]);
    expect(match.play(playCard('deserter'), choose(1), choose(Z[8])).choices).toEqual([Z[2]]);
  });

  test('a progress card', () => {
    expect(forbidding('playCard', "card == 'crane'", [home([], { cards: ['crane'] })]).refusal(playCard('crane'))).toBe(
      'house/no',
    );
  });

  const rival = {
    defenderPoints: 5,
    hand: { ore: 2, coin: 2 },
    cards: ['mining'],
    knights: [idle(Z[4])],
    roads: [LINE[8]],
  };
  test.each([
    ...['commercialHarbor', 'masterMerchant', 'resourceMonopoly', 'tradeMonopoly', 'deserter', 'diplomat', 'intrigue'],
    ...['saboteur', 'spy', 'wedding'],
  ])('aiming %s at a player', (card) => {
    const seats = [
      home([idle(Z[3])], { cards: [card], roads: [...LINE.slice(0, 3), ...(card === 'intrigue' ? [LINE[3]] : [])] }),
      rival,
    ];
    const refusal = (victim) =>
      forbidding('target', `card == '${card}' && victim == seat(${victim})`, seats).refusal(playCard(card));
    expect([refusal(1), refusal(2)]).toEqual(['noEffect', null]);
  });

  test.each([
    ['inventor', "hex == '0,0'", [], ['1,0', '2,0']],
    ['merchant', "hex.terrain == 'desert'", [], ['0,0']],
    ['diplomat', `edge == '${LINE[8]}'`, [], [LINE[3]]],
    ['intrigue', 'knight.strength == 1', [], [Z[3]]],
    ['deserter', 'knight.strength == 1', [choose(1)], [Z[3]]],
  ])('aiming %s where %s', (card, condition, answers, left) => {
    const seats = [
      home([], { cards: [card], settlements: [Z[5]] }),
      { ...rival, knights: [idle(Z[2]), idle(Z[3], 2)] },
    ];
    expect(forbidding('target', condition, seats).play(playCard(card), ...answers).choices).toEqual(left);
  });
});

describe('a rule may adjust', () => {
  test("a knight's defense, though not below nothing", () => {
    const rule = { id: 'r', adjust: 'defense', to: `corner == '${Z[1]}' ? value - 5 : value + knight.strength` };
    const match = under([rule], [home([ready(Z[1]), idle(Z[2], 2), ready(Z[3], 3)])], SHIP_IS_NEAR);
    expect(eachKnightly(match, 'defense')[0]).toBe(0 + 2 + 6);
    expect(match.play(SHIP).entries('barbariansAttacked')[0].defense).toBe(8);
  });

  test('which knights stand down', () => {
    const rule = { id: 'r', adjust: 'standsDown', to: 'knight.strength < 2' };
    const match = under([rule], [home([ready(Z[1]), ready(Z[2], 2)])], SHIP_IS_NEAR).play(SHIP);
    expect([match.at(Z[1]).active, match.at(Z[2]).active]).toEqual([false, true]);
  });

  test('which knights close a line', () => {
    const rule = { id: 'r', adjust: 'anchors', to: 'knight.active' };
    const refusal = (state) =>
      under([rule], [home([state(Z[4])], { cards: ['diplomat'] })]).refusal(playCard('diplomat'));
    expect([refusal(ready), refusal(idle)]).toEqual(['noEffect', null]);
  });

  test('the prices of the expansion, in commodities too', () => {
    const rule = { id: 'r', adjust: 'cost', if: "item == 'activation'", to: "resource == 'coin' ? 1 : 0" };
    expect(
      under([rule], [home([idle(Z[1])], { hand: { coin: 1 } })])
        .play(activate(Z[1]))
        .each('hand')[0],
    ).toEqual({});
  });

  test("a city's production, of which every second card is a commodity", () => {
    const match = under([{ id: 'r', adjust: 'production', to: 'value + 3' }], [{ cities: [Z[5]] }], BEFORE_ROLL);
    expect(match.play(dice(4, 5)).each('hand')[0]).toEqual({ lumber: 3, paper: 2 });
  });
});

describe('an effect', () => {
  const seats = [
    { knights: [ready(Z[1])], cities: [Z[0]] },
    { knights: [idle(Z[8], 2)], roads: LOWER_LINE.slice(0, 6) },
  ];
  const send = (to) => after([{ moveKnight: knightAt(Z[1]), to: `corner('${to}')` }], seats);

  test('moves a knight anywhere as it is, and routes are recounted', () => {
    const match = send(Y[3]);
    expect([match.at(Y[3]).active, match.at(Z[1]), match.each('routeLength')[1]]).toEqual([true, undefined, 3]);
    expect(match.view.holders.longestRoute).toBeNull();
  });

  test('swaps two knights, and moves none onto a building', () => {
    const swapped = send(Z[8]);
    expect([swapped.at(Z[1]).seat, swapped.at(Z[8]).seat, send(Z[0]).at(Z[1]).seat]).toEqual([1, 0, 0]);
  });

  test('activates a knight, which must then wait, or tires one', () => {
    const effects = [{ activate: knightAt(Z[8]) }, { activate: knightAt(Z[1]), active: false }];
    const match = after(effects, seats);
    expect([eachKnightly(match, 'defense'), ask(match, `${knightAt(Z[8])}.ready`)]).toEqual([[0, 2, 0], false]);
    expect(match.entries('knightDeactivated')).toMatchObject([{ seat: 0, at: Z[1] }]);
  });

  test('removes a knight, after which it can be neither moved nor activated', () => {
    const effects = [
      { let: 'gone', be: knightAt(Z[8]) },
      { removePiece: 'gone.corner' },
      { moveKnight: 'gone', to: `corner('${Z[5]}')` },
      { activate: 'gone' },
    ];
    const match = after(effects, seats);
    expect([ask(match, 'knights.map(k => k.corner)'), match.entries('knightActivated')]).toEqual([[Z[1]], []]);
  });

  test.each(['reduce', 'removePiece'])('%s takes wall and metropolis with the city', (word) => {
    const match = after(
      [{ [word]: `corner('${Z[0]}')` }],
      [{ cities: [Z[0]], walls: [Z[0]], metropolises: { trade: Z[0] } }],
    );
    expect([ask(match, 'seat(0).handLimit'), ask(match, `corner('${Z[0]}').metropolis`)]).toEqual([7, null]);
  });

  test('builds knights and walls for free, and gives commodities', () => {
    const match = after([{ build: ['knight', 'wall'], amount: 2 }, { give: { coin: 2 } }], [home([], { hand: {} })]);
    expect(match.play(knight(Z[1]), wall(Z[0])).each('hand')[0]).toEqual({ coin: 2 });
  });

  test("draws from a progress deck of the player's choice, in place of a development card", () => {
    const match = after([{ drawCard: 1 }], [], { deck: ['spy'] });
    expect([asked(match), match.play(choose('politics')).each('cards')[0]]).toEqual([['progressDeck', 0], ['spy']]);
  });

  test('lets nobody rob before the first attack', () => {
    expect([{}, AFTER_AN_ATTACK].map((more) => asked(after([{ rob: 'seat' }], [], more))[0])).toEqual(['main', 'rob']);
  });

  test("changes the merchant's rate with its hex", () => {
    const match = after([{ setTerrain: "hex('0,0')", to: "'fields'" }], [], { merchant: { at: '0,0', seat: 0 } });
    expect(['lumber', 'grain'].map((good) => ask(match, `seat(0).tradeRate('${good}')`))).toEqual([4, 2]);
  });

  test('announces a text to everybody, in the name of its rule', () => {
    expect(after([{ announce: 'Hear ye' }], []).entries('announced', 'public')).toEqual([
      { type: 'announced', rule: 'house/do', byRule: 'house/do', text: 'Hear ye' },
    ]);
  });
});

describe('an expression', () => {
  const seats = [
    home([ready(Z[4], 2), idle(Z[2])], {
      walls: [Z[0]],
      metropolises: { trade: Z[0] },
      improvements: { trade: 4 },
      defenderPoints: 2,
      hand: { coin: 3, grain: 1 },
      cards: ['spy'],
    }),
    { knights: [idle(Z[8], 3)] },
  ];
  const match = under([], seats, { barbarians: { position: 5, attacks: 2 }, merchant: { at: '1,0', seat: 1 } }).play(
    activate(Z[2]),
  );
  const without = position(island(), [{ cities: [Z[0]] }]);

  test.each([
    ['knights.map(k => k.corner)', [Z[2], Z[4], Z[8]], []],
    ['knights.map(k => k.owner.index)', [0, 0, 1], []],
    ['knights.map(k => k.strength)', [1, 2, 3], []],
    ['knights.map(k => k.active)', [true, true, false], []],
    ['knights.map(k => k.ready)', [false, true, false], []],
    ['seat(1).knights.map(k => k.corner)', [Z[8]], []],
    ["seat(0).level('trade')", 4, 0],
    ['seat(0).defense', 3, 0],
    ['seat(0).defenderPoints', 2, 0],
    ["seat(0).hand('coin')", 3, 0],
    ["seat(0).cards('spy')", 1, 0],
    ["seat(0).stock('knight')", 1, 0],
    ["bank('coin')", 9, 0],
    ['game.barbarians', 5, 0],
    ['game.attacks', 2, 0],
    ['game.merchant', '1,0', null],
    ['game.deckSize', 53, 25],
    [`${knightAt(Z[4])}.strength`, 2, 0],
    [`corner('${Z[4]}').owner`, null, null],
    [`corner('${Z[0]}').walled`, true, false],
    [`corner('${Z[0]}').metropolis`, 'trade', null],
    [`corner('${Z[4]}').reach(seat(0)).length`, 4, 0],
  ])('%s is %j, and %j without the expansion', (source, value, otherwise) => {
    expect([ask(match, source), ask(without, source)]).toEqual([value, otherwise]);
  });

  test("does not read another seat's commodities or progress cards", () => {
    expect(ask(match, "seat(0).hand('coin') + seat(0).cards('spy')", 1)).toBe(0);
  });
});
