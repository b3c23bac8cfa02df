import { type PlaceKind, placeOf } from '../../scenario-schema/geometry/places.ts';
import { centerOf, edgeAngle, hexPath } from './plane.ts';
import { transformOf } from './shape.ts';

const OUTLINES: Readonly<Record<PlaceKind, string>> = {
  hex: hexPath(90),
  corner: 'M-38 0a38 38 0 1 0 76 0a38 38 0 1 0-76 0z',
  edge: 'M-26-21h52a21 21 0 0 1 0 42h-52a21 21 0 0 1 0-42z',
};

/** A line round a place and whatever stands on it. */
export function outlineOf(place: string): { kind: PlaceKind; d: string; transform: string } {
  const { kind } = placeOf(place);
  const { x, y } = centerOf(place);
  return { kind, d: OUTLINES[kind], transform: transformOf(x, y, 1, kind === 'edge' ? edgeAngle(place) : 0) };
}
