/** Which way the channels run that tokens with `joins` make. */
import type { Joins } from '../../scenario-schema/format/overlay.ts';
import { hexNeighbors } from '../../scenario-schema/geometry/neighbors.ts';
import type { BoardView } from '../game/view-types.ts';
import { isIn } from './areas.ts';
import { colorOfToken } from './art/counters.ts';
import { isStretch } from './badges.ts';
import type { Looks } from './looks.ts';

/** A channel's way across one hex. Sides are counted as `hexNeighbors` lists them. */
export interface Stretch {
  readonly hex: string;
  readonly sides: readonly number[];
  /** Those of its sides where it runs on into an end. */
  readonly mouths: readonly number[];
  /** Absent where the course is only staked out. */
  readonly bed?: { readonly color: string; readonly filled: boolean };
}

/** From 0, for the same side, to 3, for the opposite one. */
function sidesApart(a: number, b: number): number {
  return Math.min((a - b + 6) % 6, (b - a + 6) % 6);
}

/** Only a loose end has a mouth, so a channel that passes an area by does not leak into it. */
function mouthsOf(view: BoardView, hex: string, links: readonly number[], into: readonly string[]): number[] {
  const neighbors = hexNeighbors(hex);
  const mouths = into.flatMap((area) => {
    const sides = [0, 1, 2, 3, 4, 5].filter((side) => !links.includes(side) && isIn(view.hexes[neighbors[side]], area));
    const straightest = sides.toSorted((a, b) => sidesApart(b, links[0] ?? 0) - sidesApart(a, links[0] ?? 0));
    return straightest.slice(0, 1);
  });
  return [...new Set(mouths)].slice(0, Math.max(0, 2 - links.length));
}

function stretchesOfChannel(view: BoardView, looks: Looks, kinds: ReadonlyMap<string, Joins>): Stretch[] {
  const [{ along }] = kinds.values();
  const into = [...kinds.values()].flatMap((joins) => joins.into ?? []);
  const beds = new Map<string, Stretch['bed']>();
  for (const [name, hex] of Object.entries(view.hexes)) {
    const token = view.tokens[name]?.find((token) => kinds.has(token.kind) && isStretch(token, name, looks));
    const filled = token && (kinds.get(token.kind)?.filled ?? []).some((face) => face === token.face);
    if (token) beds.set(name, { color: colorOfToken(token, looks.tokens.get(token.kind)), filled: filled === true });
    else if (isIn(hex, along)) beds.set(name, undefined);
  }
  return [...beds].map(([hex, bed]) => {
    const links = hexNeighbors(hex).flatMap((neighbor, side) => (beds.has(neighbor) ? [side] : []));
    const mouths = mouthsOf(view, hex, links, into);
    return { hex, sides: [...links, ...mouths], mouths, bed };
  });
}

/** Kinds that run along the same area make one channel. Any other kind makes its own. */
export function stretchesOf(view: BoardView, looks: Looks): Stretch[] {
  const channels = new Map<string, Map<string, Joins>>();
  for (const [kind, { joins }] of looks.tokens) {
    if (!joins) continue;
    const name = joins.along === undefined ? `kind ${kind}` : `area ${joins.along}`;
    channels.set(name, (channels.get(name) ?? new Map()).set(kind, joins));
  }
  return [...channels.values()].flatMap((kinds) => stretchesOfChannel(view, looks, kinds));
}
