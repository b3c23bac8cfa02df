/** Names of hexes, corners and edges, in pointy-top axial coordinates. */

export type PlaceKind = 'hex' | 'corner' | 'edge';

export interface Axial {
  readonly q: number;
  readonly r: number;
}

export interface Place extends Axial {
  readonly kind: PlaceKind;
  /** `N` or `S` for a corner; `NE`, `E` or `SE` for an edge; empty for a hex. */
  readonly side: '' | 'N' | 'S' | 'NE' | 'E' | 'SE';
  /** The one canonical name. */
  readonly name: string;
}

const COORDINATES = '-?\\d{1,6}, ?-?\\d{1,6}';
export const PLACE_PATTERNS = {
  hex: `^${COORDINATES}$`,
  corner: `^${COORDINATES}, ?(N|S)$`,
  edge: `^${COORDINATES}, ?(NE|E|SE|SW|W|NW)$`,
  any: `^${COORDINATES}(, ?(N|S|NE|E|SE|SW|W|NW))?$`,
} as const;

const ANY_PLACE = new RegExp(PLACE_PATTERNS.any);
const SIDE_ORDER: readonly Place['side'][] = ['', 'N', 'S', 'NE', 'E', 'SE'];

export function hexName(q: number, r: number): string {
  return `${q},${r}`;
}

function makePlace(kind: PlaceKind, q: number, r: number, side: Place['side']): Place {
  return { kind, q, r, side, name: side ? `${q},${r},${side}` : hexName(q, r) };
}

/** Reads any spelling of a place; an edge named from its west side becomes its neighbor's. */
export function parsePlace(name: string): Place | undefined {
  if (!ANY_PLACE.test(name)) return undefined;
  const [first, second, third = ''] = name.split(',');
  // Adding zero turns "-0" into 0.
  const q = Number(first) + 0;
  const r = Number(second) + 0;
  const side = third.trim();
  switch (side) {
    case 'N':
    case 'S':
      return makePlace('corner', q, r, side);
    case 'NE':
    case 'E':
    case 'SE':
      return makePlace('edge', q, r, side);
    case 'SW':
      return makePlace('edge', q - 1, r + 1, 'NE');
    case 'W':
      return makePlace('edge', q - 1, r, 'E');
    case 'NW':
      return makePlace('edge', q, r - 1, 'SE');
    default:
      return makePlace('hex', q, r, '');
  }
}

/** Drawing or editing a board asks for the same names again and again. This holds those of the largest one. */
const parsed = new Map<string, Place>();
const MOST_PARSED = 30_000;

/** As `parsePlace`, for a name that is known to be well formed. */
export function placeOf(name: string): Place {
  const known = parsed.get(name);
  if (known) return known;
  const place = parsePlace(name);
  if (!place) throw new RangeError(`"${name}" is not the name of a hex, corner or edge.`);
  if (parsed.size >= MOST_PARSED) parsed.clear();
  parsed.set(name, place);
  return place;
}

export function canonicalPlace(name: string): string {
  return placeOf(name).name;
}

/** Board order: by row, then from west to east. */
export function sortPlaces(names: Iterable<string>): string[] {
  return [...names]
    .map((name) => ({ name, place: placeOf(name) }))
    .sort(
      ({ place: a }, { place: b }) => a.r - b.r || a.q - b.q || SIDE_ORDER.indexOf(a.side) - SIDE_ORDER.indexOf(b.side),
    )
    .map(({ name }) => name);
}
