import { describe, expect, test } from 'vitest';
import { hexesAt, hexNeighbors } from '../../scenario-schema/geometry/neighbors.ts';
import { seeds, tally } from '../testing/counts.ts';
import { dealt, position, RICH } from '../testing/match.ts';
import { act, city, endTurn, moveRobber, moveShip, playCard, road, roll, settlement } from '../testing/moves.ts';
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
  sitesAmong,
  touchingReds,
} from './testing/survey.ts';

const scenario = bundled('enchanted-land');

const HOME = {
  terrains: { sea: 21, desert: 1, fields: 4, hills: 3, mountains: 3, pasture: 4, forest: 4 },
  numbers: [3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 11, 12],
  pile: [],
};
const ISLAND = {
  terrains: { desert: 5, gold: 2, fields: 2, hills: 2, mountains: 2, pasture: 1, forest: 2 },
  numbers: [2, 3, 3, 4, 5, 5, 6, 8, 9, 10, 10],
  pile: [],
};

const inlandOf = (land) => cornersOf(land).filter((corner) => hexesAt(corner).every((hex) => land.includes(hex)));
const coastOf = (land) => cornersOf(land).filter((corner) => !inlandOf(land).includes(corner));
const facesIn = ({ tokens }) => Object.values(tokens).flatMap((stack) => stack.map(({ face }) => face));

const deal = dealOf(scenario);
const home = landOf(deal, 'home');
const island = landOf(deal, 'enchantedLand');

describe.each([
  { players: 3, target: 21 },
  { players: 4, target: 18 },
])('the deal for $players players', ({ players, target }) => {
  test.each(seeds(10))("seed %i has the manual's counts, face up", (seed) => {
    const each = dealOf(scenario, { players, seed });
    expect(each.victoryPoints).toBe(target);
    expect(rowLengths(each)).toEqual([7, 8, 9, 8, 9, 8, 7]);
    expect(contentsOf(each, 'home')).toEqual(HOME);
    expect(contentsOf(each, 'enchantedLand')).toEqual(ISLAND);
    expect(hexesWhere(each, (hex) => hex.faceDown)).toEqual([]);
    expect(touchingReds(each)).toEqual([]);
    expect(tally(Object.values(each.harbors))).toEqual({ generic: 4, lumber: 1, brick: 1, wool: 1, grain: 1, ore: 1 });
    expect(tally(facesIn(each))).toEqual({ strength1: 9, strength2: 6, strength3: 4 });
    expect([each.hexes[each.robber], each.pirate]).toEqual([{ terrain: 'desert', region: 'home' }, null]);
  });
});

describe('the board', () => {
  const fromHome = distancesFrom(deal, home);
  const fromIsland = distancesFrom(deal, island);
  const terrainIn = (land, terrain) => land.filter((hex) => deal.hexes[hex].terrain === terrain);

  test('the Enchanted Land has its deserts in the middle, and one dragon on each inland corner', () => {
    const middle = island.filter((hex) => hexNeighbors(hex).every((next) => island.includes(next)));
    expect(rowLengths({ hexes: Object.fromEntries(island.map((hex) => [hex, {}])) })).toEqual([4, 5, 4, 3]);
    expect(terrainIn(island, 'desert')).toEqual(middle);
    expect(inlandOf(island)).toHaveLength(19);
    expect(Object.keys(deal.tokens).sort()).toEqual(inlandOf(island));
  });

  test('every number, desert, gold field and sea hex has a fixed place, and nothing else', () => {
    const hexes = Object.values(scenario.layouts[0].hexes);
    expect(tally(hexes.flatMap(({ terrain }) => terrain ?? []))).toEqual({ sea: 21, desert: 6, gold: 2 });
    expect(hexes.filter(({ number }) => number)).toHaveLength(29);
  });

  test('home is one island, with the desert at its western end', () => {
    const eastward = (hex) => hex.split(',').reduce((q, r) => Number(q) + Number(r) / 2);
    expect(groupsOf([...home, ...island]).map((group) => group.length)).toEqual([19, 16]);
    expect(terrainIn(home, 'desert').map(eastward)).toEqual([Math.min(...home.map(eastward))]);
  });

  test('the shortest crossing takes two ships', () => {
    expect(Math.min(...island.map(fromHome.toHex))).toBe(2);
  });

  test('four players have two landings each within four ships, and a port each within three', () => {
    const landings = coastOf(island).filter((corner) => fromHome.toCorner(corner) <= 4);
    const ports = coastOf(home).filter((corner) => fromIsland.toCorner(corner) <= 3);
    expect(landings.length).toBeGreaterThanOrEqual(8);
    expect(sitesAmong(ports).length).toBeGreaterThanOrEqual(4);
  });

  test('eleven starting buildings always leave room for a twelfth, even on the coast', () => {
    const coast = coastOf(home);
    const shutBy = (site) => [site, ...neighborsOfCorner(site)].filter((corner) => coast.includes(corner)).length;
    const worst = cornersOf(home).map(shutBy).sort().slice(-11);
    expect(worst.reduce((sum, shut) => sum + shut)).toBeLessThan(coast.length);
  });

  test('all harbors are at home', () => {
    expect(misplacedHarbors(deal, home)).toEqual([]);
  });

  test('the gold fields lie on the far coast, without a red number', () => {
    const gold = terrainIn(island, 'gold');
    expect(gold.map((hex) => deal.hexes[hex].number)).toEqual([4, 10]);
    for (const hex of gold) expect(fromHome.toHex(hex)).toBeGreaterThan(6);
  });

  test('the dragons are shuffled, and no player knows them', () => {
    expect(facesIn(dealOf(scenario, { seed: 1 }))).not.toEqual(facesIn(deal));
    expect(JSON.stringify(dealt(scenario).game.view(0).board.tokens)).not.toMatch(/strength/);
  });

  test('an option changes their strengths', () => {
    const options = { dragonStrengths: { strength1: 5, strength2: 7, strength3: 7 } };
    expect(tally(facesIn(dealOf(scenario, { options })))).toEqual(options.dragonStrengths);
  });
});

describe('founding', () => {
  /** Red takes these corners in turn, and stops before its third. The others take the first corner on offer. */
  function found(...sites) {
    const match = dealt(scenario);
    while (sites.length > 0 || match.game.decider !== 0 || match.places('settlement').length === 0) {
      const [move] = match.legal('build');
      const own = match.game.decider === 0 && ['settlement', 'city'].includes(move.piece);
      match.play(own ? { ...move, at: sites.shift() } : move);
    }
    return match;
  }
  const [inland, alsoInland] = [corners('4,4').N, corners('4,4').S];

  test('players start at home only', () => {
    expect(dealt(scenario).places('settlement')).toEqual(cornersOf(home));
  });

  test('a settlement, a city in reverse, then a settlement that alone earns cards', () => {
    const match = dealt(scenario);
    const built = () =>
      match.log.filter(({ type, piece }) => type === 'built' && ['settlement', 'city'].includes(piece));
    const playUntil = (done) => {
      while (!done()) match.play(match.legal('build').at(-1));
    };
    playUntil(() => built().length === 6);
    expect(match.each('handSize')).toEqual([0, 0, 0]);
    playUntil(() => match.decision.kind === 'roll');
    expect(built().map(({ seat }) => seat)).toEqual([0, 1, 2, 2, 1, 0, 0, 1, 2]);
    expect(built().map(({ piece }) => piece === 'city')).toEqual([0, 0, 0, 1, 1, 1, 0, 0, 0].map(Boolean));
    const producing = ({ at }) => hexesAt(at).filter((hex) => deal.hexes[hex]?.number).length;
    expect(match.each('handSize')).toEqual(built().slice(6).map(producing));
  });

  test('the third building must be on the coast if the first two are not', () => {
    const third = settlement(corners('5,2').NE);
    expect(found(inland, alsoInland).refusal(third)).toBe('dragon-hunt/coastal-start');
    expect(found(inland, corners('4,5').S).refusal(third)).toBeNull();
  });
});

describe('the rules', () => {
  const [LAND, MARCH, FIGHT] = ['land', 'march', 'fight'].map((id) => act(`dragon-hunt/${id}`));
  const PORT = corners('3,4').NW;
  const CAMP = corners('3,4').SW;
  const SEA = corners('2,4').N;
  const BEACH = corners('1,4').NE;
  const LAIR = corners('0,4').NE;
  const CROSSING = { settlements: [PORT], roads: path(PORT, CAMP), ships: path(PORT, SEA, BEACH) };

  const knight = (at, strength = 1, active = true) => ({ at, strength, active });
  const choose = (choice) => ({ type: 'choose', choice });
  const activate = (at) => ({ type: 'activate', at });
  const promote = (at) => ({ type: 'promote', at });
  const choices = (match) => match.legal('choose').map(({ choice }) => choice);
  const dragon = (strength) => [{ kind: 'dragon', face: `strength${strength}` }];
  const knightsOf = (match) =>
    Object.fromEntries(Object.entries(match.view.board.pieces).filter(([, { piece }]) => piece === 'knight'));

  test('a knight may land from the open sea', () => {
    const match = position(scenario, [{ ...CROSSING, knights: [knight(SEA)] }]).play(LAND);
    expect(Object.keys(knightsOf(match))).toEqual([BEACH]);
  });

  test('any corner that the ships touch will do, and the player picks the knight', () => {
    const next = corners('1,4').N;
    const seat = { ...CROSSING, ships: path(PORT, SEA, BEACH, next), knights: [knight(CAMP), knight(SEA, 2)] };
    const match = position(scenario, [seat]).play(LAND);
    expect(choices(match).sort()).toEqual([CAMP, SEA].sort());
    expect(choices(match.play(choose(CAMP))).sort()).toEqual([BEACH, next].sort());
  });

  test.each([
    ['is inactive', { knights: [knight(CAMP, 1, false)] }, {}],
    ['has no road to the ships', { roads: [] }, {}],
    ['has ships that stop short', { ships: path(PORT, SEA) }, {}],
    ["would pass a rival's knight", {}, { knights: [knight(SEA)] }],
    ["finds a rival's settlement there", {}, { settlements: [BEACH] }],
  ])('a knight cannot land if it %s', (_why, own, rival) => {
    const match = position(scenario, [{ ...CROSSING, knights: [knight(CAMP)], ...own }, rival]);
    expect(match.refusal(LAND)).toBe('dragon-hunt/land');
  });

  test('a knight cannot land on the turn when it is activated', () => {
    const match = position(scenario, [{ ...CROSSING, knights: [knight(CAMP, 1, false)], hand: RICH }]);
    expect(match.play(activate(CAMP)).refusal(LAND)).toBe('dragon-hunt/land');
  });

  test('a displaced knight cannot retreat onto the Enchanted Land', () => {
    const victim = { ...CROSSING, knights: [knight(SEA)] };
    const match = position(scenario, [{ ships: [sides('2,3').E], cards: ['intrigue'] }, victim]);
    expect(choices(match.play(playCard('intrigue'), choose(SEA)))).toEqual([CAMP]);
  });

  test('a knight at sea still holds its ships in place', () => {
    const match = position(scenario, [{ ...CROSSING, ships: path(PORT, SEA), knights: [knight(SEA)] }]);
    expect(match.refusal(moveShip(sides('2,4').NE, sides('3,3').SE))).toBe('shipNotOpen');
  });

  test('a march passes settlements and knights, and ends inland within three corners', () => {
    const rivals = [{ settlements: [corners('1,4').N] }, { knights: [knight(LAIR)] }];
    const match = position(scenario, [{ knights: [knight(BEACH)] }, ...rivals]).play(MARCH);
    expect(choices(match).sort()).toEqual([corners('0,4').N, corners('0,4').SE].sort());
  });

  test('a knight on the coast cannot be displaced', () => {
    const match = position(scenario, [{ knights: [knight(LAIR, 3)] }, { knights: [knight(BEACH)] }]).play(MARCH);
    expect(choices(match)).toContain(corners('0,4').N);
    expect(choices(match)).not.toContain(BEACH);
  });

  test.each([
    ['anyEmptyCorner', cornersOf(island)],
    ['coast', coastOf(island)],
  ])('with %s, a displaced knight may go to each such corner, even the one just left', (displacedKnightTo, open) => {
    const taken = corners('-3,4').NW;
    const seats = [{ knights: [knight(BEACH, 2)] }, { knights: [knight(LAIR, 1, false)] }, { settlements: [taken] }];
    const match = position(scenario, seats, { options: { displacedKnightTo } }).play(MARCH, choose(LAIR));
    expect(choices(match).sort()).toEqual(open.filter((corner) => corner !== taken && corner !== LAIR));
    expect(knightsOf(match.play(choose(BEACH)))).toMatchObject({
      [LAIR]: { seat: 0, active: false },
      [BEACH]: { seat: 1, active: false },
    });
  });

  test('a fight needs a dragon', () => {
    const match = position(scenario, [{ knights: [knight(LAIR)] }], { tokens: { [LAIR]: [] } });
    expect(match.refusal(FIGHT)).toBe('dragon-hunt/fight');
  });

  test("one knight's defeat does not bar another of the same strength", () => {
    const seats = [
      { knights: [knight(LAIR)], hand: RICH },
      { knights: [knight(BEACH)], hand: RICH },
    ];
    const match = position(scenario, seats, { tokens: { [LAIR]: dragon(3) } });
    const nextTurn = (seat) => match.passTo(seat).play(roll(2));
    match.play(FIGHT, activate(LAIR));
    nextTurn(0).play(MARCH, choose(corners('0,4').N));
    nextTurn(1).play(MARCH, choose(LAIR), activate(LAIR));
    expect(nextTurn(1).refusal(FIGHT)).toBeNull();
  });

  test('a dragon that brings a player to the target wins too', () => {
    const seats = [{ knights: [knight(LAIR)], defenderPoints: 17 }];
    expect(position(scenario, seats, { players: 4, tokens: { [LAIR]: dragon(1) } }).play(FIGHT).winner).toBe(0);
  });

  test('the Warlord and the Smith serve a landed knight, but a mighty one needs the Fortress', () => {
    const seat = { knights: [knight(LAIR, 1, false)], cards: ['warlord', 'smith'], hand: RICH };
    const match = position(scenario, [seat]).play(playCard('warlord'), playCard('smith'), choose(LAIR));
    expect(knightsOf(match)[LAIR]).toMatchObject({ strength: 2, active: true });
    expect(match.play(endTurn).passTo(0).play(roll(2)).refusal(promote(LAIR))).toBe('needsFortress');
  });

  test('the Deserter places no knight on the Enchanted Land, and takes none from there', () => {
    const against = (at) => position(scenario, [{ ...CROSSING, cards: ['deserter'] }, { knights: [knight(at)] }]);
    const at = corners('5,2').N;
    expect(choices(against(at).play(playCard('deserter'), choose(1), choose(at)))).toEqual([CAMP]);
    expect(against(LAIR).legal('playCard')).toEqual([]);
  });

  test('Medicine cannot upgrade a settlement there', () => {
    const match = position(scenario, [{ settlements: [PORT, BEACH], cards: ['medicine'], hand: RICH }]);
    expect(match.refusal(city(BEACH))).toBe('dragon-hunt/no-cities');
    expect(choices(match.play(playCard('medicine')))).toEqual([PORT]);
  });

  test('no road leads inland, and no settlement could stand there', () => {
    const shore = corners('1,4').N;
    const [inward] = path(shore, LAIR);
    expect(position(scenario, [{ settlements: [shore], hand: RICH }]).refusal(road(inward))).toBe(
      'dragon-hunt/no-roads',
    );
    const match = position(scenario, [{ roads: [inward], hand: RICH }]);
    expect(match.refusal(settlement(LAIR))).toBe('dragon-hunt/coast-only');
  });

  test('a settlement there earns gold', () => {
    const match = position(scenario, [{ settlements: [corners('-3,4').NW] }], { phase: 'roll' }).play(roll(4));
    expect(match.decision.kind).toBe('pick');
  });

  test('the robber may go there, and a landed knight may chase it', () => {
    const match = position(scenario, [{ knights: [knight(LAIR)] }], { phase: 'roll', barbarians: { attacks: 1 } });
    match.play(roll(7), moveRobber('1,4'), { type: 'chase', at: LAIR }, moveRobber('3,4'));
    expect(knightsOf(match)[LAIR].active).toBe(false);
  });
});
