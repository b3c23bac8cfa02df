import { describe, expect, test } from 'vitest';
import { hexCorners, hexesAt, hexNeighbors } from '../../scenario-schema/geometry/neighbors.ts';
import { seeds, tally } from '../testing/counts.ts';
import { dealt, position, RICH } from '../testing/match.ts';
import {
  bankTrade,
  endTurn,
  moveRobber,
  moveShip,
  pick,
  playCard,
  road,
  roll,
  settlement,
  ship,
} from '../testing/moves.ts';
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
  neighborsOfCorner,
  rowLengths,
  touchingReds,
} from './testing/survey.ts';

const scenario = bundled('great-canal');

const BASIN = '0,1';
const LAKE = '3,3';
const COURSE = ['0,2', '0,3', '1,3', '2,2', '3,1', '4,0', '5,0', '5,1', '4,2'];
const FIELDS = { '0,0': 6, '1,0': 5, '2,0': 3, '-1,1': 10, '1,1': 12, '-1,2': 4 };
const MOUNTAINS = ['2,1', '4,1', '3,2', '2,3', '2,4'];
const [WEST_GOLD, SOUTH_GOLD] = ['-2,5', '1,6'];
const HOME = {
  terrains: { sea: 19, desert: 1, fields: 6, hills: 4, mountains: 5, pasture: 5, forest: 4 },
  numbers: [2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 8, 8, 9, 9, 9, 10, 10, 10, 11, 11, 12],
  pile: [],
};

describe.each([
  { players: 3, target: 21 },
  { players: 4, target: 18 },
])('the deal for $players players', ({ players, target }) => {
  test.each(seeds(10))("seed %i has the manual's counts", (seed) => {
    const deal = dealOf(scenario, { players, seed });
    const kindsOf = (tokens) => tally(tokens.map(({ kind }) => kind));
    expect(deal.victoryPoints).toBe(target);
    expect(rowLengths(deal)).toEqual([6, 7, 8, 7, 8, 7, 6]);
    expect(contentsOf(deal, 'home')).toEqual(HOME);
    expect(contentsOf(deal, 'islets')).toEqual({ terrains: { desert: 3, gold: 2 }, numbers: [8, 8], pile: [] });
    expect(touchingReds(deal)).toEqual([]);
    expect(tally(Object.values(deal.harbors))).toEqual({ generic: 4, lumber: 1, brick: 1, wool: 1, ore: 1 });
    expect([deal.robber, deal.pirate]).toEqual([BASIN, null]);
    expect(Object.keys(deal.tokens).sort()).toEqual(COURSE.toSorted());
    for (const hex of COURSE) expect(kindsOf(deal.tokens[hex])).toEqual({ chit: 2 });
    expect(kindsOf(deal.piles.supply)).toEqual({ tile: 9 });
  });

  test.each(seeds(3))("seed %i has the fixed hexes, and only the fields' numbers face down", (seed) => {
    const deal = dealOf(scenario, { players, seed });
    const hidden = hexesWhere(deal, (hex) => hex.numberFaceDown || hex.faceDown);
    expect(Object.fromEntries(hidden.map((hex) => [hex, deal.hexes[hex].number]))).toEqual(FIELDS);
    expect(hexesWhere(deal, ({ terrain }) => terrain === 'fields')).toEqual(hidden);
    expect(hexesWhere(deal, ({ terrain }) => terrain === 'mountains')).toEqual(MOUNTAINS);
    expect([deal.hexes[BASIN].terrain, deal.hexes[LAKE].terrain]).toEqual(['desert', 'sea']);
  });
});

describe('the board', () => {
  const deal = dealOf(scenario, { players: 4 });
  const home = landOf(deal, 'home');
  const islets = landOf(deal, 'islets');
  const homeCorners = cornersOf(home);
  const fromHome = distancesFrom(deal, home);
  const chain = [BASIN, ...COURSE, LAKE];

  test('home land encloses the lake, and the basin with all the fields around it', () => {
    for (const hex of [BASIN, LAKE]) expect(home).toEqual(expect.arrayContaining([...hexNeighbors(hex)]));
    // The sixth side of the basin is the mouth of the canal, so one field lies a step further out.
    const fields = Object.keys(FIELDS);
    expect(hexNeighbors(BASIN).filter((hex) => !fields.includes(hex))).toEqual([COURSE[0]]);
    expect(groupsOf(fields)).toHaveLength(1);
  });

  test('the canal is one chain from basin to lake, with no fork and no sharp turn', () => {
    for (const [index, hex] of chain.entries()) {
      const beside = chain.filter((other) => hexNeighbors(hex).includes(other));
      expect(beside).toEqual([chain[index - 1], chain[index + 1]].filter(Boolean));
    }
  });

  test('the canal takes 4 straight tiles and 5 bends', () => {
    const heading = (index) => hexNeighbors(chain[index]).indexOf(chain[index + 1]);
    const shapes = COURSE.map((_, index) => (heading(index) === heading(index + 1) ? 'straight' : 'bend'));
    expect(tally(shapes)).toEqual({ straight: 4, bend: 5 });
  });

  test('two islets lie off the coast, with their gold and their harbors within reach', () => {
    expect(groupsOf([...home, ...islets]).map((group) => group.length)).toEqual([25, 2, 3]);
    expect([WEST_GOLD, SOUTH_GOLD].map(fromHome.toHex)).toEqual([2, 1]);
    const special = Object.keys(deal.harbors).filter((edge) => deal.harbors[edge] !== 'generic');
    for (const edge of special) {
      const [land, water] = hexesAt(edge).map(hexCorners);
      expect(Math.min(...land.filter((end) => water.includes(end)).map(fromHome.toCorner))).toBeLessThanOrEqual(2);
    }
    expect(misplacedHarbors(deal, [...home, ...islets])).toEqual([]);
    expect(misplacedHarbors(deal, home)).toEqual(special);
  });

  test('no eleven buildings can close the whole sea coast', () => {
    const coast = homeCorners.filter((corner) => hexesAt(corner).some((hex) => hex !== LAKE && !home.includes(hex)));
    const closedBy = (corner) => [corner, ...neighborsOfCorner(corner)].filter((each) => coast.includes(each)).length;
    expect(coast.length).toBeGreaterThan(11 * Math.max(...homeCorners.map(closedBy)));
  });

  test('players start on the home island only', () => {
    expect(dealt(scenario).places('settlement')).toEqual(homeCorners.toSorted());
  });
});

const applied = ({ log }, rule) => log.filter((entry) => entry.rule === rule).length;
const activate = (at) => ({ type: 'activate', at });
const choose = (choice) => ({ type: 'choose', choice });
const rolled = (sum) => ({ ...roll(sum), event: 'science' });
const dugBut = (...undug) =>
  Object.fromEntries(COURSE.filter((hex) => !undug.includes(hex)).map((hex) => [hex, ['tile']]));
const chitsOf = (match) => match.each('tokens').map((tokens) => tokens.length);

describe('the canal', () => {
  const C5 = corners('2,2');
  const diggers = { knights: [{ at: C5.SW, active: true }, { at: C5.SE }], hand: RICH };
  const flooded = (seat, more) =>
    position(scenario, [{ ...diggers, ...seat }], { tokens: dugBut('2,2'), ...more }).play(activate(C5.SE));

  test('the rule "dig" applies only when a section is dug, and "flood" only with the last', () => {
    const alone = position(scenario, [{ knights: [{ at: C5.SE }], hand: RICH }]).play(activate(C5.SE));
    const first = position(scenario, [diggers]).play(activate(C5.SE));
    expect([alone, first].map((match) => applied(match, 'canal/dig') > 0)).toEqual([false, true]);
    expect([first, flooded()].map((match) => applied(match, 'canal/flood') > 0)).toEqual([false, true]);
  });

  test.each(['lastTile', 'eighthTile', 'eighthTileAtTurnEnd'])(
    'with %s, digging the last two sections at once wins all their chits and floods once',
    (canalCompletion) => {
      const knights = [{ at: C5.N }, { at: C5.SE, active: true }];
      const seats = [{ knights, hand: RICH }, { knights: [{ at: corners('3,1').N, active: true }] }];
      const match = position(scenario, seats, { tokens: dugBut('2,2', '3,1'), options: { canalCompletion } });
      match.play(activate(C5.N), endTurn);
      expect(chitsOf(match)).toEqual([3, 1, 0]);
      expect(match.log.filter(({ type }) => type === 'announced')).toHaveLength(1);
      expect(match.view.board.hexes[BASIN].terrain).toBe('sea');
    },
  );

  test('an active knight gained by the Deserter digs', () => {
    const seats = [
      { settlements: [C5.N], roads: path(C5.N, C5.NW), cards: ['deserter'] },
      { knights: [{ at: corners('0,0').N, active: true }] },
      { knights: [{ at: C5.SE, active: true }] },
    ];
    const match = position(scenario, seats).play(playCard('deserter'), choose(1));
    expect(chitsOf(match.play(choose(corners('0,0').N), choose(C5.NW)))).toEqual([1, 0, 1]);
  });

  test("a chit won on another player's turn wins the game only on one's own", () => {
    const seats = [
      { knights: [{ at: C5.SE }], hand: RICH },
      { knights: [{ at: C5.SW, active: true }], defenderPoints: 20 },
    ];
    const match = position(scenario, seats).play(activate(C5.SE));
    expect([match.each('points')[1], match.winner]).toEqual([21, null]);
    expect(match.play(endTurn).winner).toBe(1);
  });

  test('a dug hex produces', () => {
    const hexes = { '2,2': { terrain: 'hills', number: 12 } };
    const match = position(scenario, [{ settlements: [C5.N] }], { tokens: { '2,2': ['tile'] }, hexes, phase: 'roll' });
    expect(match.play(rolled(12)).each('hand')[0].brick).toBe(1);
  });

  test("the Inventor can move a field's number only after the flood", () => {
    const offered = (match) =>
      match
        .play(playCard('inventor'))
        .legal('choose')
        .flatMap(({ choice }) => FIELDS[choice] ?? []);
    expect(offered(position(scenario, [{ cards: ['inventor'] }]))).toEqual([]);
    expect(offered(flooded({ cards: ['inventor'] }))).toEqual([5, 3, 10, 4]);
  });

  test('the robber may enter a dry field or the dry basin, but not the flooded one', () => {
    const more = { robber: '2,1', barbarians: { attacks: 1 } };
    const dry = position(scenario, [], { ...more, phase: 'roll' }).play(rolled(7));
    expect(['0,0', BASIN].map((hex) => dry.refusal(moveRobber(hex)))).toEqual([null, null]);
    const wet = flooded({ hand: { grain: 1 } }, more).play(endTurn, rolled(7));
    expect(wet.refusal(moveRobber(BASIN))).toBe('needsLand');
  });

  test('the flooded basin takes roads, but no ships', () => {
    const match = flooded({ settlements: [corners(BASIN).N] });
    expect(match.refusal(ship(sides(BASIN).NE))).toBe('shipping/inland-water');
    expect(match.refusal(road(sides(BASIN).NE))).toBeNull();
  });
});

describe('the islets', () => {
  const [west, south] = [corners(WEST_GOLD), corners(SOUTH_GOLD)];
  const at = (...places) => ({ knights: places.map((corner) => ({ at: corner })) });
  const afterEight = (seats, more) => position(scenario, seats, { phase: 'roll', ...more }).play(rolled(8));

  test('each gold field pays each player there once', () => {
    const match = afterEight([at(west.N, south.N), at(south.NE)]);
    match.play(pick({ ore: 1 }), pick({ wool: 1 }), pick({ grain: 1 }));
    expect([match.each('handSize'), match.decision.kind]).toEqual([[2, 1, 0], 'main']);
  });

  test('gold is never a commodity, and leaves nothing for the Aqueduct', () => {
    const match = afterEight([{ ...at(south.N), improvements: { science: 3 } }]);
    expect(match.refusal(pick({ paper: 1 }))).not.toBeNull();
    expect(match.play(pick({ ore: 1 })).decision.kind).toBe('main');
  });

  test('the rule "gather" applies only when a knight collects gold', () => {
    const gathers = (seat, more) => applied(afterEight([seat], more), 'islets/gather') > 0;
    expect(gathers(at(south.N))).toBe(true);
    expect(gathers(at(corners('2,6').NE))).toBe(false);
    expect(gathers(at(south.N), { robber: SOUTH_GOLD })).toBe(false);
    expect(gathers(at(south.N), { tokens: dugBut() })).toBe(false);
  });

  test('a knight uses the harbor of an islet for its own resource, and no harbor at home', () => {
    const refusal = (corner, give) =>
      position(scenario, [{ ...at(corner), hand: RICH }]).refusal(bankTrade(give, { grain: 1 }));
    expect(refusal(corners('2,6').N, { wool: 2 })).toBeNull();
    expect(refusal(corners('2,6').N, { ore: 2 })).toBe('wrongRate');
    expect(refusal(corners('4,0').N, { ore: 3 })).toBe('wrongRate');
  });

  test('a knight on the open sea defends', () => {
    const match = position(scenario, [{ knights: [{ at: corners('1,5').NW, active: true }] }]);
    expect(match.each('knightly')[0].defense).toBe(1);
  });

  test('the Deserter brings no knight to an islet', () => {
    const port = corners('2,4').S;
    const seat = { settlements: [port], ships: path(port, south.N), roads: [sides('2,4').SW], cards: ['deserter'] };
    const match = position(scenario, [seat, at(west.N)]).play(playCard('deserter'), choose(1), choose(west.N));
    expect(match.legal('choose')).toEqual([choose(corners('2,4').SW)]);
  });
});

describe('the coast', () => {
  const E6 = corners('2,4');
  const offshore = corners('1,5').NW;

  test('a moved ship may not make a branch, but may swing about its own end', () => {
    const spare = path(E6.S, corners(SOUTH_GOLD).N)[0];
    const [first, last] = path(E6.S, E6.SW, offshore);
    const match = position(scenario, [{ settlements: [E6.S], ships: [spare, first, last] }]);
    expect(match.refusal(moveShip(spare, sides('2,4').W))).toBe('shipping/no-branching');
    expect(match.refusal(moveShip(last, sides('2,4').W))).toBeNull();
  });

  test('after founding, a building on the coast may take a road', () => {
    expect(position(scenario, [{ settlements: [E6.S], hand: RICH }]).refusal(road(sides('2,4').SW))).toBeNull();
  });

  test('a player who has started on the coast may place the third building inland', () => {
    const match = dealt(scenario).play(settlement(corners('0,0').N), ship(sides('0,0').NE));
    for (let moves = 0; moves < 10; moves++) match.play(match.game.legalMoves().at(-1));
    expect([match.game.decider, match.refusal(settlement(corners(BASIN).S))]).toEqual([0, null]);
  });
});
