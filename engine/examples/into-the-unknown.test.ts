import { describe, expect, test } from 'vitest';
import { hexCorners, hexEdges, hexesAt } from '../../scenario-schema/geometry/neighbors.ts';
import { seeds, tally } from '../testing/counts.ts';
import { dealt, position } from '../testing/match.ts';
import { act, endTurn, movePirate, moveRobber, pick, roll, ship } from '../testing/moves.ts';
import { corners, path, sides } from '../testing/places.ts';
import { bundled, houseRules } from '../testing/scenarios.ts';
import {
  contentsOf,
  dealOf,
  distancesFrom,
  groupsOf,
  hexesWhere,
  landOf,
  misplacedHarbors,
  neighborsOfCorner,
  rowLengths,
  sitesAmong,
  touchingReds,
} from './testing/survey.ts';

const scenario = bundled('into-the-unknown');

const TABLES = [
  {
    players: 3,
    rows: [6, 7, 8, 7, 8, 7, 6],
    home: {
      terrains: { sea: 13, desert: 1, fields: 2, hills: 2, mountains: 2, pasture: 4, forest: 3 },
      numbers: [2, 3, 4, 4, 5, 6, 6, 8, 8, 9, 10, 10, 11],
      pile: [],
    },
    unknown: {
      terrains: { sea: 6, desert: 2, gold: 2, fields: 3, hills: 3, mountains: 3, pasture: 1, forest: 2 },
      numbers: [6, 8],
      pile: [2, 3, 3, 4, 5, 5, 9, 9, 10, 11, 11, 12],
    },
    faceUp: { desert: 2, gold: 2 },
    faceDown: 18,
    treasures: 17,
    robberRegion: 'home',
  },
  {
    players: 4,
    rows: [8, 9, 10, 9, 10, 9, 8],
    home: {
      terrains: { sea: 15, fields: 2, hills: 3, mountains: 3, pasture: 4, forest: 4 },
      numbers: [2, 3, 4, 4, 5, 5, 6, 6, 6, 8, 8, 9, 9, 10, 10, 11],
      pile: [],
    },
    unknown: {
      terrains: { sea: 9, desert: 3, gold: 2, fields: 4, hills: 4, mountains: 4, pasture: 3, forest: 3 },
      numbers: [6, 8],
      pile: [2, 3, 3, 3, 4, 4, 5, 5, 5, 9, 9, 9, 10, 10, 11, 11, 11, 12],
    },
    faceUp: { desert: 3, gold: 2 },
    faceDown: 27,
    treasures: 20,
    robberRegion: 'unknown',
  },
];

describe.each(TABLES)('the board for $players players', ({ players, ...table }) => {
  const deal = dealOf(scenario, { players });
  const home = landOf(deal, 'home');
  const unknown = hexesWhere(deal, ({ region }) => region === 'unknown');
  const visible = unknown.filter((hex) => !deal.hexes[hex].faceDown);
  const { toCorner, toHex } = distancesFrom(deal, home);

  test.each(seeds(5))("seed %i deals the manual's counts", (seed) => {
    const each = dealOf(scenario, { players, seed });
    expect(each.victoryPoints).toBe(12);
    expect(rowLengths(each)).toEqual(table.rows);
    expect(contentsOf(each, 'home')).toEqual(table.home);
    expect(contentsOf(each, 'unknown')).toEqual(table.unknown);
    expect(hexesWhere(each, (hex) => hex.faceDown)).toHaveLength(table.faceDown);
    expect(tally(visible.map((hex) => each.hexes[hex].terrain))).toEqual(table.faceUp);
    expect(tally(Object.values(each.harbors))).toEqual({ generic: 4 });
    expect(
      tally(
        Object.values(each.tokens)
          .flat()
          .map(({ kind }) => kind),
      ),
    ).toEqual({ treasure: table.treasures });
    expect(Object.keys(each.piles)).toEqual(['spareHarbors']);
    expect(each.piles.spareHarbors.map(({ face }) => face).sort()).toEqual(['brick', 'grain', 'lumber', 'ore', 'wool']);
    expect(each.hexes[each.robber]).toEqual({ terrain: 'desert', region: table.robberRegion });
    expect(each.pirate).toBeNull();
  });

  test('home is one island with fixed numbers, red ones apart, and room to spare', () => {
    const numbersOf = ({ hexes }) => home.map((hex) => hexes[hex].number);
    expect(groupsOf(home)).toHaveLength(1);
    expect(numbersOf(dealOf(scenario, { players, seed: 1 }))).toEqual(numbersOf(deal));
    expect(touchingReds(deal)).toEqual([]);
    expect(sitesAmong(home.flatMap(hexCorners)).length).toBeGreaterThanOrEqual(4 * players);
  });

  test('the unknown is one region across open sea, and every player can start within two ships of it', () => {
    const fromUnknown = distancesFrom(deal, unknown);
    expect(groupsOf(unknown)).toHaveLength(1);
    expect(Math.min(...unknown.map(toHex))).toBeGreaterThanOrEqual(1);
    const front = home.flatMap(hexCorners).filter((corner) => fromUnknown.toCorner(corner) <= 2);
    expect(sitesAmong(front).length).toBeGreaterThanOrEqual(players);
  });

  test('the gold fields have the red numbers, and lie deep and equally far', () => {
    const gold = hexesWhere(deal, ({ terrain }) => terrain === 'gold');
    expect(gold.map((hex) => deal.hexes[hex].number)).toEqual([6, 8]);
    expect(toHex(gold[0])).toBeGreaterThanOrEqual(5);
    expect(toHex(gold[1])).toBe(toHex(gold[0]));
  });

  test('no face-up land of the unknown touches any other, so it makes no wall', () => {
    expect(groupsOf(visible)).toHaveLength(visible.length);
  });

  test('treasures lie apart, out of reach of a starting ship, from near to far', () => {
    const spots = Object.keys(deal.tokens);
    const distances = spots.map(toCorner);
    expect(spots).toHaveLength(table.treasures);
    expect(spots.filter((spot) => !hexesAt(spot).some((hex) => unknown.includes(hex)))).toEqual([]);
    expect(spots.filter((spot) => neighborsOfCorner(spot).some((next) => spots.includes(next)))).toEqual([]);
    expect(Math.min(...distances)).toBe(2);
    expect(distances.filter((distance) => distance <= 5).length).toBeGreaterThanOrEqual(2 * players);
    expect(Math.max(...distances)).toBeGreaterThanOrEqual(8);
  });

  test('the harbors are on the home coast, and leave most of it free', () => {
    const coast = Object.values(tally(home.flatMap(hexEdges))).filter((hexes) => hexes === 1);
    expect(misplacedHarbors(deal, home)).toEqual([]);
    // A harbor also rules out the coast edge at each of its ends.
    expect(3 * Object.keys(deal.harbors).length).toBeLessThan(coast.length / 2);
  });
});

describe('treasures', () => {
  const port = corners('1,2').NE;
  const spot = corners('3,1').NW;
  const [first, second] = path(port, corners('3,1').SW, spot);
  const choose = (choice) => ({ type: 'choose', choice });
  const claim = act('kept-chests/harbor');
  const kept = (count) => new Array(count).fill('treasure');
  const keeper = (corner, count = 2) => ({ settlements: [corner], tokens: kept(count) });
  const at = (seats, more = {}, source = scenario) => position(source, seats, { players: 4, ...more });

  /** The first seat has just reached a treasure with this face, among sea hexes. */
  const finding = (face, { count = 0, ...more } = {}) =>
    at([{ ...keeper(port, count), ships: [first], hand: { lumber: 1, wool: 1 } }], {
      hexes: { '3,0': { terrain: 'sea' }, '3,1': { terrain: 'sea', faceDown: false } },
      tokens: { [spot]: [{ kind: 'treasure', face }] },
      ...more,
    }).play(ship(second));
  const rulesIn = ({ log }) => log.flatMap((entry) => (entry.type === 'ruleApplied' ? entry.rule : []));

  test('the mix is four of each, unless the table changes it', () => {
    const mixOf = (options) =>
      tally(
        Object.values(dealOf(scenario, { players: 4, options }).tokens)
          .flat()
          .map(({ face }) => face),
      );
    const usual = { oneResource: 4, grainWoolBrick: 4, twoResources: 4, twoRoadsOrShips: 4, developmentCard: 4 };
    const changed = { ...usual, oneResource: 7, developmentCard: 1 };
    expect(mixOf({})).toEqual(usual);
    expect(mixOf({ treasureMix: changed })).toEqual(changed);
  });

  test('the three-resource treasure can be set to pay one card', () => {
    const match = finding('grainWoolBrick', { options: { threeResourceChest: 'one' } });
    expect(match.play(choose('use'), choose('wool')).each('hand')[0]).toEqual({ wool: 1 });
  });

  test('a treasure is shown to all before the choice', () => {
    expect(finding('oneResource').log).toContainEqual(
      expect.objectContaining({ type: 'tokenShown', face: 'oneResource' }),
    );
  });

  test('the rule "keep" applies only when a treasure is kept', () => {
    expect(rulesIn(finding('oneResource').play(choose('use'), pick({ ore: 1 })))).not.toContain('kept-chests/keep');
    expect(rulesIn(finding('oneResource').play(choose('keep')))).toContain('kept-chests/keep');
  });

  test('a third treasure scores only once it is kept', () => {
    const match = finding('oneResource', { count: 2, options: { victoryPoints: 2 } });
    expect(match.winner).toBeNull();
    expect(match.play(choose('keep')).winner).toBe(0);
  });

  test("another overlay's token is used without a choice", () => {
    const bottles = houseRules([{ id: 'open', action: 'Open', do: [{ use: "pile('supply').top('bottle')" }] }], {
      tokens: { bottle: { faces: { full: { count: 1, do: [{ give: { ore: 1 } }] } } } },
    });
    const match = at([{}], {}, { ...scenario, overlays: [...scenario.overlays, bottles] }).play(act('house/open'));
    expect(match.each('hand')[0]).toEqual({ ore: 1 });
    expect(match.decision.kind).toBe('main');
  });

  test('each player earns one harbor, of a kind that is left, even on a later turn', () => {
    const match = at([keeper(port, 4), keeper(corners('1,3').SE)]).play(claim, choose('ore'), choose(sides('1,2').E));
    expect(match.refusal(claim)).toBe('kept-chests/harbor');
    match.play(endTurn, claim);
    expect(match.legal('choose').map(({ choice }) => choice)).toEqual(['lumber', 'brick', 'wool', 'grain']);
  });

  test('a harbor needs a coast edge with both corners free', () => {
    const besideHarbor = at([keeper(port)], { harbors: { [sides('1,2').NW]: 'generic' } }).play(claim, choose('ore'));
    expect(besideHarbor.view.board.harbors[sides('1,2').E]).toBe('ore');
    expect(at([keeper(port)], { harbors: { [sides('1,2').E]: 'generic' } }).refusal(claim)).toBe('kept-chests/harbor');
    expect(at([keeper(corners('0,3').N)]).refusal(claim)).toBe('kept-chests/harbor');
  });

  test('a face-down sea hex makes no coast for a harbor', () => {
    const around = (faceDown) => ({
      hexes: { '4,2': { terrain: 'sea', faceDown }, '5,2': { terrain: 'sea', faceDown } },
    });
    expect(at([keeper(corners('4,3').N)], around(true)).refusal(claim)).toBe('kept-chests/harbor');
    expect(at([keeper(corners('4,3').N)], around(false)).refusal(claim)).toBeNull();
  });
});

test('there is no pirate, and the robber keeps off face-down land', () => {
  const match = dealt(scenario, {
    players: 4,
    position: { phase: 'roll', hexes: { '3,0': { terrain: 'forest' } } },
  }).play(roll(7));
  expect(match.refusal(movePirate('2,3'))).not.toBeNull();
  expect(match.refusal(moveRobber('3,0'))).not.toBeNull();
  expect(match.refusal(moveRobber('5,1'))).toBeNull();
});
