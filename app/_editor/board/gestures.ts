/** What a press, a drag and a release on the board come to, for each tool. Nothing is written until the release. */
import { type Box, boxRound, centerOf, SIDE } from '../../../engine/picture/plane.ts';
import type { Point } from '../../../scenario-schema/geometry/points.ts';
import type { Board } from '../../../scenario-schema/read/board.ts';
import { type Brush, type Dab, grows, worksOnHexes } from '../edits/brushes.ts';
import { distanceTo, hexesAlong, type Motion, placeNear, shiftOf } from '../edits/motions.ts';
import { mostBy } from '../edits/records.ts';
import { floodFrom } from '../edits/spreads.ts';

/** A harbor jumps to the coast from this far away, in sides of a hex. */
const SNAP_REACH = 2;
/** A press that strays less than this is still a click. */
const CLICK_SLOP = 0.3 * SIDE;

/** Points are on the plane that boards are drawn on. */
export interface BoardGesture {
  pick(place: string): void;
  drag(point: Point): void;
  finish(): void;
}

/** How a gesture shows what it would do. */
export interface Preview {
  paint(dabs: readonly Dab[]): void;
  outline(places: readonly string[]): void;
  band(box: Box): void;
}

const onGrid = ({ x, y }: Point): Point => ({ x: x / SIDE, y: y / SIDE });

/** The others pick the targets that a drag crosses. */
export function followsPointer(brush: Brush): boolean {
  return worksOnHexes(brush) || brush.tool === 'harbor';
}

interface Brushwork {
  readonly board: Board;
  readonly brush: Brush;
  readonly targets: readonly string[];
  readonly fills: boolean;
  /** Where each dab is repeated. */
  readonly images: readonly Motion[];
  readonly preview: Preview;
  readonly onDone: (dabs: readonly Dab[]) => void;
}

/** Each image of a piece goes to the next seat, which makes a fair start in one stroke. */
function imagesOf({ board, brush, images }: Brushwork, place: string): Dab[] {
  const seats = Math.max(...board.layout.players);
  const repeats = (brush.tool === 'figure' ? [] : images).map((motion, index) => ({
    brush: brush.tool === 'piece' ? { ...brush, seat: (brush.seat + index + 1) % seats } : brush,
    place: motion(place),
  }));
  return [{ brush, place }, ...repeats];
}

export function brushGesture(work: Brushwork): BoardGesture {
  const { board, brush, targets, preview } = work;
  const allowed = new Set(targets);
  const dabs = new Map<string, Dab>();
  const fills = work.fills && worksOnHexes(brush);
  let last: Point | undefined;

  function add(places: readonly string[]): void {
    if (brush.tool === 'harbor' || brush.tool === 'figure') dabs.clear();
    const fresh: Dab[] = [];
    for (const dab of places.flatMap((place) => imagesOf(work, place))) {
      if (dabs.has(dab.place) || !(grows(brush) || allowed.has(dab.place))) continue;
      dabs.set(dab.place, dab);
      fresh.push(dab);
    }
    if (fills || !worksOnHexes(brush)) preview.outline([...dabs.keys()]);
    else if (fresh.length > 0) preview.paint(fresh);
  }

  function pick(place: string): void {
    if (!dabs.has(place))
      add(fills ? floodFrom(board, place, brush.tool === 'terrain' ? 'terrain' : 'shore') : [place]);
  }

  function drag(point: Point): void {
    const at = onGrid(point);
    if (brush.tool === 'harbor') {
      const edge = mostBy(targets, (each) => -distanceTo(each, at));
      add(edge !== undefined && distanceTo(edge, at) < SNAP_REACH ? [edge] : []);
    } else if (last && !fills) add(hexesAlong(last, at));
    else if (dabs.size === 0) pick(placeNear(at, 'hex'));
    last = at;
  }

  return { pick, drag, finish: () => work.onDone([...dabs.values()]) };
}

interface Selecting {
  readonly board: Board;
  readonly selected: readonly string[];
  /** The selection so far stays. */
  readonly adds: boolean;
  readonly fills: boolean;
  readonly preview: Preview;
  readonly onSelect: (hexes: readonly string[]) => void;
  readonly onMove: (motion: Motion) => void;
}

/** A click selects, a drag from a selected hex moves the selection, and any other drag selects what it boxes in. */
export function selectGesture({ board, selected, adds, fills, preview, onSelect, onMove }: Selecting): BoardGesture {
  const kept = adds ? selected : [];
  let pressed: string | undefined;
  let origin: Point | undefined;
  let outcome: (() => void) | undefined;

  function click(): void {
    const hexes = pressed === undefined ? [] : fills ? floodFrom(board, pressed, 'shore') : [pressed];
    if (pressed !== undefined && kept.includes(pressed)) onSelect(kept.filter((hex) => !hexes.includes(hex)));
    else onSelect([...new Set([...kept, ...hexes])]);
  }

  function drag(point: Point): void {
    origin ??= point;
    if (!outcome && Math.hypot(point.x - origin.x, point.y - origin.y) < CLICK_SLOP) return;
    if (pressed !== undefined && selected.includes(pressed)) {
      const motion = shiftOf(pressed, placeNear(onGrid(point), 'hex'));
      preview.outline(selected.map(motion));
      outcome = (): void => onMove(motion);
      return;
    }
    const band = boxRound([origin, point], 0);
    // A hex counts once the band covers part of its middle, so that a drag along a row takes the row.
    const { x, y, width, height } = boxRound([origin, point], SIDE / 2);
    const boxed = [...board.hexes.keys()].filter((hex) => {
      const center = centerOf(hex);
      return center.x >= x && center.x <= x + width && center.y >= y && center.y <= y + height;
    });
    preview.band(band);
    preview.outline(boxed);
    outcome = (): void => onSelect([...new Set([...kept, ...boxed])]);
  }

  return {
    pick: (place): void => {
      pressed = place;
    },
    drag,
    finish: () => (outcome ?? click)(),
  };
}

/** Carries a shape under the pointer, and sets it down at the release. */
export function placingGesture(
  shapeAt: (hex: string) => readonly string[],
  preview: Preview,
  onDone: (hex: string) => void,
): BoardGesture {
  let at: string | undefined;
  function pick(hex: string): void {
    if (hex !== at) preview.outline(shapeAt(hex));
    at = hex;
  }
  return { pick, drag: (point) => pick(placeNear(onGrid(point), 'hex')), finish: () => at && onDone(at) };
}
