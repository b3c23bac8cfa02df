/** The names that people use for places: a row letter and a position in the row. */
import { CORNER_DIRECTIONS, hexCorners, hexEdges, hexesAt, SIDE_DIRECTIONS } from './neighbors.ts';
import { type PlaceKind, parsePlace, placeOf, sortPlaces } from './places.ts';

export type Direction = (typeof CORNER_DIRECTIONS)[number] | (typeof SIDE_DIRECTIONS)[number];

/** "B3", or "the north corner of B3" in parts, so that each language can word it. */
export interface PlaceLabel {
  readonly kind: PlaceKind;
  readonly hex: string;
  readonly direction?: Direction;
}

function rowLetters(row: number): string {
  const letter = String.fromCharCode(65 + (row % 26));
  return row < 26 ? letter : rowLetters(Math.floor(row / 26) - 1) + letter;
}

/** Maps each hex's canonical name to its label, in board order. */
export function labelHexes(hexes: Iterable<string>): Map<string, string> {
  const labels = new Map<string, string>();
  let row = -1;
  let column = 0;
  let lastR = Number.NaN;
  for (const { name, r } of sortPlaces(hexes).map(placeOf)) {
    if (r !== lastR) {
      row += 1;
      column = 0;
      lastR = r;
    }
    column += 1;
    labels.set(name, `${rowLetters(row)}${column}`);
  }
  return labels;
}

/** Undefined for a place that touches no hex of the board. */
export function labelPlace(name: string, labels: ReadonlyMap<string, string>): PlaceLabel | undefined {
  const place = parsePlace(name);
  if (!place) return undefined;
  for (const hex of hexesAt(name)) {
    const label = labels.get(hex);
    if (label === undefined) continue;
    if (place.kind === 'hex') return { kind: 'hex', hex: label };
    const direction =
      place.kind === 'corner'
        ? CORNER_DIRECTIONS[hexCorners(hex).indexOf(place.name)]
        : SIDE_DIRECTIONS[hexEdges(hex).indexOf(place.name)];
    return { kind: place.kind, hex: label, direction };
  }
  return undefined;
}
