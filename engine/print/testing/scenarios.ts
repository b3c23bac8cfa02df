import { hexagon, libraryOverlay, scenarioOf } from '../../testing/scenarios.ts';

export const HOSTILE = `"}</style></title></svg><script>alert(1)</script><img src=//x.invalid/a onerror=alert(1)>\\`;

/** All that shows is fixed, so that two seeds differ only in what lies face down. `text` stands in its own texts. */
export function mistyLake(fields = {}, text?: string) {
  const terrains = ['forest', 'hills', 'pasture', 'fields', 'mountains'];
  const numbers = [3, 4, 5, 9, 10, 11];
  const land = Object.keys(hexagon(2, {})).map((name, index) => [
    name,
    { terrain: terrains[index % 5], number: numbers[index % 6], tags: ['home'] },
  ]);
  const mist = { region: 'mist' };
  const hexes = {
    ...hexagon(3, 'sea'),
    ...Object.fromEntries(land),
    '0,0': 'lake',
    '1,0': { terrain: 'gold', number: 6, numberFaceDown: true },
    '-1,0': 'desert',
    '4,0': mist,
    '4,-1': mist,
    '4,-2': mist,
    '3,1': mist,
  };
  const own = {
    id: 'own',
    title: text ?? 'Mist',
    terrains: { swamp: { title: text ?? 'Swamp', color: '#6b8f5a', produces: 'wool' } },
    tokens: {
      relic: {
        title: text ?? 'Relic',
        icon: 'gem',
        color: '#7a3fa0',
        faceDown: true,
        faces: {
          cup: { count: 2, text: text ?? 'A golden cup' },
          map: { count: 2, text: 'A map that is good for two free ships, whenever you like' },
          dust: { count: 2 },
        },
      },
    },
  };
  return scenarioOf(hexes, {
    id: 'misty-lake',
    title: text ?? 'Misty Lake',
    authors: [text ?? 'The Tuesday table'],
    expansions: { seafarers: 'required' },
    settings: { founding: { areas: ['home'] } },
    overlays: [libraryOverlay('lake'), own],
    layout: {
      players: [3],
      regions: {
        mist: {
          title: text ?? 'The mist',
          faceDown: true,
          terrains: { swamp: 1, gold: 1, forest: 1, sea: 1 },
          numbers: { 2: 1, 8: 1, 12: 1 },
          numbering: 'pile',
        },
      },
      harbors: { '0,-3,SE': 'generic', '1,1,SE': 'wool', '-3,1,E': 'brick' },
      tokens: { '2,-2,N': ['relic'], '-2,2': ['relic', 'relic'] },
      robber: '-1,0',
      pirate: '-3,0',
      pieces: [{ settlements: ['0,-1,N'], roads: ['0,-1,NE'], hand: { ore: 2 } }, { cities: ['0,1,S'] }],
    },
    ...fields,
  });
}
