import { describe, expect, test } from 'vitest';
import { hexesAt, hexNeighbors } from '../../scenario-schema/geometry/neighbors.ts';
import { seeds, tally } from '../testing/counts.ts';
import { dealt } from '../testing/match.ts';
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
  touchingReds,
} from './testing/survey.ts';

/** What the base game and Seafarers hold between them. */
const BOXES = {
  terrains: { forest: 5, pasture: 5, fields: 5, hills: 5, mountains: 5, gold: 2, desert: 3, sea: 19 },
  numbers: { 2: 2, 3: 3, 4: 3, 5: 3, 6: 3, 8: 3, 9: 3, 10: 3, 11: 3, 12: 2 },
  harbors: { generic: 5, lumber: 1, brick: 1, wool: 1, grain: 1, ore: 1 },
};

const lacking = (box, used) => Object.entries(tally(used)).filter(([kind, count]) => count > (box[kind] ?? 0));
const visibleLand = (deal) => hexesWhere(deal, ({ terrain, faceDown }) => terrain !== 'sea' && !faceDown);

describe.each([3, 4])('with %i players', (players) => {
  const boardOf = (id) => ({
    deal: dealOf(bundled(id), { players }),
    starts: dealt(bundled(id), { players }).places('settlement'),
  });

  describe.each([
    ['four-islands', 13],
    ['fog-islands', 12],
    ['through-the-desert', 14],
  ])('%s', (id, target) => {
    const scenario = bundled(id);

    test.each(seeds(5))('seed %i deals a sound board from the two boxes', (seed) => {
      const deal = dealOf(scenario, { players, seed });
      const hexes = Object.values(deal.hexes);
      const terrains = hexes.map(({ terrain }) => terrain);
      const numbers = [...hexes.flatMap(({ number }) => number ?? []), ...Object.values(deal.numberPiles).flat()];
      expect(deal.victoryPoints).toBe(target);
      expect(lacking(BOXES.terrains, terrains)).toEqual([]);
      expect(lacking(BOXES.numbers, numbers)).toEqual([]);
      expect(lacking(BOXES.harbors, Object.values(deal.harbors))).toEqual([]);
      expect(numbers).toHaveLength(terrains.filter((terrain) => terrain !== 'sea' && terrain !== 'desert').length);
      expect(touchingReds(deal)).toEqual([]);
      expect(hexesWhere(deal, ({ terrain, number }) => terrain === 'gold' && [6, 8].includes(number))).toEqual([]);
      expect(misplacedHarbors(deal, visibleLand(deal))).toEqual([]);
      expect(deal.hexes[deal.pirate]).toEqual({ terrain: 'sea' });
    });
  });

  test('The Four Islands are four, and players may start on any of them', () => {
    const { deal, starts } = boardOf('four-islands');
    expect(groupsOf(visibleLand(deal))).toHaveLength(4);
    expect(starts).toEqual(cornersOf(visibleLand(deal)));
    expect(deal.robber).toBeNull();
  });

  test('the fog lies one ship from each of two starting islands, and hides the gold', () => {
    const { deal, starts } = boardOf('fog-islands');
    const fog = hexesWhere(deal, ({ faceDown }) => faceDown);
    const { toHex } = distancesFrom(deal, fog);
    expect(groupsOf(visibleLand(deal)).map((island) => Math.min(...island.map(toHex)))).toEqual([1, 1]);
    expect(starts).toEqual(cornersOf(visibleLand(deal)));
    expect(contentsOf(deal, 'fog')).toMatchObject({ terrains: { gold: 2 }, numbers: [] });
  });

  test('the desert belt parts the main island in two, and has a shore of its own', () => {
    const { deal, starts } = boardOf('through-the-desert');
    const [home, belt, beyond, islands] = ['home', 'desertBelt', 'beyondTheDesert', 'smallIslands'].map((region) =>
      landOf(deal, region),
    );
    const main = [...home, ...belt, ...beyond];
    const landAt = (corner) => hexesAt(corner).filter((hex) => main.includes(hex));
    expect(contentsOf(deal, 'desertBelt').terrains).toEqual({ desert: 3 });
    expect([groupsOf(main).length, groupsOf([...home, ...beyond]).length, groupsOf(islands).length]).toEqual([1, 2, 3]);
    expect(islands.flatMap(hexNeighbors).filter((hex) => main.includes(hex))).toEqual([]);
    expect(cornersOf(belt).some((corner) => landAt(corner).length === 1)).toBe(true);
    expect(starts).toEqual(cornersOf(home));
    expect(belt).toContain(deal.robber);
  });
});
