/** Each terrain's picture. The middle of its lower half is kept plain enough to lie under a number. */
import type { Terrain } from '../../../scenario-schema/format/overlay.ts';
import { hexPath } from '../plane.ts';
import { disc, filled, group, line, moved, outlined, repeated, type Shape, type Spot } from '../shape.ts';
import { iconArt } from './icons.ts';
import { numerals } from './numerals.ts';
import { CREAM, deepen, isLight, mix, SHADOW } from './palette.ts';
import { earsOfGrain, sheep } from './resources.ts';
import { ground, tile } from './tile.ts';

export const RIPPLE = 'm-18 0q6 1 9-5q3 6 9 5q6 1 9-5q3 6 9 5';
const PEBBLE = 'm-9 0l2-7l7-3l7 4l2 6z';
const PEBBLE_TOP = 'm-9 0l2-7l7-3l1 5l-3 5z';

function pines(spots: readonly Spot[], dark: string, lit: string): Shape[] {
  return [
    filled(repeated('m-3-3h6v9h-6z', spots), '#4a2f1b'),
    filled(repeated('m0-46l11 17h-5l10 14h-6l9 13h-38l9-13h-6l10-14h-5z', spots), dark),
    filled(repeated('m0-46v44h-19l9-13h-6l10-14h-5z', spots), lit),
  ];
}

function forest(): Shape {
  return tile('#5a9e55', [
    ground('M-80.5-18q40-22 80.5-12t80.5 6', '#468a4a'),
    ground('M-80.5 30q45-16 80.5-4t80.5 0', '#397a42'),
    ...pines(
      [
        [0, -40, 1],
        [-33, -27, 0.9],
        [34, -26, 0.92],
      ],
      '#205c3a',
      '#2f7a48',
    ),
    ...pines(
      [
        [-59, -2, 1],
        [-17, -6, 0.85],
        [18, -4, 0.8],
        [59, 0, 1.05],
      ],
      '#164a2f',
      '#28703f',
    ),
    ...pines(
      [
        [-53, 45, 0.95],
        [54, 46, 0.85],
        [0, 52, 1.2],
      ],
      '#123f29',
      '#226338',
    ),
  ]);
}

function hills(): Shape {
  const bricks: Spot[] = [
    [-73, 34],
    [-56, 34],
    [-65, 25],
    [42, 40],
    [58, 38],
    [50, 30],
    [-16, 72],
    [1, 72],
    [-8, 63],
  ];
  return tile('#eba56c', [
    ground('M-80.5-22q22-42 52-32q18 8 32 22q40-36 77-6', '#d77c45'),
    line('M-62-32q16-16 34-8M-69-20q22-16 50-6', '#bd6234', 2.5),
    ground('M-80.5-2q36-22 76-10t85-8', '#c6612f'),
    ground('M-80.5 30q40-16 80.5 0t80.5-8', '#b04f27'),
    line('M22-68q-9-3-12-8t-11-3', '#fbeedd', 6, { opacity: 0.85 }),
    outlined('M2-12q0-34 17-41v-11h14v11q17 7 17 41z', '#96371d', '#5f2211', 2),
    line('M19-53h14M9-43h34M5-33h42M3-23h12m22 0h12M26-53v10M17-43v10m18-10v10M11-33v10m30-10v10', '#dd9569', 1.4),
    filled('M17-12v-8a9 9 0 0 1 18 0v8z', '#38150a'),
    filled('M21-12q-2-6 2-9l2 3 2-7q7 7 4 13z', '#ffc23d'),
    outlined(repeated('m0 0h15v8h-15z', bricks), '#e8905c', '#6d2813', 1.6),
  ]);
}

function pasture(): Shape {
  const tufts: Spot[] = [
    [-8, -68],
    [62, -26],
    [-66, -2],
    [-30, 62],
    [28, 66],
    [0, 78],
    [58, 4],
    [-62, 46],
    [0, 10],
  ];
  return tile('#bfe07f', [
    ground('M-80.5-30q36-30 80.5-16t80.5 4', '#a8d468'),
    ground('M-80.5 4q50 0 90-14t71 0', '#94c657'),
    ground('M-80.5 36q40-14 80.5 2t80.5-2', '#83b84c'),
    line(repeated('m0 0l-5-6m5 6v-9m0 9l5-6', tufts), '#5c9437', 2),
    moved(sheep(), -33, -33, 1.05),
    moved(group([sheep()], { transform: 'scale(-1 1)' }), 26, -42, 0.9),
    moved(group([sheep()], { transform: 'scale(-1 1)' }), 57, 30, 0.75),
    line('M-73 14v17M-59 12v17M-45 13v17M-77 20l36-2M-77 27l36-2', '#8a6238', 2.8),
  ]);
}

function fields(): Shape {
  return tile('#f9dd72', [
    ground('M-80.5-20q40-16 80.5-8t80.5-4', '#f2c744'),
    ground('M-80.5 14q50-20 161-6', '#e6b02e'),
    line('M-54 10L-78 34M-32 7L-60 55M-10 5L-28 74M10 5L8 85M32 6L42 66M54 8L70 50', '#cd9420', 3),
    ...earsOfGrain([
      [-50, -4, 0.9],
      [-26, -14, 1.08],
      [0, -18, 1.2],
      [26, -14, 1.08],
      [50, -4, 0.9],
      [-66, 40, 0.62],
      [-50, 48, 0.62],
      [50, 48, 0.62],
      [66, 40, 0.62],
    ]),
  ]);
}

function peaks(spots: readonly Spot[], lit: string, dark: string): Shape[] {
  return [
    filled(repeated('m-42 0l42-66l42 66z', spots), lit),
    filled(repeated('m0-66l42 66h-36l-9-20l7-14z', spots), dark),
    filled(repeated('m0-66l15 24l-8-4l-4 9l-7-9l-11 4z', spots), '#fbfcfd'),
    filled(repeated('m0-66l15 24l-8-4l-4 9z', spots), '#d3dce6'),
  ];
}

function mountains(): Shape {
  const rocks: Spot[] = [
    [-58, 42, 1.4],
    [58, 38, 1.5],
    [-22, 70],
    [20, 72, 0.9],
    [0, 40, 1.6],
  ];
  return tile('#bcc7d3', [
    ...peaks([[2, -4, 1.18]], '#8a94a4', '#5c6679'),
    ground('M-80.5 2q80-16 161 0', '#858f9e'),
    ...peaks(
      [
        [-42, 8, 0.9],
        [46, 10, 0.8],
      ],
      '#737e90',
      '#495265',
    ),
    ground('M-80.5 12q30-12 70-5t91 2', '#939cab'),
    ground('M-80.5 40q50-12 90 4t71-6', '#7f8998'),
    filled(repeated(PEBBLE, rocks), '#454d5e'),
    filled(repeated(PEBBLE_TOP, rocks), '#b4bdca'),
  ]);
}

function desert(): Shape {
  return tile('#f7e7bd', [
    disc(-14, -54, 16, '#f3b55a'),
    ground('M-80.5-14q30-6 52-26q34 26 62 14q20-10 47 2', '#e8cd92'),
    filled('M-28.5-40q-2 16 14 24t-6 22l101 0V-24q-27-12-47-2q-28 12-62-14z', '#d9b878'),
    ground('M-80.5 6q50 4 100-14q30 18 61 16', '#edd59e'),
    filled('M19.5-8q-4 16 12 24t0 26h49V8q-31 2-61-16z', '#dcbd7f'),
    ground('M-80.5 34q40-12 80.5 4t80.5-2', '#e5c98c'),
    line('M-34 56q12-5 24 0t24 0M-12 70q10-4 20 0M30 52q8-3 16 0', '#c5a262', 2.2),
    line('M48 26v-42M48 10q-13 0-13-15M48 2q12 0 12-13', '#5f8f4e', 7.5),
  ]);
}

function gold(): Shape {
  const nuggets: Spot[] = [
    [-56, 40, 1.4],
    [58, 32, 1.5],
    [46, 48],
    [-42, -14, 1.1],
    [52, -10, 1.1],
    [-66, 14, 0.8],
  ];
  const glints: Spot[] = [
    [-24, -60],
    [38, -52, 0.8],
    [-62, -30, 0.7],
    [68, 8, 0.8],
    [-46, 14, 0.7],
  ];
  return tile('#7b6350', [
    ground('M-80.5-18l26-30 20 10 16-12 22 8 24-8 20 14 16-6 17 22', '#5d4839'),
    ground('M-80.5 10q40-18 80.5-2t80.5-6', '#4b392e'),
    outlined(
      'M-3-46c-26 14 26 20-6 38s-34 30-16 46s-4 26-10 34L0 92l30-18c16-22-4-32-12-46s26-24 18-44S-2-36 8-45z',
      '#f9c932',
      '#c98d14',
      2.5,
    ),
    line('M12-26q10 8 2 16M-8 14q-6 10 2 20M8 50q6 10-2 24M-12 58q0 8-4 14', '#fff2ae', 3),
    filled(repeated(PEBBLE, nuggets), '#e6a91c'),
    filled(repeated(PEBBLE_TOP, nuggets), '#ffe680'),
    filled(repeated('m0-10q1 9 10 10q-9 1-10 10q-1-9-10-10q9-1 10-10z', glints), '#fff2ae'),
  ]);
}

function water(color: string, motif: Shape | false): Shape {
  const crest = mix(color, '#ffffff', 0.3);
  return group([
    outlined(hexPath(100), color, mix(color, '#ffffff', 0.22), 2.5),
    line(
      repeated(RIPPLE, [
        [-26, -36],
        [34, -4, 0.8],
        [-14, 44, 0.9],
      ]),
      crest,
      2.6,
    ),
    motif,
  ]);
}

const STANDARD = new Map<string, () => Shape>(
  Object.entries({ forest, hills, pasture, fields, mountains, desert, gold, sea: () => water('#2a7ba3', false) }),
);
const drawn = new Map<string, Shape>();

function customTerrain({ color = '#a89c8a', icon, numbers, ships, roads = true }: Terrain): Shape {
  const ink = isLight(color) ? deepen(color) : mix(color, CREAM, 0.8);
  const motif =
    icon !== undefined &&
    group([
      moved(iconArt(icon, ink, numbers ? 44 : 58), 0, numbers ? -48 : -42),
      !numbers && moved(iconArt(icon, ink, 28), -52, 12),
      !numbers && moved(iconArt(icon, ink, 28), 52, 12),
    ]);
  if (ships && !roads) return water(color, motif);
  return tile(mix(color, CREAM, 0.14), [
    ground('M-80.5-16q40-18 80.5-6t80.5-2', color),
    ground('M-80.5 36q40-14 80.5 0t80.5-2', mix(color, SHADOW, 0.12)),
    motif,
  ]);
}

/** A terrain that is neither standard nor given a look is drawn as a question. */
export function terrainArt(id: string, look: Terrain | undefined): Shape {
  const draw = STANDARD.get(id);
  if (!draw && look) return customTerrain(look);
  if (!draw) return tile('#d9d2c4', [numerals('?', { height: 40, color: '#8a7d6b', y: -42 })]);
  const shape = drawn.get(id) ?? draw();
  drawn.set(id, shape);
  return shape;
}
