/** Signs in black line, for paper. Shape alone tells them apart, and each is about 60 wide round the origin. */
import type { Icon } from '../../../scenario-schema/format/basics.ts';
import { type Harbor, isRedNumber, type Piece, pipsOf } from '../../../scenario-schema/format/names.ts';
import { STANDARD_TERRAINS } from '../../../scenario-schema/format/terrains.ts';
import type { HarborRates } from '../art/counters.ts';
import { iconArt } from '../art/icons.ts';
import { numerals, roman } from '../art/numerals.ts';
import { CARVINGS } from '../art/pieces.ts';
import type { Looks } from '../looks.ts';
import { hexPath } from '../plane.ts';
import { disc, filled, group, line, moved, outlined, type Shape } from '../shape.ts';

export const BLACK = '#000';
export const WHITE = '#fff';
export const GRAY = '#777';
/** Faint, yet it survives a photocopy. */
export const TINT = '#e2e2e2';

const drawn = (d: string): Shape => outlined(d, WHITE, BLACK, 3.6);
const stroked = (d: string): Shape => line(d, BLACK, 3.6);

const TERRAIN_SIGNS = new Map<string, Shape>(
  Object.entries({
    forest: filled('M0-28L14-9H7L20 6H11L25 20H4V28H-4V20H-25L-11 6H-20L-7-9H-14z', BLACK),
    hills: drawn('M-28-19H28V20H-28zM-28-6H28M-28 7H28M-9-19V-6M10-19V-6M-18-6V7M0-6V7M19-6V7M-9 7V20M10 7V20'),
    pasture: group([
      stroked('M-14 10v13M7 10v13'),
      drawn(
        'M-22-9a9 9 0 0 1 13-7a10 10 0 0 1 17 1a9 9 0 0 1 9 13a9 9 0 0 1-10 13a10 10 0 0 1-16 0a9 9 0 0 1-14-6a8 8 0 0 1 1-14z',
      ),
      filled('M15-14c7-5 14 0 15 8c1 7-7 8-11 4c-3-3-4-5-4-7c-5 1-8-1-8-3s4-4 8-2z', BLACK),
    ]),
    fields: group(
      [-19, 0, 19].map((x) =>
        moved(line('M0 22V-24M-6-22l6 7 6-7M-6-13l6 7 6-7M-6-4l6 7 6-7', BLACK, 3.2), x, x === 0 ? -2 : 4),
      ),
    ),
    mountains: group([drawn('M-31 22L-8-24L7 4L15-8L31 22z'), filled('M-8-24L2-5L-4-8L-8-1L-12-8L-18-5z', BLACK)]),
    desert: line('M0 22V-20M0 8h-8q-7 0-7-7v-10M0 2h8q7 0 7-7v-8M-22 23h44', BLACK, 5.5),
    gold: group([
      drawn('M-30 22l5-15h20l5 15zM0 22l5-15h20l5 15zM-15 7l5-15h20l5 15z'),
      stroked('M0-16v-10M-15-14l-6-8M15-14l6-8'),
    ]),
    sea: line('M-27-6q7-9 13.5 0t13.5 0 13.5 0 13.5 0M-27 9q7-9 13.5 0t13.5 0 13.5 0 13.5 0', GRAY, 2.6),
  }),
);

export function lettering(text: string, size: number, y: number, fill = BLACK): Shape {
  const face = { fontFamily: "'Source Sans 3 Variable', sans-serif", fontSize: size, fontWeight: 700 };
  return { tag: 'text', attributes: { y, fill, textAnchor: 'middle', ...face }, text };
}

/** a to z, then aa, ab and so on. Small letters, since capitals name the rows. */
function letterOf(index: number): string {
  return (index < 26 ? '' : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(97 + (index % 26));
}

/** Its icon, or a letter where it has none, or where only color tells it from an earlier one. */
function ownSign(id: string, all: ReadonlyMap<string, { readonly icon?: Icon }>, size: number, color: string): Shape {
  const icons = [...all.values()].map(({ icon }) => JSON.stringify(icon));
  const index = [...all.keys()].indexOf(id);
  if (index < 0) return numerals('?', { height: size * 0.7, color });
  const icon = all.get(id)?.icon;
  if (icon !== undefined && icons.indexOf(icons[index]) === index) return iconArt(icon, color, size);
  return lettering(letterOf(index), size * (index < 26 ? 1.15 : 0.75), size * 0.3, color);
}

/** A scenario's own terrain is boxed, so that its tree is not taken for a forest. */
export function terrainSign(id: string, looks: Looks): Shape {
  return (
    TERRAIN_SIGNS.get(id) ??
    group([outlined('M-26-26H26V26H-26z', WHITE, BLACK, 2.4), ownSign(id, looks.terrains, 40, BLACK)])
  );
}

/** The red numbers have a heavy rim. */
export function numberSign(number: number): Shape {
  const red = isRedNumber(number);
  const pips = pipsOf(number);
  const dots = Array.from({ length: pips }, (_, index) => `M${(index - (pips - 1) / 2) * 7.5} 19v.1`);
  return group([
    disc(0, 0, 33, WHITE, { stroke: BLACK, strokeWidth: red ? 6 : 2 }),
    numerals(String(number), { height: 30, weight: red ? 0.22 : 0.16, color: BLACK, y: -6, maxWidth: 40 }),
    line(dots.join(''), BLACK, 5),
  ]);
}

export function hiddenNumberSign(): Shape {
  return group([
    disc(0, 0, 33, WHITE, { stroke: BLACK, strokeWidth: 3, strokeDasharray: '6 7' }),
    numerals('?', { height: 30, color: BLACK }),
  ]);
}

/** It lies inside the hex's own outline. */
export function faceDownRim(): Shape {
  return line(hexPath(92), BLACK, 2.4, { strokeDasharray: '9 10' });
}

/** With the numeral of the region whose pile the hex comes from. */
export function faceDownSign(regionIndex?: number): Shape {
  if (regionIndex === undefined) return numerals('?', { height: 50, color: GRAY, weight: 0.14 });
  return group([moved(faceDownSign(), 0, -6), numerals(roman(regionIndex + 1), { height: 22, color: BLACK, y: 48 })]);
}

export function harborSign(harbor: Harbor | 'random', rates: HarborRates): Shape {
  const plaque = { x: -35, y: -37, width: 70, height: 74, rx: 12, fill: WHITE, stroke: BLACK, strokeWidth: 3.5 };
  const source = STANDARD_TERRAINS.find(({ produces }) => produces === harbor);
  const sign = source && TERRAIN_SIGNS.get(source.id);
  const ratio = harbor === 'random' ? '?' : `${(sign ? rates.special : rates.generic) ?? '?'}:1`;
  return group([
    { tag: 'rect', attributes: plaque },
    sign && moved(sign, 0, -13, 0.72),
    numerals(ratio, { height: sign ? 18 : 28, color: BLACK, y: sign ? 21 : 0, maxWidth: 48 }),
  ]);
}

/** Face down it is black, and face up white. */
export function tokenSign(kind: string, faceUp: boolean, looks: Looks): Shape {
  return group([
    disc(0, 0, 27, WHITE),
    disc(0, 0, 24, faceUp ? WHITE : BLACK, { stroke: BLACK, strokeWidth: 3 }),
    ownSign(kind, looks.tokens, 31, faceUp ? BLACK : WHITE),
  ]);
}

/** How many tokens a stack holds, or what a counter stands at. */
export function countSign(count: number): Shape {
  return group([
    outlined('M-14-14H14V14H-14z', WHITE, BLACK, 2),
    numerals(String(count), { height: 17, color: BLACK, maxWidth: 20 }),
  ]);
}

export function banditSign(bandit: 'robber' | 'pirate'): Shape {
  const body =
    bandit === 'robber'
      ? 'M-6-8a12 12 0 1 1 12 0q14 10 7 27h5v9h-36v-9h5q-7-17 7-27z'
      : 'M-26 11H26L17 26H-17zM-2 11V-28H2V-24Q22-14 20 6H2V11zM-6-18V6H-22z';
  return group([outlined(body, WHITE, WHITE, 8), filled(body, BLACK)]);
}

/** It bears the number of its player. */
export function pieceSign(piece: Piece, seat: number, turn = 0): Shape {
  const { body, mark } = CARVINGS[piece];
  const figure = group([disc(0, 0, 14, BLACK), numerals(String(seat + 1), { height: 16, color: WHITE })]);
  return group([moved(outlined(body, WHITE, BLACK, 4), 0, 0, 1, turn), moved(figure, mark[0], mark[1])]);
}
