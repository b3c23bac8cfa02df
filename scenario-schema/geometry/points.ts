import { edgeCorners } from './neighbors.ts';
import { placeOf } from './places.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The middle of any place, on a plane where a hex's side is 1 and `y` grows southwards. */
export function pointOf(name: string): Point {
  const { kind, q, r, side } = placeOf(name);
  if (kind === 'edge') {
    const [from, to] = edgeCorners(name).map(pointOf);
    return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  }
  const lift = side === 'N' ? -1 : side === 'S' ? 1 : 0;
  return { x: Math.sqrt(3) * (q + r / 2), y: 1.5 * r + lift };
}
