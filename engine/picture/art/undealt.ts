/** Hexes whose terrain cannot be shown: face down, yet to be dealt, or blank. */
import { hexPath, pair, stepFrom } from '../plane.ts';
import { disc, filled, group, line, outlined, repeated, type Shape, type Spot } from '../shape.ts';
import { numerals, roman } from './numerals.ts';
import { CREAM, INK, mix } from './palette.ts';
import { FACE, tile } from './tile.ts';

const ORIGIN = { x: 0, y: 0 };
const CHART = '#e6dfc9';
const CHART_INK = '#a2987a';
const CLOUD = 'm-26 0c-9 0-9-12 1-12c0-11 15-14 20-6c6-11 24-6 22 6c13-3 16 12 6 12z';

const REGION_COLORS = ['#aebf8a', '#dba08c', '#7fb9ae', '#a9a0d2', '#c9b27c', '#e0a85c', '#8fb0d8', '#cf9cc0'];
const REGION_WEAVES = [
  'm-5 5l10-10',
  'm-2 0l2-2l2 2l-2 2z',
  'm-5 0h10m-5-5v10',
  'm-6 3l6-6l6 6',
  'm-6 0h12',
  'm-4-4l8 8m0-8l-8 8',
  'm0-6v12',
];

function clouds(spots: readonly Spot[]): Shape {
  return outlined(repeated(CLOUD, spots), '#fdfcf7', '#b4b3a4', 1.6);
}

function compassRose(): Shape {
  const point = (angle: number, length: number, side: number): string =>
    `M0 0L${pair(stepFrom(ORIGIN, angle, length))}L${pair(stepFrom(ORIGIN, angle + 45 * side, 15))}z`;
  const halves = (side: number): string =>
    [45, 135, 225, 315, 0, 90, 180, 270].map((angle) => point(angle, angle % 90 ? 38 : 58, side)).join('');
  return group([
    disc(0, 0, 42, 'none', { stroke: CHART_INK, strokeWidth: 1.5 }),
    outlined(halves(-1), CREAM, CHART_INK, 1.2),
    filled(halves(1), CHART_INK),
  ]);
}

/** An old chart, with fog rolling over it. */
export function faceDownArt(): Shape {
  const bearings = Array.from(
    { length: 12 },
    (_, index) => `M0 0L${pair(stepFrom(ORIGIN, index * 30, index % 2 ? 86 : 75))}`,
  );
  return group([
    outlined(hexPath(97), CHART, '#9d9478', 3),
    line(bearings.join(''), '#c8bfa3', 1.5),
    line(hexPath(87), CHART_INK, 1.6, { strokeDasharray: '7 6' }),
    compassRose(),
    clouds([
      [-40, -32, 0.95],
      [42, 46, 0.9],
    ]),
  ]);
}

/** Lies over a face-down hex whose terrain the viewer may see. */
export function veilArt(): Shape {
  return group([
    filled(FACE, CHART, { opacity: 0.5 }),
    line(hexPath(85), INK, 2.5, { strokeDasharray: '8 8', opacity: 0.7 }),
    clouds([
      [-42, -26, 0.95],
      [46, 50, 0.75],
    ]),
  ]);
}

/** A region that the scenario does not define has no index. */
function regionColor(index: number | undefined): string {
  return index === undefined ? '#c4bfb5' : REGION_COLORS[index % REGION_COLORS.length];
}

/** Roman, so that nobody takes it for a number token. */
export function regionEmblem(index: number | undefined): Shape {
  const color = regionColor(index);
  const ink = mix(color, INK, 0.75);
  return group([
    outlined(hexPath(35), mix(color, CREAM, 0.45), ink, 3),
    numerals(index === undefined ? '?' : roman(index + 1), { height: 27, color: ink, weight: 0.16, maxWidth: 42 }),
  ]);
}

/** The back of a tile: each region has a color and a weave of its own. */
export function regionArt(index: number | undefined): Shape {
  const color = regionColor(index);
  const spots: Spot[] = [];
  for (let row = -3; row <= 3; row++) {
    const across = 6 - Math.max(1, 2 * Math.abs(row) - 2) + (row === 0 ? 1 : 0);
    for (let column = 0; column < across; column++) spots.push([(column - (across - 1) / 2) * 26, row * 22]);
  }
  const weave = REGION_WEAVES[(index ?? 0) % REGION_WEAVES.length];
  return tile(color, [
    line(repeated(weave, spots), mix(color, INK, 0.2), 3),
    line(hexPath(87), mix(color, CREAM, 0.35), 9),
  ]);
}

/** A hex with neither terrain nor region. */
export function blankArt(): Shape {
  return tile('#efe9dc', [line(hexPath(70), '#b3a892', 3, { strokeDasharray: '10 10' })]);
}
