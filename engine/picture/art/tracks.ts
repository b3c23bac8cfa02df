/** The three tracks of city improvements, and the die that bears their emblems. */
import type { EventFace, Track } from '../../../scenario-schema/format/names.ts';
import { disc, filled, group, line, moved, outlined, type Shape } from '../shape.ts';
import { iconArt } from './icons.ts';
import { CREAM, INK, inkOn, mix, RED, SHADOW } from './palette.ts';
import { dieBlank } from './pieces.ts';

export const TRACK_COLORS: Readonly<Record<Track, string>> = {
  science: '#2c8547',
  trade: '#f2c232',
  politics: '#2f6fc0',
};

const FLASK = 'M8 1.5h8V4h-1.2v5l6.4 10.3q1.3 3.2-2 3.2H4.8q-3.3 0-2-3.2L9.2 9V4H8zM11.2 4v5.6L8.5 14h7l-2.7-4.4V4z';
const SCALES =
  'M10.7 1.5h2.6V4H21v2.2h-1l4 8.3q-1 3.5-4.8 3.5t-4.8-3.5l4-8.3h-5.1V20H18v2.5H6V20h4.7V6.2H5.6l4 8.3Q8.6 18 4.8 18T0 14.5l4-8.3H3V4h7.7zM4.8 8.5L2.3 14h5zM19.2 8.5L16.7 14h5z';

/** A flask, a pair of scales and a crown: the colors alone would not do. */
export function trackEmblem(track: Track, color: string, size: number): Shape {
  if (track === 'politics') return iconArt('crown', color, size);
  return group([iconArt({ path: track === 'science' ? FLASK : SCALES }, color, size)], { fillRule: 'evenodd' });
}

export function trackArt(track: Track): Shape {
  const color = TRACK_COLORS[track];
  return group([
    disc(0, 0, 20, color, { stroke: mix(color, SHADOW, 0.5), strokeWidth: 2 }),
    trackEmblem(track, inkOn(color), 26),
  ]);
}

/** A longship, about 90 wide. It has a pale halo, being dark itself. */
export function barbarianArt(): Shape {
  const hull = 'M-34-8Q-44-12-41-2Q-41 30-20 32H18Q38 30 39-6L47-8Q44-21 34-19Q29-16 31-6Q31 13 20 15H-22Q-33 13-34-8z';
  const sail = 'M-24-34H20Q27-14 21 7H-23Q-17-14-24-34z';
  const mast = 'M-1-41V15';
  return group([
    line(hull + sail + mast, CREAM, 8),
    line(mast, INK, 4.5),
    filled(sail, CREAM),
    filled('M-24-34h9q7 20 1 41h-9q6-21-1-41zM-6-34h9q7 20 1 41h-9q6-21-1-41zM12-34h8q7 20 1 41h-8q6-21-1-41z', RED),
    line(sail, INK, 3),
    outlined(hull, '#3a2a22', INK, 3),
    line('M-19 21h.1M-7 22h.1M5 22h.1M17 21h.1', '#e9c46f', 8),
  ]);
}

export function eventDieArt(face: EventFace): Shape {
  if (face === 'ship') return group([dieBlank(CREAM), moved(barbarianArt(), -0.5, 1.5, 0.36)]);
  return group([dieBlank(TRACK_COLORS[face]), trackEmblem(face, inkOn(TRACK_COLORS[face]), 29)]);
}
