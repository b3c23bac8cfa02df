/** The round cardboard pieces: numbers, harbors and a scenario's own tokens. */
import { type Harbor, isRedNumber, pipsOf } from '../../../scenario-schema/format/names.ts';
import type { TokenTable } from '../../../scenario-schema/format/overlay.ts';
import type { TokenView } from '../../game/view-types.ts';
import { seatLook } from '../seats.ts';
import { disc, filled, group, line, moved, type Shape } from '../shape.ts';
import { iconArt } from './icons.ts';
import { numerals } from './numerals.ts';
import { CREAM, DARK_WOOD, DEEP_SEA, INK, inkOn, isLight, mix, RED, SHADOW, WOOD } from './palette.ts';
import { carved } from './pieces.ts';
import { resourceArt } from './resources.ts';

/** Cards given for one at a harbor. A rate is undefined where it is not known before the table is set. */
export type HarborRates = Readonly<Record<'generic' | 'special', number | undefined>>;

function counter(radius: number, face: string, rim: string, rimWidth = 2): Shape[] {
  return [
    disc(0, 3.5, radius + 1, SHADOW, { opacity: 0.35 }),
    disc(0, 0, radius, face, { stroke: rim, strokeWidth: rimWidth }),
  ];
}

export function numberArt(number: number): Shape {
  const red = isRedNumber(number);
  const color = red ? RED : INK;
  const pips = pipsOf(number);
  const dots = Array.from({ length: pips }, (_, index) => `M${(index - (pips - 1) / 2) * 8} 20v.1`);
  return group([
    ...counter(35, CREAM, red ? RED : '#a68f62'),
    numerals(String(number), { height: red ? 30 : 27, weight: red ? 0.22 : 0.185, color, y: -6 }),
    line(dots.join(''), color, 6),
  ]);
}

export function hiddenNumberArt(): Shape {
  return group([...counter(35, '#6d5a43', CREAM), numerals('?', { height: 30, color: CREAM })]);
}

/** Two piers from the ends of an edge that runs along the x axis, out towards negative y. */
export function piersArt(): Shape {
  const piers = 'M-45-6L-20-52M45-6L20-52';
  const square = { strokeLinecap: 'butt' };
  return group([
    line(piers, DARK_WOOD, 16, square),
    line(piers, '#cf9f62', 12, { ...square, strokeDasharray: '6 1.6' }),
  ]);
}

/** On a phone, the rim reads before the picture does. */
const HARBOR_RIMS: Readonly<Record<Harbor | 'random', string>> = {
  lumber: '#1f6b3a',
  brick: '#cf5a2e',
  wool: '#9ccf55',
  grain: '#f2c232',
  ore: '#8791a3',
  generic: WOOD,
  random: WOOD,
};

export function harborArt(harbor: Harbor | 'random', rates: HarborRates): Shape {
  const plaque = counter(36, CREAM, HARBOR_RIMS[harbor], 6);
  if (harbor === 'random') return group([...plaque, numerals('?', { height: 32, color: DEEP_SEA })]);
  const generic = harbor === 'generic';
  const ratio = `${(generic ? rates.generic : rates.special) ?? '?'}:1`;
  return group([
    ...plaque,
    generic ? moved(iconArt('anchor', DEEP_SEA, 26), 0, -16) : moved(resourceArt(harbor), 0, -12, 0.92),
    numerals(ratio, { height: generic ? 19 : 14, color: INK, weight: 0.21, y: generic ? 12 : 19, maxWidth: 44 }),
  ]);
}

/** The value to draw for a face that the viewer knows. One that is an expression is not known here. */
export function shownValue({ face }: TokenView, table: TokenTable | undefined): number | undefined {
  const value = face !== undefined && table?.showValue ? table.faces[face]?.value : undefined;
  return typeof value === 'number' ? value : undefined;
}

function faceArt(token: TokenView, table: TokenTable | undefined, color: string): Shape {
  const value = shownValue(token, table);
  if (value !== undefined) return numerals(String(value), { height: 23, color: INK, weight: 0.2, maxWidth: 28 });
  const face = token.face === undefined ? undefined : table?.faces[token.face];
  return iconArt(face?.icon ?? table?.icon, color, 32);
}

/** The value of a token that lies face down, for those who have seen it. */
function reminderArt(value: number): Shape {
  return group([
    disc(0, 0, 16, CREAM, { stroke: INK, strokeWidth: 2 }),
    numerals(String(value), { height: 19, color: INK, weight: 0.21, maxWidth: 22 }),
  ]);
}

export function colorOfToken({ face, faceUp }: TokenView, table: TokenTable | undefined): string {
  return (faceUp && face !== undefined && table?.faces[face]?.color) || (table?.color ?? '#6d5a43');
}

/** Face down, it is all its own color, with a stitched rim. Face up, it has a pale face. */
function unclaimedArt(token: TokenView, table: TokenTable | undefined): Shape {
  const color = colorOfToken(token, table);
  const body = counter(27, color, mix(color, SHADOW, 0.6), 2.5);
  if (token.faceUp)
    return group([
      ...body,
      disc(0, 0, 21.5, CREAM),
      faceArt(token, table, mix(color, INK, isLight(color) ? 0.55 : 0.1)),
    ]);
  const ink = inkOn(color);
  const stitches = disc(0, 0, 22.3, 'none', { stroke: ink, strokeWidth: 1.8, strokeDasharray: '3 4' });
  const value = shownValue(token, table);
  const reminder = value !== undefined && moved(reminderArt(value), 13, 13);
  return group([...body, stitches, iconArt(table?.icon, ink, 30), reminder]);
}

/** A claimed token sits on a tray in its owner's color, beside the owner's mark. */
export function tokenArt(token: TokenView, table: TokenTable | undefined): Shape {
  const art = unclaimedArt(token, table);
  if (token.claimedBy === undefined) return art;
  const { color, ink, mark } = seatLook(token.claimedBy);
  const tray = carved('M-24-31H44q8 0 8 8V23q0 8-8 8H-24q-8 0-8-8V-23q0-8 8-8z', color, [
    moved(filled(mark, ink), 38, 0),
  ]);
  return moved(group([tray, art]), -10, 0);
}

/** How many tokens a stack holds. */
export function countArt(count: number): Shape {
  return group([
    disc(0, 0, 14, INK, { stroke: CREAM, strokeWidth: 2 }),
    numerals(String(count), { height: 14, color: CREAM, weight: 0.21, maxWidth: 18 }),
  ]);
}

/** The value of a place's counter, on a slate: square, since tokens are round. */
export function tallyArt(value: number): Shape {
  const slate = { x: -21, y: -18, width: 42, height: 36, rx: 6, fill: '#33404a', stroke: CREAM, strokeWidth: 3 };
  return group([
    { tag: 'rect', attributes: slate },
    numerals(String(value), { height: 19, color: CREAM, weight: 0.2, maxWidth: 29 }),
  ]);
}
