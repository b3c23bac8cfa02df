import { describe, expect, test } from 'vitest';
import { hexCorners } from '../../scenario-schema/geometry/neighbors.ts';
import { seeds, tally } from '../testing/counts.ts';
import { dealt, position } from '../testing/match.ts';
import { moveShip, playCard, road, roll, settlement, ship } from '../testing/moves.ts';
import { corners, path, sides } from '../testing/places.ts';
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

const scenario = bundled('greater-catan');

const TABLES = [
  {
    players: 3,
    rows: [6, 7, 8, 7, 8, 7, 6],
    home: {
      terrains: { sea: 15, fields: 3, hills: 2, mountains: 3, pasture: 3, forest: 3 },
      numbers: [2, 3, 4, 4, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11],
      pile: [],
    },
    newIslands: {
      terrains: { sea: 6, fields: 3, hills: 3, mountains: 3, pasture: 2, forest: 3 },
      numbers: [],
      pile: [3, 5, 9, 11],
    },
    shores: 1,
  },
  {
    players: 4,
    rows: [8, 9, 10, 9, 10, 9, 8],
    home: {
      terrains: { sea: 18, desert: 1, fields: 4, hills: 3, mountains: 3, pasture: 4, forest: 4 },
      numbers: [2, 3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 12],
      pile: [],
    },
    newIslands: {
      terrains: { sea: 7, desert: 1, fields: 3, hills: 3, mountains: 4, pasture: 4, forest: 4 },
      numbers: [],
      pile: [3, 4, 5, 9, 10],
    },
    shores: 2,
  },
];

describe.each(TABLES)('the board for $players players', ({ players, ...table }) => {
  const deal = dealOf(scenario, { players });
  const home = landOf(deal, 'home');
  const outer = hexesWhere(deal, ({ region }) => region === 'newIslands');
  const fromOuter = distancesFrom(deal, outer);

  test.each(seeds(10))("seed %i deals the manual's counts", (seed) => {
    const each = dealOf(scenario, { players, seed });
    expect(each.victoryPoints).toBe(18);
    expect(rowLengths(each)).toEqual(table.rows);
    expect(contentsOf(each, 'home')).toEqual(table.home);
    expect(contentsOf(each, 'newIslands')).toEqual(table.newIslands);
    expect(hexesWhere(each, (hex) => hex.faceDown)).toEqual([]);
    expect(touchingReds(each)).toEqual([]);
    expect(tally(Object.values(each.harbors))).toEqual({ generic: 4, lumber: 1, brick: 1, wool: 1, grain: 1, ore: 1 });
    expect(each.tokens).toEqual({});
    expect(each.robber).toBe(home.find((hex) => each.hexes[hex].terrain === 'desert') ?? null);
  });

  test('home is one island, and has all the harbors', () => {
    expect(groupsOf(home)).toHaveLength(1);
    expect(misplacedHarbors(deal, home)).toEqual([]);
  });

  test('the new islands lie across open sea, and none is more than 8 edges away', () => {
    const { toCorner } = distancesFrom(deal, home);
    const distances = outer.flatMap(hexCorners).map(toCorner);
    expect(Math.min(...distances)).toBe(1);
    expect(Math.max(...distances)).toBeLessThanOrEqual(8);
    expect(groupsOf(outer)).toHaveLength(table.shores);
  });

  test('every player can start within two ships of the new islands', () => {
    const front = home.flatMap(hexCorners).filter((corner) => fromOuter.toCorner(corner) <= 2);
    expect(sitesAmong(front).length).toBeGreaterThanOrEqual(players);
  });

  test('the pirate starts on open sea, away from the crossings', () => {
    expect(deal.hexes[deal.pirate]).toEqual({ terrain: 'sea', region: 'home' });
    expect(fromOuter.toHex(deal.pirate)).toBeGreaterThanOrEqual(2);
  });

  test('players start on the home island only', () => {
    const starts = dealt(scenario, { players }).places('settlement');
    expect(starts).toEqual(cornersOf(home));
  });

  test('the spare numbers can be those of the older editions, and are shuffled', () => {
    const spareTokens = [2, 3, 4, 5, 9, 10, 11];
    const deals = seeds(5).map((seed) => dealOf(scenario, { players, seed, options: { spareTokens } }));
    for (const each of deals) expect(contentsOf(each, 'newIslands').pile).toEqual(spareTokens);
    expect(new Set(deals.map(({ numberPiles }) => numberPiles.newIslands.join())).size).toBeGreaterThan(1);
  });
});

describe('numbering the new islands', () => {
  const choose = (choice) => ({ type: 'choose', choice });
  const inland = corners('2,3').N;
  const port = corners('4,2').NE;
  const [crossing] = path(port, corners('6,1').SW);
  const HEXES = {
    '2,2': { terrain: 'forest', number: 5 },
    '3,2': { terrain: 'fields', number: 6 },
    '2,3': { terrain: 'pasture', number: 10 },
    '4,2': { terrain: 'hills', number: 11 },
    '6,1': { terrain: 'forest' },
  };
  const at = (pile, { seat, hexes, ...more } = {}) =>
    position(scenario, [{ settlements: [inland, port], hand: { lumber: 2, brick: 2, wool: 2, grain: 1 }, ...seat }], {
      players: 4,
      hexes: { ...HEXES, ...hexes },
      numberPiles: { newIslands: pile },
      ...more,
    });
  const numberOn = ({ view }, hex) => view.board.hexes[hex].number;
  const choices = (match) => match.legal('choose').map(({ choice }) => choice);
  const depletions = ({ log }) => log.filter(({ rule }) => rule === 'depletion/deplete').length;

  test('the rule "deplete" applies only when a number leaves home', () => {
    expect(depletions(at([9]).play(ship(crossing)))).toBe(0);
    expect(depletions(at([]).play(ship(crossing), choose('2,2')))).toBe(1);
  });

  test("the choice is among the player's own numbers, but for a building's last", () => {
    expect(choices(at([]).play(ship(crossing)))).toEqual(['2,2', '3,2', '2,3']);
  });

  test('a 6 is kept from another 6, too', () => {
    const match = at([], { hexes: { '7,1': { terrain: 'hills', number: 6 } } }).play(ship(crossing));
    expect(choices(match)).toEqual(['2,2', '2,3']);
  });

  test('a building elsewhere that has no number blocks nothing', () => {
    const seat = { settlements: [inland, port, corners('0,5').SW] };
    const match = at([], { seat, hexes: { '0,5': { number: null } } }).play(ship(crossing));
    expect(choices(match)).toEqual(['2,2', '3,2', '2,3']);
  });

  describe('two hexes at one corner', () => {
    const reachBoth = (pile) =>
      at(pile, {
        seat: { settlements: [inland, corners('6,1').S] },
        hexes: {
          '6,1': { terrain: 'sea' },
          '6,2': { terrain: 'hills' },
          '7,1': { terrain: 'fields' },
          '2,2': { terrain: 'forest', number: 8 },
        },
      });
    const withRoad = (pile) => reachBoth(pile).play(road(sides('6,1').SE));

    test('the player picks which gets the last number of the pile', () => {
      const match = withRoad([9]).play(choose('7,1'), choose('2,3'));
      expect([numberOn(match, '7,1'), numberOn(match, '6,2')]).toEqual([9, 10]);
    });

    test('the conditions are checked afresh for the second', () => {
      const match = withRoad([]).play(choose('7,1'), choose('3,2'));
      expect([numberOn(match, '7,1'), numberOn(match, '6,2'), numberOn(match, '2,2')]).toEqual([6, 10, 8]);
    });
  });

  test('a free ship and a moved ship reach a hex as a bought one does', () => {
    const free = at([9], { seat: { cards: ['roadBuilding'] } }).play(playCard('roadBuilding'), ship(crossing));
    const moved = at([9], { seat: { ships: [sides('4,2').E] } }).play(moveShip(sides('4,2').E, crossing));
    expect([numberOn(free, '6,1'), numberOn(moved, '6,1')]).toEqual([9, 9]);
  });

  test('a desert takes no number', () => {
    const match = at([9], { hexes: { '6,1': { terrain: 'desert' } } }).play(ship(crossing));
    expect(match.view.numberPiles.newIslands).toEqual([9]);
  });

  test('with no number left at home, the hex goes without', () => {
    const home = landOf(dealOf(scenario, { players: 4 }), 'home');
    const match = at([], { hexes: Object.fromEntries(home.map((hex) => [hex, { number: null }])) }).play(
      ship(crossing),
    );
    expect([numberOn(match, '6,1'), match.decision.kind, depletions(match)]).toEqual([undefined, 'main', 0]);
  });

  test('a number leaves the robber behind and pays at its new place, where settling earns no bonus', () => {
    const onward = corners('6,1').S;
    const seat = { hand: { lumber: 3, brick: 1, wool: 3, grain: 1 } };
    const match = at([], { seat, robber: '2,2', hexes: { '6,2': { terrain: 'sea' } } });
    match.play(ship(crossing), choose('2,2'), ship(sides('6,1').SW), settlement(onward));
    expect(match.view.board.robber).toBe('2,2');
    expect(match.each('points')[0]).toBe(3);
    expect(match.passTo(1).play(roll(5)).each('hand')[0]).toEqual({ lumber: 1 });
  });
});
