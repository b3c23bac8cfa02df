/** What a new scenario can start from. All but the blank frames play as they are. */

import { embeddable } from '../../../scenario-schema/format/library.ts';
import { FORMAT_VERSION } from '../../../scenario-schema/format/limits.ts';
import type { Overlay } from '../../../scenario-schema/format/overlay.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { hexName } from '../../../scenario-schema/geometry/places.ts';
import { scenarioIdFor } from '../edits/details.ts';
import type words from './messages/en.json';
import { harborsRound, hexagon, SEA, sketched, tablesFor } from './sketch.ts';

type Words = typeof words.start;
export type TemplateId = keyof Words['templates'];

/** Reads the messages under `editor.start`. */
type Translate = (key: `templates.${TemplateId}.title` | `regions.${keyof Words['regions']}`) => string;
type Body = Pick<Scenario, 'expansions' | 'settings' | 'options' | 'layouts'> & { readonly uses?: string };

const SEAFARERS = { seafarers: 'required' } as const;

function blank(radius: number, players: number[]): Body {
  return { expansions: SEAFARERS, layouts: [{ players, hexes: hexagon(radius, SEA) }] };
}

/** So small an island easily favors one seat. With these numbers, bots win within five points of an even share from each. */
const SMALL_ISLAND = [
  { r: -1, firstQ: -1, terrains: ['mountains', 'pasture', 'forest', 'fields'], numbers: [5, 9, 8, 10] },
  {
    r: 0,
    firstQ: -2,
    terrains: ['forest', 'hills', 'desert', 'mountains', 'pasture'],
    numbers: [11, 4, undefined, 4, 3],
  },
  { r: 1, firstQ: -2, terrains: ['fields', 'pasture', 'hills', 'fields'], numbers: [5, 10, 6, 9] },
];

/** Every hex is fixed, so what is painted is what is played. */
function smallIsland(): Body {
  const hexes = SMALL_ISLAND.flatMap(({ r, firstQ, terrains, numbers }) =>
    terrains.map((terrain, index) => [hexName(firstQ + index, r), { terrain, number: numbers[index] }]),
  );
  return {
    settings: { victoryPoints: 8 },
    layouts: [
      {
        players: [2, 3],
        hexes: Object.fromEntries(hexes),
        harbors: { '0,-1,NE': 'generic', '2,0,E': 'ore', '-1,1,SE': 'generic', '-3,0,E': 'wool' },
      },
    ],
  };
}

function oneIsland(t: Translate, players: number[], hexes: Scenario['layouts'][0]['hexes'], harbors: number): Body {
  const desert = Math.round(Object.keys(hexes).length / 19);
  const island = { title: t('regions.island'), ...tablesFor(hexes, 'island', { desert }) };
  return { layouts: [{ players, hexes, regions: { island }, harbors: harborsRound(hexes, 'island', harbors) }] };
}

// biome-ignore format: each list is a picture
const SKETCHES = {
  large: [
    '   i i i',
    '  i i i i',
    ' i i i i i',
    'i i i i i i',
    ' i i i i i',
    '  i i i i',
    '   i i i',
  ],
  two: [
    '   ~ ~ ~ ~ ~ ~',
    '  h h h ~ o o ~',
    ' h h h h ~ o o ~',
    '~ h h h h ~ o o ~',
    ' h h h h ~ o o ~',
    '  h h h ~ o o ~',
    '   ~ ~ ~ ~ ~ ~',
  ],
  archipelago: [
    '   o o ~ ~ o o',
    '  o o o ~ o o o',
    ' ~ ~ ~ ~ ~ ~ ~ ~',
    'o o ~ o o o ~ o o',
    ' o ~ ~ o o ~ ~ o',
    '  ~ o ~ ~ ~ o ~',
    '   o o o ~ o o',
  ],
  fog: [
    '   ~ ~ ~ ~ o o',
    '  h h h ~ o o o',
    ' h h h h ~ o o o',
    '~ h h h h ~ o o o',
    ' h h h h ~ o o o',
    '  h h h ~ o o o',
    '   ~ ~ ~ ~ o o',
  ],
};

/** A home island to found on, and something to sail to. */
function voyage(t: Translate, rows: string[], id: 'overseas' | 'fog', special: Record<string, number>): Body {
  const hexes = sketched(rows, { h: 'home', o: id });
  const regions = {
    home: { title: t('regions.home'), ...tablesFor(hexes, 'home', { desert: 1 }) },
    [id]: { title: t(`regions.${id}`), ...tablesFor(hexes, id, special), faceDown: id === 'fog' || undefined },
  };
  return {
    expansions: SEAFARERS,
    settings: { victoryPoints: 12, founding: { areas: ['home'] } },
    layouts: [{ players: [3, 4], hexes, regions, harbors: harborsRound(hexes, 'home', 9) }],
  };
}

function archipelago(t: Translate): Body {
  const hexes = sketched(SKETCHES.archipelago, { o: 'islands' });
  const islands = { title: t('regions.islands'), ...tablesFor(hexes, 'islands', { gold: 1 }) };
  const harbors = ['0,-3,E', '4,-3,E', '-1,0,NE', '1,0,E', '-4,0,NE', '3,1,SE', '-3,3,SE', '1,3,SE', '-3,-2,E'];
  return {
    expansions: SEAFARERS,
    settings: { victoryPoints: 13 },
    layouts: [
      {
        players: [3, 4],
        hexes,
        regions: { islands },
        harbors: Object.fromEntries(harbors.map((edge) => [edge, 'random'])),
      },
    ],
    uses: 'island-points',
  };
}

const BODIES: Record<TemplateId, (t: Translate) => Body> = {
  'small-island': smallIsland,
  classic: (t) => oneIsland(t, [3, 4], hexagon(2, { region: 'island' }), 9),
  'classic-large': (t) => oneIsland(t, [5, 6], sketched(SKETCHES.large, { i: 'island' }), 11),
  'two-islands': (t) => ({ ...voyage(t, SKETCHES.two, 'overseas', { gold: 2 }), uses: 'island-points' }),
  archipelago,
  fog: (t) => ({ ...voyage(t, SKETCHES.fog, 'fog', { gold: 2, sea: 6 }), uses: 'discovery-rewards' }),
  'blank-small': () => blank(3, [3, 4]),
  'blank-medium': () => blank(4, [3, 4]),
  'blank-large': () => blank(5, [5, 6]),
};

export const TEMPLATE_IDS = Object.keys(BODIES) as TemplateId[];

export function templateOf(id: TemplateId, t: Translate, library: readonly Overlay[]): Scenario {
  const { uses, ...body } = BODIES[id](t);
  const title = t(`templates.${id}.title`);
  const overlays = library.filter((overlay) => overlay.id === uses).map(embeddable);
  return { format: FORMAT_VERSION, id: scenarioIdFor(title), title, ...body, ...(uses && { overlays }) };
}

export function isBlank({ layouts }: Scenario): boolean {
  return Object.values(layouts[0].hexes).every(({ terrain }) => terrain === SEA.terrain);
}
