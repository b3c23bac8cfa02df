/** How a board goes on paper, so that it stays legible. */
import type { BoardView } from '../game/view-types.ts';
import { inkBoxOf } from '../picture/ink/ink-scene.ts';
import { type Box, centerOf, holds, SIDE } from '../picture/plane.ts';
import type { Size } from './paper.ts';

const HEX_WIDTH = SIDE * Math.sqrt(3);
/** In millimeters from side to side. Its label is then about 6 points. */
const LEAST_HEX = 12.5;
/** Neighboring pages share a whole hex, so that each hex is uncut on some page. */
const OVERLAP = 2 * SIDE;

/** How wide a hex is when the box fills the room. */
export function hexWidthIn(box: Box, room: Size): number {
  return HEX_WIDTH * Math.min(room.width / box.width, room.height / box.height);
}

/** The least height at which the whole board is legible, unless the room is too small for that. */
export function legibleHeightIn(view: BoardView, room: Size): number | undefined {
  const box = inkBoxOf(view);
  return hexWidthIn(box, room) >= LEAST_HEX ? (box.height * LEAST_HEX) / HEX_WIDTH : undefined;
}

/** As few stretches as cover a length, all alike: their starts, and their length. */
function stretchesOf(from: number, length: number, longest: number): { starts: number[]; length: number } {
  const count = Math.max(1, Math.ceil((length - OVERLAP) / (longest - OVERLAP)));
  const step = (length - OVERLAP) / count;
  return { starts: Array.from({ length: count }, (_, index) => from + index * step), length: step + OVERLAP };
}

/** The parts of a board, row by row, each legible in the room. A part without a hex is left out. */
export function boardParts(view: BoardView, room: Size): Box[] {
  const whole = inkBoxOf(view);
  const unitsPerMillimeter = HEX_WIDTH / LEAST_HEX;
  const across = stretchesOf(whole.x, whole.width, room.width * unitsPerMillimeter);
  const down = stretchesOf(whole.y, whole.height, room.height * unitsPerMillimeter);
  const centers = Object.keys(view.hexes).map(centerOf);
  return down.starts
    .flatMap((y) => across.starts.map((x) => ({ x, y, width: across.length, height: down.length })))
    .filter((part) => centers.some((center) => holds(part, center)));
}
