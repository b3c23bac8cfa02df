/** The wooden pieces of Cities & Knights, each round the origin. */
import type { Track } from '../../../scenario-schema/format/names.ts';
import { seatLook } from '../seats.ts';
import { filled, group, line, moved, type Shape } from '../shape.ts';
import { numerals } from './numerals.ts';
import { BRASS, CREAM, INK, inkOn, mix, SHADOW } from './palette.ts';
import { carved } from './pieces.ts';
import { TRACK_COLORS, trackEmblem } from './tracks.ts';

/** The top of a shield, from its left shoulder: it has a point for each level of strength. */
const CRESTS = ['M-22-21Q-8-22 0-32Q8-22 22-21', 'M-24-33Q0-15 24-33', 'M-26-33L-12-23L0-37L12-23L26-33'];
const SHIELD_FOOT = 'C27 8 19 24 0 34C-19 24-27 8';
const SHOULDERS = ['-22-21z', '-24-33z', '-26-33z'];

function sword(turn: number): Shape {
  const blade = 'M0-57L7-46V28H-7V-46z';
  const hilt = 'M-13 28H13V36H4V48H-4V36H-13z';
  return moved(carved(blade + hilt, '#e8eef5', [filled(hilt, BRASS)]), 0, 0, 1, turn);
}

/** A shield that bears its strength. An active knight has drawn swords behind it. */
export function knightArt(seat: number, strength: number, active: boolean): Shape {
  const { color, ink, mark } = seatLook(seat);
  const shield = CRESTS[strength - 1] + SHIELD_FOOT + SHOULDERS[strength - 1];
  return group([
    active && sword(-56),
    active && sword(56),
    active && line(shield, '#ffd23e', 15),
    carved(
      shield,
      color,
      [
        numerals(String(strength), { height: 21, weight: 0.25, color: ink, y: -6 }),
        moved(filled(mark, ink), 0, 18, 0.7),
      ],
      active ? '#ffd23e' : CREAM,
    ),
  ]);
}

/** It stands before the foot of a city. */
export function wallArt(seat: number): Shape {
  const wall = 'M-43 10H-31V20H-23V15H-13V20H-5V15H5V20H13V15H23V20H31V10H43V36H-43z';
  return carved(wall, '#c9c4b8', [
    filled('M-43 29H43V36H-43z', seatLook(seat).color),
    line('M-43 29H43M-31 20V29M-9 24V29M9 24V29M31 20V29', '#5d574c', 1.8),
  ]);
}

/** A tower that rises behind a city. */
export function metropolisArt(track: Track): Shape {
  const color = TRACK_COLORS[track];
  const roof = 'M-4-43L17-59L38-43z';
  return carved('M0 0V-43H-4L17-70L38-48H34V0z', color, [
    filled(roof, mix(color, SHADOW, 0.3)),
    line('M0-43H34', INK, 2),
    moved(trackEmblem(track, inkOn(color), 25), 17, -27.5),
  ]);
}

const NOBODY = { color: '#8a5a31', ink: CREAM, mark: '' };

/** A market stall, in the color of whoever controls it. */
export function merchantArt(seat?: number): Shape {
  const { color, ink, mark } = seat === undefined ? NOBODY : seatLook(seat);
  const awning = 'M-20-31H20L32-12q-1 8-8 7t-8-6q-1 7-8 7t-8-7q-1 7-8 7t-8-7q-1 5-8 6t-8-7z';
  const stall = 'M-20-31H20L32-12Q31-5 24-5V5H28V31H-28V5H-24V-5Q-31-5-32-12z';
  return carved(stall, '#4d3019', [
    filled('M-28 5H28V31H-28z', color),
    line('M-11 3h.1M0 2h.1M11 3h.1', BRASS, 8),
    filled(awning, CREAM),
    filled('M-20-31h10l-6 20q-1 5-8 6t-8-7zM0-31h10l6 20q-1 7-8 7t-8-7z', '#8a3fa0'),
    line(`${awning}M-28 6H28`, INK, 2),
    moved(filled(mark, ink), 0, 18.5, 0.9),
  ]);
}
