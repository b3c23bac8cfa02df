import { describe, expect, test } from 'vitest';
import { roll } from '../testing/moves.ts';
import { AT, ask, gameWith, SIDE } from './testing/probe.ts';

const rune = (face, faceUp) => ({ kind: 'rune', face, faceUp });

// Seat 1 rolls an 8 on the fifth turn: the forest pays 1 lumber to seat 0, and 2 to the city of seat 1.
const match = gameWith(
  [],
  [
    {
      settlements: [AT.SE],
      roads: [SIDE.E, SIDE.NE],
      ships: [SIDE.SE],
      hand: { ore: 2 },
      cards: ['knight', 'victoryPoint'],
      army: 3,
      tokens: [rune('high')],
    },
    { cities: [AT.NW], counters: { fame: 7 } },
  ],
  {
    turn: 1,
    turnNumber: 5,
    phase: 'roll',
    pirate: '0,1',
    tokens: { '0,0': [rune('low'), 'flag', rune('high', true)], [AT.N]: ['flag'], [SIDE.W]: [rune('low')] },
    counters: { trace: 4 },
    placeCounters: { '0,0': { wear: 3 }, [AT.N]: { visits: 6 }, [SIDE.E]: { toll: 9 } },
  },
).play(roll(8));

const holds = (cases) =>
  test.each(Object.entries(cases))('%s', (source, value) => expect(ask(match, source)).toEqual(value));
const each = (prefix, cases) =>
  holds(Object.fromEntries(Object.entries(cases).map(([word, value]) => [`${prefix}.${word}`, value])));

describe('arithmetic and logic', () =>
  holds({
    '1 + 2 * 3 - -4': 11,
    '[7 / 2, -7 / 2, 7 % 3, -7 % 3, 0 * -1]': [3, -4, 1, 2, 0],
    '[1 < 1, 1 <= 1, 2 > 1, 1 >= 2, 1 == 1, 1 != 1, !true]': [false, true, true, false, true, false, false],
    '[true || 1 / 0 == 0, false && 1 / 0 == 0]': [true, false],
    'players > 2 ? 5 : 1 / 0': 5,
    '[min(2, -1), max(2, -1), abs(-1)]': [-1, 2, 1],
  }));

describe('global words', () =>
  holds({
    '[players, roll]': [3, 8],
    "[uses('seafarers'), uses('cities-and-knights')]": [true, false],
    seats: [1, 2, 0],
    hexes: ['1,-1', '-1,0', '0,0', '1,0', '2,0', '3,0', '4,0', '0,1'],
    // Eight hexes share nine sides, and enclose no hole.
    '[edges.length, corners.length]': [39, 32],
    resources: ['lumber', 'brick', 'wool', 'grain', 'ore'],
    '[seat(2), seat(3), seat(-1)]': [2],
    "edge('1,0,W')": '0,0,E',
    "area('core')": ['0,0', '1,0', '4,0'],
    "[tokens('rune').length, pile('bag').count('rune'), pile('supply').count('flag')]": [12, 8, 1],
    "[bank('ore'), bank('lumber')]": [17, 16],
    "[numbersLeft('fog'), numbersLeft('core')]": [1, 0],
  }));

describe('the game', () =>
  each('game', {
    over: false,
    founding: false,
    turn: 5,
    round: 2,
    current: 1,
    decider: 1,
    robber: '4,0',
    pirate: '0,1',
    deckSize: 20,
    target: 10,
    "counter('trace')": 4,
  }));

describe('a seat', () => {
  each('seat(0)', {
    index: 0,
    others: [1, 2],
    // A settlement, a Victory Point card and the largest army.
    points: 4,
    won: false,
    "hand('ore')": 2,
    handSize: 3,
    handLimit: 7,
    collected: 1,
    "cards('knight')": 1,
    cardCount: 2,
    army: 3,
    routeLength: 3,
    "holds('largestArmy')": true,
    "holds('longestRoute')": false,
    "tradeRate('ore')": 2,
    "tradeRate('wool')": 4,
    "stock('road')": 13,
    buildings: [AT.SE],
    settlements: [AT.SE],
    cities: [],
    roads: [SIDE.NE, SIDE.E],
    ships: [SIDE.SE],
    "top('rune').face": 'high',
    "counter('fame')": 2,
  });
  each('seat(1)', { others: [2, 0], cities: [AT.NW], collected: 2, "counter('fame')": 7, "has('rune')": false });
});

describe('a hex', () => {
  each("hex('0,0')", {
    "in('core')": true,
    "in('fog')": false,
    land: true,
    coastal: true,
    terrain: 'forest',
    resource: 'lumber',
    produces: true,
    number: 8,
    red: true,
    pips: 5,
    'paysOn(8)': true,
    'paysOn(6)': false,
    faceDown: false,
    frame: false,
    neighbors: ['1,-1', '1,0', '0,1', '-1,0'],
    corners: Object.values(AT),
    edges: Object.values(SIDE),
    landmass: ['1,-1', '-1,0', '0,0', '1,0'],
    "group('core')": ['0,0', '1,0'],
    "group('fog')": [],
    'within(2)': ['1,-1', '-1,0', '1,0', '2,0', '0,1'],
    "counter('wear')": 3,
    "count('rune')": 2,
    "tokens('rune').map(t => t.face)": ['low', 'high'],
  });
  each("hex('-1,0')", { resource: null, produces: true, red: false });
  each("hex('0,1')", { land: false, coastal: false, produces: false, landmass: [] });
  each("hex('2,0')", { faceDown: true, land: false, terrain: 'mountains', number: 6 });
  each("hex('1,-1')", { numberFaceDown: true, number: 4, 'paysOn(4)': false });
  describe('of the frame', () =>
    each("corner('0,0,N').hexes.first", {
      frame: true,
      terrain: 'sea',
      neighbors: [],
      corners: [],
      "has('flag')": false,
    }));
});

describe('a corner', () => {
  each(`corner('${AT.SE}')`, {
    "in('core')": true,
    land: true,
    coastal: true,
    hexes: ['0,0', '1,0', '0,1'],
    owner: 0,
    piece: 'settlement',
    harbor: 'ore',
    points: 1,
    edges: [SIDE.E, SIDE.SE, '0,1,NE'],
    neighbors: [AT.NE, AT.S, '1,0,S'],
    'within(1)': [AT.NE, AT.S, '1,0,S'],
    'within(2).length': 9,
    'reach(seat(0))': [AT.NE, AT.N, AT.S],
    'reach(seat(1))': [],
  });
  each(`corner('${AT.NE}')`, { coastal: false, owner: null, piece: null, harbor: null, points: 0 });
  each(`corner('${AT.N}')`, {
    hexes: ['frame', '1,-1', '0,0'],
    "within(1, 'core')": [AT.NW, AT.NE],
    "counter('visits', seat(2))": 6,
    "has('flag')": true,
  });
});

describe('an edge', () => {
  each(`edge('${SIDE.SE}')`, {
    coastal: true,
    hexes: ['0,0', '0,1'],
    owner: 0,
    piece: 'ship',
    harbor: 'ore',
    corners: [AT.SE, AT.S],
  });
  each(`edge('${SIDE.E}')`, { land: true, coastal: false, "in('core')": true, harbor: null, "counter('toll')": 9 });
  each("edge('0,1,SE')", { land: false, "in('core')": false, owner: null });
});

describe('a token', () => {
  each("hex('0,0').top('rune')", {
    kind: 'rune',
    face: 'low',
    value: 1,
    faceUp: false,
    hex: '0,0',
    corner: null,
    owner: null,
  });
  each("seat(0).top('rune')", {
    owner: 0,
    hex: null,
    'seenBy(seat(0))': true,
    'seenBy(seat(1))': false,
    "counter('charge')": 0,
  });
  each(`corner('${AT.N}').top('flag')`, { corner: AT.N, edge: null, faceUp: true });
  each(`edge('${SIDE.W}').top('rune')`, { edge: SIDE.W });
});

describe('a list', () => {
  each('[3, -1, 4, -1, 5]', {
    length: 5,
    first: 3,
    'at(2)': 4,
    'at(9)': 0,
    'includes(-1)': true,
    'includes(2)': false,
    'concat([3])': [3, -1, 4, -1, 5, 3],
    'filter(n => n > 3)': [4, 5],
    'find(n => n > 3)': 4,
    'some(n => n > 4)': true,
    'every(n => n > 0)': false,
    'count(n => n < 0)': 2,
    'sum(n => 2 * n)': 20,
    'max(n => n - 9)': -4,
    'min(n => n + 9)': 8,
    'most(n => n % 2)': [3, -1, -1, 5],
    'least(n => n)': [-1, -1],
    'sortBy(n => n % 2)': [4, 3, -1, -1, 5],
    'map(n => n - 4)': [-1, -5, 0, -5, 1],
    'flatMap(n => [n, 0])': [3, 0, -1, 4, 5],
    'map(n => [1, 2].sum(m => m * n) + n)': [12, -4, 16, -4, 20],
  });
  describe('that is empty', () =>
    each('seat(2).cities', {
      first: null,
      'every(c => false)': true,
      'max(c => 3)': 0,
      'min(c => 3)': 0,
      'most(c => 1)': [],
    }));
  holds({ 'hexes.map(h => h.resource)': ['wool', 'lumber', 'brick', 'ore', 'grain'] });
});

describe('null has nothing', () =>
  each('seat(7)', {
    points: 0,
    won: false,
    buildings: [],
    "top('rune').hex.terrain": null,
    'others.first == null': true,
  }));

describe('what is hidden reads as nothing', () => {
  test.each([
    ["seat(0).hand('ore')", 2, 0],
    ["seat(0).cards('knight')", 1, 0],
    ['seat(0).points', 4, 3],
    ["seat(0).top('rune').face", 'high', null],
    ["seat(0).top('rune').value", 5, 0],
    ["hex('0,0').tokens('rune').map(t => t.value)", [0, 5], [0, 5]],
    ["hex('2,0').terrain", null, null],
    ["hex('2,0').resource", null, null],
    ["[hex('2,0').produces, hex('2,0').red, hex('2,0').paysOn(6)]", [false, false, false], [false, false, false]],
    ["[hex('2,0').number, hex('1,-1').number, hex('1,-1').pips]", [0, 0, 0], [0, 0, 0]],
  ])('%s', (source, forOwner, forRival) => {
    expect([ask(match, source, 0), ask(match, source, 1)]).toEqual([forOwner, forRival]);
  });
});
