/** The wooden pieces, each round the origin. */
import type { Piece } from '../../../scenario-schema/format/names.ts';
import { seatLook } from '../seats.ts';
import { disc, filled, group, line, moved, outlined, type Shape } from '../shape.ts';
import { CREAM, INK, mix, RED, SHADOW } from './palette.ts';

interface Carving {
  readonly body: string;
  /** The part that is painted darker: a roof, a hull. */
  readonly shade: string;
  readonly mark: readonly [x: number, y: number, scale: number];
}

export const CARVINGS: Readonly<Record<Piece, Carving>> = {
  road: { body: 'M-31-9.5H31l5 9.5-5 9.5H-31l-5-9.5z', shade: 'M-33.5 5H33.5L31 9.5H-31z', mark: [0, -0.5, 0.7] },
  ship: {
    body: 'M-31 8H-3V3H-22Q-12-12-17-29H-3V-35H3V-29H15Q28-14 19 3H3V8H32Q27 24 16 25H-17Q-28 23-31 8z',
    shade: 'M-31 8H32Q27 24 16 25H-17Q-28 23-31 8z',
    mark: [3, -13, 0.9],
  },
  settlement: {
    body: 'M-21 22V-3H-27L0-30L27-3H21V22z',
    shade: 'M-27-3L0-30L27-3H16L0-19L-16-3z',
    mark: [0, 7, 0.95],
  },
  city: {
    body: 'M-32 27V-19H-36L-17-43L2-19H-2V-11H27L37 2H33V27z',
    shade: 'M-36-19L-17-43L2-19zM-2-11H27L37 2H-2z',
    mark: [-16, 4, 1.05],
  },
};

/** A pale halo and a dark line keep any color apart from any terrain. */
export function carved(body: string, color: string, details: readonly (Shape | false)[], halo = CREAM): Shape {
  return group([
    filled(body, SHADOW, { stroke: SHADOW, strokeWidth: 8, opacity: 0.35, transform: 'translate(1 3.5)' }),
    outlined(body, color, halo, 7.5),
    filled(body, color),
    ...details,
    line(body, INK, 3),
  ]);
}

/** A turned piece keeps its mark upright, or a square would pass for a diamond. */
export function pieceArt(piece: Piece, seat: number, turn = 0): Shape {
  const { color, ink, mark } = seatLook(seat);
  const carving = CARVINGS[piece];
  const shape = carved(carving.body, color, [
    filled(carving.shade, mix(color, SHADOW, 0.28)),
    piece === 'city' && filled('M5 19v-7a3.5 3.5 0 0 1 7 0v7zM18 19v-7a3.5 3.5 0 0 1 7 0v7z', mix(color, SHADOW, 0.6)),
    moved(filled(mark, ink), ...carving.mark, -turn),
  ]);
  return turn === 0 ? shape : moved(shape, 0, 0, 1, turn);
}

/** A pillaged city on its side, no larger than the settlement that it stands for. */
export function toppledArt(seat: number): Shape {
  return moved(pieceArt('city', seat, -90), 4, 0, 0.8);
}

const COURSE = 'M-50 0h.1M-37.5 0h.1M-25 0h.1M25 0h.1M37.5 0h.1M50 0h.1';

/** Lies along a ship's edge, since the ship itself stays upright. */
export function courseArt(seat: number): Shape {
  return group([line(COURSE, CREAM, 10.5), line(COURSE, seatLook(seat).color, 7.5)]);
}

export function seatMarkArt(seat: number): Shape {
  const { color, ink, mark } = seatLook(seat);
  return group([disc(0, 0, 16, color, { stroke: mix(color, SHADOW, 0.5), strokeWidth: 2 }), filled(mark, ink)]);
}

export function blockedArt(): Shape {
  return group([
    disc(0, 0, 15, CREAM),
    disc(0, 0, 11.5, 'none', { stroke: RED, strokeWidth: 4 }),
    line('M-8 8L8-8', RED, 4),
  ]);
}

const NIGHT = '#2b2933';

export function robberArt(): Shape {
  const cloak =
    'M2-44C13-38 18-28 17-17Q16-11 13-8C22 2 25 18 26 33Q0 41-26 33C-25 18-22 2-13-8Q-16-11-17-17C-18-30-9-38 2-44z';
  return carved(cloak, NIGHT, [
    filled('M-13-8C-22 2-25 18-26 33Q-18 36-10 36Q-12 12-3-3z', '#4a4757'),
    filled('M0-31Q12-25 11-15Q0-6-11-15Q-11-25 0-31z', '#0d0c10'),
    filled('M-8-21l6 2.5q-4 3-6-2.5zM8-21l-6 2.5q4 3 6-2.5z', '#ffd866', { stroke: '#ffd866', strokeWidth: 1 }),
    line('M-13-8Q0 0 13-8', '#77738a', 2),
  ]);
}

export function pirateArt(): Shape {
  const hull = 'M-42 6H-24L-20 14H26L44 8Q36 34 20 35H-24Q-39 30-42 6z';
  const sail = 'M-3 14V7H-26Q-16-12-22-34H-3V-48L20-43L3-39V-34H21Q35-14 25 7H3V14z';
  return carved(hull + sail, NIGHT, [
    filled(hull, '#4b2f22'),
    filled('M-3-48L20-43L-3-38z', RED),
    line('M-14 24h.1M0 24h.1M14 24h.1', '#ffd866', 5),
    line('M-8-9L14 1M14-9L-8 1', CREAM, 3),
    filled('M-2-10v-4a8.5 8 0 1 1 10 0v4z', CREAM, { stroke: NIGHT, strokeWidth: 1.2 }),
    line('M-.5-20h.1M6.5-20h.1', NIGHT, 4.4),
  ]);
}

export function dieBlank(fill: string): Shape {
  return {
    tag: 'rect',
    attributes: { x: -20, y: -20, width: 40, height: 40, rx: 8, fill, stroke: INK, strokeWidth: 2 },
  };
}

const DIE_PIPS = ['4', '08', '048', '0268', '02468', '023568'];

export function dieArt(value: number, red: boolean): Shape {
  const cells = [...(DIE_PIPS[value - 1] ?? '')].map(Number);
  const pips = cells.map((cell) => `M${((cell % 3) - 1) * 10.5} ${(Math.floor(cell / 3) - 1) * 10.5}v.1`);
  return group([dieBlank(red ? RED : CREAM), line(pips.join(''), red ? CREAM : INK, 7.5)]);
}
