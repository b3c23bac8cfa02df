import { describe, expect, test } from 'vitest';
import { hexCorners, hexesAt, hexNeighbors } from '../../scenario-schema/geometry/neighbors.ts';
import { tally } from '../testing/counts.ts';
import { bundled, hexagon } from '../testing/scenarios.ts';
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
  touchingReds,
} from './testing/survey.ts';

const scenario = bundled('treasure-islands');

describe.each([
  [3, 15],
  [4, 14],
])('with %i players', (players, target) => {
  test.each([0, 1, 2, 3, 4])(`the seed %i deals the manual's components, for a game to ${target}`, (seed) => {
    const deal = dealOf(scenario, { players, seed });
    expect(deal.victoryPoints).toBe(target);
    expect(contentsOf(deal, 'home')).toEqual({
      terrains: { sea: 22, desert: 1, fields: 4, hills: 3, mountains: 3, pasture: 4, forest: 4 },
      numbers: [2, 3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 12],
      pile: [],
    });
    expect(contentsOf(deal, 'treasureIslands')).toEqual({
      terrains: { sea: 3, desert: 2, gold: 2, fields: 2, hills: 2, mountains: 2, pasture: 1, forest: 1 },
      numbers: [],
      pile: [2, 3, 4, 4, 5, 6, 9, 10, 10, 11],
    });
    expect(tally(Object.values(deal.harbors))).toEqual({ generic: 4, brick: 1, lumber: 1, wool: 1, grain: 1, ore: 1 });
    expect(touchingReds(deal)).toEqual([]);
    expect(deal.hexes[deal.robber]).toEqual({ terrain: 'desert', region: 'home' });

    const [onBoard, inPiles] = [deal.tokens, deal.piles].map((holders) => Object.values(holders).flat());
    expect(tally(onBoard.map(({ kind }) => kind))).toEqual({ treasure: 15 });
    expect(tally(inPiles.map(({ kind }) => kind))).toEqual({ treasure: 5, chit: 20 });
    expect(tally([...onBoard, ...deal.piles.treasures].map(({ face }) => face))).toEqual({
      oneResource: 4,
      grainWoolBrick: 4,
      twoResources: 4,
      twoRoadsOrShips: 4,
      developmentCard: 4,
    });
  });
});

describe('the board, which is our own design', () => {
  const deal = dealOf(scenario, { players: 4 });
  const home = landOf(deal, 'home');
  const faceDown = hexesWhere(deal, (hex) => hex.faceDown);
  const openSea = hexesWhere(deal, (hex) => hex.terrain === 'sea' && !hex.faceDown);
  const groups = groupsOf(faceDown);
  const treasures = Object.keys(deal.tokens);

  test('says so', () => {
    expect(scenario.layouts.map(({ provenance }) => provenance.kind)).toEqual(['own-design']);
  });

  test('has the standard island, 22 hexes of open sea and 15 face down, in the frame of 56', () => {
    expect(home).toEqual(Object.keys(hexagon(2, {})));
    expect([openSea.length, faceDown.length, rowLengths(deal)]).toEqual([22, 15, [7, 8, 9, 8, 9, 8, 7]]);
  });

  test('lets no starting settlement touch a face-down hex', () => {
    expect(faceDown.flatMap(hexCorners).filter((corner) => home.flatMap(hexCorners).includes(corner))).toEqual([]);
  });

  test('has five groups of three, to the west and to the east', () => {
    const sideOf = ([hex]) => Math.sign(hex.split(',').reduce((q, r) => 2 * q + Number(r)));
    expect(groups.map((group) => group.length)).toEqual([3, 3, 3, 3, 3]);
    expect(new Set(groups.map(sideOf))).toEqual(new Set([-1, 1]));
  });

  test('puts each group 1 to 3 ships from home, over sea that shows from the start', () => {
    const { toCorner } = distancesFrom({ hexes: Object.fromEntries(openSea.map((hex) => [hex, {}])) }, home);
    const shipsTo = (group) => Math.min(...group.flatMap(hexCorners).flatMap((corner) => toCorner(corner) ?? []));
    for (const group of groups) expect([1, 2, 3]).toContain(shipsTo(group));
  });

  test('gives each group three treasures, apart, on open water and out of reach of a starting ship', () => {
    const beside = (group) => treasures.filter((corner) => hexesAt(corner).some((hex) => group.includes(hex)));
    expect(groups.map((group) => beside(group).length)).toEqual([3, 3, 3, 3, 3]);
    expect(beside(faceDown)).toEqual(treasures);
    for (const corner of treasures) {
      expect(distancesFrom(deal, home).toCorner(corner)).toBeGreaterThanOrEqual(2);
      expect(neighborsOfCorner(corner).filter((next) => treasures.includes(next))).toEqual([]);
      expect(hexesAt(corner).some((hex) => openSea.includes(hex) || !(hex in deal.hexes))).toBe(true);
    }
  });

  test('has its harbors on the home coast, no two at one corner', () => {
    expect(misplacedHarbors(deal, home)).toEqual([]);
  });

  test('starts the pirate on open sea, away from the home island', () => {
    expect(openSea).toContain(deal.pirate);
    expect(hexNeighbors(deal.pirate).filter((hex) => home.includes(hex))).toEqual([]);
  });
});
