import { describe, expect, test } from 'vitest';
import { hexCorners, hexesAt, hexNeighbors } from '../../scenario-schema/geometry/neighbors.ts';
import { compile } from '../setup/compile.ts';
import { seeds, tally } from '../testing/counts.ts';
import { dealt, position, RICH } from '../testing/match.ts';
import { city, playCard, road, roll, settlement, ship } from '../testing/moves.ts';
import { corners, sides } from '../testing/places.ts';
import { bundled } from '../testing/scenarios.ts';
import {
  contentsOf,
  cornersOf,
  dealOf,
  distancesFrom,
  groupsOf,
  hexesWhere,
  landOf,
  misplacedHarbors,
  rowLengths,
  sitesAmong,
  touchingReds,
} from './testing/survey.ts';

const scenario = bundled('desert-dragons');

const HOME_LAND = { desert: 3, fields: 3, hills: 3, mountains: 3, pasture: 4, forest: 3 };
const HOME_NUMBERS = [2, 3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11];
const TABLES = [
  {
    players: 3,
    sea: 18,
    terrains: { gold: 1, fields: 4, hills: 3, mountains: 3, pasture: 4, forest: 4 },
    numbers: [2, 3, 3, 4, 4, 5, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 12],
  },
  {
    players: 4,
    sea: 15,
    terrains: { gold: 2, fields: 4, hills: 4, mountains: 4, pasture: 4, forest: 4 },
    numbers: [2, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 8, 8, 9, 9, 9, 10, 10, 10, 11, 11, 12],
  },
];

/** The hexes of `land` in rings: `from`, their neighbors, and so on. */
function ringsAround(from, land) {
  if (from.length === 0) return [];
  const rest = land.filter((hex) => !from.includes(hex));
  const next = rest.filter((hex) => hexNeighbors(hex).some((each) => from.includes(each)));
  return [from, ...ringsAround(next, rest)];
}

describe.each(TABLES)('the board for $players players', ({ players, sea, terrains, numbers }) => {
  const deal = dealOf(scenario, { players });
  const home = landOf(deal, 'home');
  const south = landOf(deal, 'southernIsland');
  const homeCorners = cornersOf(home);
  const deserts = hexesWhere(deal, ({ terrain }) => terrain === 'desert');
  const rings = ringsAround(deserts, home);
  const fromSouth = distancesFrom(deal, south);
  const { hexes: layout } = scenario.layouts.find((each) => each.players.includes(players));

  test.each(seeds(10))("seed %i deals the manual's counts, face up", (seed) => {
    const each = dealOf(scenario, { players, seed });
    expect(each.victoryPoints).toBe(13);
    expect(rowLengths(each)).toEqual([7, 8, 9, 8, 9, 8, 7]);
    expect(contentsOf(each, 'home')).toEqual({ terrains: { sea, ...HOME_LAND }, numbers: HOME_NUMBERS, pile: [] });
    expect(contentsOf(each, 'southernIsland')).toEqual({ terrains, numbers, pile: [] });
    expect(hexesWhere(each, (hex) => hex.faceDown)).toEqual([]);
    expect(touchingReds(each)).toEqual([]);
    expect(tally(Object.values(each.harbors))).toEqual({ generic: 4, lumber: 1, brick: 1, wool: 1, grain: 1, ore: 1 });
    expect([each.tokens, each.robber, each.pirate]).toEqual([{}, null, null]);
    expect(tally(each.piles.supply.map(({ kind }) => kind))).toEqual({ dragon: 18 });
  });

  test('there are two islands that share no corner, with home to the northwest', () => {
    const middle = (hexes, axis) => hexes.reduce((sum, hex) => sum + Number(hex.split(',')[axis]), 0) / hexes.length;
    expect(groupsOf([...home, ...south]).map((group) => group.length)).toEqual([19, numbers.length]);
    for (const axis of [0, 1]) expect(middle(home, axis)).toBeLessThan(middle(south, axis));
  });

  test('the deserts lie together on the far coast, and a producing hex borders two of them', () => {
    const farthest = Math.max(...home.map(fromSouth.toHex));
    expect(groupsOf(deserts)).toHaveLength(1);
    expect(deserts.map(fromSouth.toHex)).toContain(farthest);
    for (const desert of deserts) expect(hexNeighbors(desert).some((hex) => !(hex in deal.hexes))).toBe(true);
    expect(rings[1].some((hex) => hexNeighbors(hex).filter((each) => deserts.includes(each)).length === 2)).toBe(true);
  });

  test('the dragons reach every home hex in four steps, and start from four different numbers', () => {
    expect(rings.map((ring) => ring.length)).toEqual([3, 4, 4, 4, 4]);
    expect(new Set(rings[1].map((hex) => deal.hexes[hex].number)).size).toBe(4);
  });

  test('every number has a fixed place, and the two fixed forests and pastures fall last', () => {
    const producing = [...rings.slice(1).flat(), ...south];
    expect(producing.filter((hex) => !layout[hex].number)).toEqual([]);
    expect(producing.filter((hex) => layout[hex].terrain)).toEqual(rings[4]);
    expect(tally(rings[4].map((hex) => layout[hex].terrain))).toEqual({ forest: 2, pasture: 2 });
  });

  test('each player has a port and a landing of their own within three ships', () => {
    const ports = homeCorners.filter((corner) => fromSouth.toCorner(corner) <= 3);
    const { toCorner } = distancesFrom(deal, home);
    const landings = south.flatMap(hexCorners).filter((corner) => toCorner(corner) <= 3);
    expect(sitesAmong(ports).length).toBeGreaterThanOrEqual(players);
    expect(sitesAmong(landings).length).toBeGreaterThanOrEqual(players);
  });

  test('home has many inland corners for the dragons to surround', () => {
    const inland = homeCorners.filter((corner) => hexesAt(corner).every((hex) => home.includes(hex)));
    expect(inland.length).toBeGreaterThanOrEqual(20);
  });

  test('the 3:1 harbors are at home, and the 2:1 harbors in the south', () => {
    const generic = Object.keys(deal.harbors).filter((edge) => deal.harbors[edge] === 'generic');
    expect(misplacedHarbors(deal, [...home, ...south])).toEqual([]);
    expect(misplacedHarbors(deal, south)).toEqual(generic);
  });

  test('players start on the home island only', () => {
    expect(dealt(scenario, { players }).places('settlement')).toEqual(homeCorners.toSorted());
  });
});

describe('the rules', () => {
  const dragons = (counts) =>
    Object.fromEntries(Object.entries(counts).map(([hex, count]) => [hex, new Array(count).fill('dragon')]));
  const GATHERED = dragons({ '0,0': 6, '-1,1': 6, '-2,2': 6 });
  const choose = (choice) => ({ type: 'choose', choice });
  const applied = ({ log }, id) => log.filter(({ rule }) => rule === `spreading-dragons/${id}`).length;

  test('Cities & Knights cannot be added', () => {
    expect(() => compile(scenario, { with: ['cities-and-knights'] })).toThrow(/Cities & Knights|cities-and-knights/);
  });

  test('starting settlements draw no dragons', () => {
    const { view } = dealt(scenario).play(settlement(corners('1,1').N));
    expect([view.board.tokens, view.piles.supply.length]).toEqual([{}, 18]);
  });

  test('a building draws no dragons once the attack has begun, even to an empty desert', () => {
    const tokens = dragons({ '0,0': 9, '-1,1': 9 });
    const match = position(scenario, [{ settlements: [corners('4,0').N], hand: RICH }], { tokens });
    expect(applied(match.play(city(corners('4,0').N)), 'gather')).toBe(0);
  });

  test('the rule "spread" applies only when a dragon moves', () => {
    const rolling = (sum) => position(scenario, [], { tokens: GATHERED, phase: 'roll' }).play(roll(sum));
    expect(applied(rolling(9), 'spread')).toBe(0);
    expect(applied(rolling(8).play(choose('0,0')), 'spread')).toBe(1);
  });

  test('an empty desert starts no attack', () => {
    const match = position(scenario, [], { tokens: dragons({ '-2,2': 18 }), phase: 'roll' }).play(roll(8));
    expect([applied(match, 'spread'), match.decision.kind]).toEqual([0, 'main']);
  });

  test('the rule "banish" applies only when a dragon is removed', () => {
    const holding = (tokens) => position(scenario, [{ cards: ['knight'] }], { tokens });
    expect(holding(GATHERED).legal('playCard')).toEqual([]);
    const match = holding({ ...GATHERED, ...dragons({ '0,0': 5, '0,1': 1 }) }).play(playCard('knight'));
    expect([applied(match, 'banish'), match.view.board.tokens['0,1']]).toEqual([1, undefined]);
  });

  test('a road between two deserts is blocked by the last dragon to gather, and not before', () => {
    const between = sides('0,0').SW;
    const seats = [{ settlements: [corners('0,0').S], hand: RICH }];
    const match = position(scenario, seats, { tokens: dragons({ '0,0': 6, '-1,1': 6, '-2,2': 3 }) });
    expect(match.play(road(between)).view.board.pieces[between].blocked).toBeUndefined();
    expect(match.play(city(corners('0,0').S)).view.board.pieces[between].blocked).toBe(true);
  });

  test('roads and ships on the coast of a dragon hex still count', () => {
    const seats = [{ settlements: [corners('0,0').N], hand: RICH }];
    const match = position(scenario, seats, { tokens: GATHERED }).play(road(sides('0,0').NE), ship(sides('0,0').NW));
    expect(match.each('routeLength')[0]).toBe(2);
  });

  test('a blocked building still keeps others at a distance', () => {
    const tokens = dragons({ '0,0': 5, '-1,1': 5, '-2,2': 5, '0,1': 1, '1,0': 1, '1,1': 1 });
    const seats = [{ roads: [sides('1,1').NE], hand: RICH }, { settlements: [corners('0,1').NE] }];
    const match = position(scenario, seats, { tokens });
    expect(match.each('points')[1]).toBe(0);
    expect(match.refusal(settlement(corners('1,1').N))).toBe('tooClose');
  });

  test('the roller may leave everyone their cards on a 7', () => {
    const match = position(scenario, [{}, { hand: { ore: 2 } }], { phase: 'roll' }).play(roll(7), { type: 'pass' });
    expect([match.each('handSize'), match.decision.kind]).toEqual([[0, 2, 0], 'main']);
  });
});
