/** A board's places as integers, with tables of what touches what. */
import {
  cornerEdges,
  edgeCorners,
  hexCorners,
  hexEdges,
  hexesAt,
  hexNeighbors,
  stepsBetween,
} from '../../scenario-schema/geometry/neighbors.ts';
import {
  type Axial,
  canonicalPlace,
  type PlaceKind,
  parsePlace,
  placeOf,
  sortPlaces,
} from '../../scenario-schema/geometry/places.ts';

/** No such place, seat, piece or token. */
export const NONE = -1;

/** Places are numbered in board order. Tables are flat, with a fixed number of entries per place. */
export class Grid {
  readonly names: Readonly<Record<PlaceKind, readonly string[]>>;
  readonly hexCount: number;
  readonly cornerCount: number;
  readonly edgeCount: number;
  /** The one id that stands for every hex beyond the board. It follows the last real hex. */
  readonly frame: number;
  /** Six per hex, clockwise from the north-east; `frame` beyond the board. */
  readonly hexNeighbors: Int16Array;
  /** Six per hex, clockwise from the top. */
  readonly hexCorners: Int16Array;
  /** Six per hex, clockwise from the north-east. */
  readonly hexEdges: Int16Array;
  /** Three per corner, in board order; `frame` beyond the board. */
  readonly cornerHexes: Int16Array;
  /** Three per corner; `NONE` for an edge that borders no hex of the board. */
  readonly cornerEdges: Int16Array;
  /** Three per corner: the far end of each of `cornerEdges`. */
  readonly cornerNeighbors: Int16Array;
  /** Two per edge. */
  readonly edgeCorners: Int16Array;
  /** Two per edge; `frame` beyond the board. */
  readonly edgeHexes: Int16Array;
  private readonly axials: readonly Axial[];
  private readonly ids = new Map<string, number>();

  constructor(hexNames: Iterable<string>) {
    const hex = sortPlaces(new Set([...hexNames].map(canonicalPlace)));
    const corner = sortPlaces(new Set(hex.flatMap(hexCorners)));
    const edge = sortPlaces(new Set(hex.flatMap(hexEdges)));
    this.names = { hex, corner, edge };
    for (const names of [hex, corner, edge]) for (const [id, name] of names.entries()) this.ids.set(name, id);
    this.hexCount = hex.length;
    this.cornerCount = corner.length;
    this.edgeCount = edge.length;
    this.frame = hex.length;
    this.axials = hex.map(placeOf);

    const table = (names: readonly string[], around: (name: string) => string[], missing: number): Int16Array =>
      Int16Array.from(names.flatMap(around), (name) => this.ids.get(name) ?? missing);
    this.hexNeighbors = table(hex, hexNeighbors, this.frame);
    this.hexCorners = table(hex, hexCorners, NONE);
    this.hexEdges = table(hex, hexEdges, NONE);
    this.cornerHexes = table(corner, hexesAt, this.frame);
    this.cornerEdges = table(corner, cornerEdges, NONE);
    this.edgeCorners = table(edge, edgeCorners, NONE);
    this.edgeHexes = table(edge, hexesAt, this.frame);
    this.cornerNeighbors = this.cornerEdges.map((id, index) =>
      id === NONE ? NONE : this.otherEnd(id, Math.floor(index / 3)),
    );
  }

  /** `NONE` for a name that is malformed, of another kind, or off the board. */
  idOf(kind: PlaceKind, name: string): number {
    const id = this.ids.get(name);
    if (id !== undefined) return this.names[kind][id] === name ? id : NONE;
    const place = parsePlace(name);
    return place?.kind === kind ? (this.ids.get(place.name) ?? NONE) : NONE;
  }

  /** 0 to or from the frame, which lies all around. */
  stepsBetween(from: number, to: number): number {
    return from === this.frame || to === this.frame ? 0 : stepsBetween(this.axials[from], this.axials[to]);
  }

  /** The hexes in groups that are joined by sides. Each group starts with the first of them in `land`. */
  islandsAmong(land: Iterable<number>): number[][] {
    const left = new Set(land);
    const islands: number[][] = [];
    for (const first of left) {
      const island = [first];
      left.delete(first);
      for (const hex of island) {
        for (const neighbor of this.hexNeighbors.subarray(hex * 6, hex * 6 + 6))
          if (left.delete(neighbor)) island.push(neighbor);
      }
      islands.push(island);
    }
    return islands;
  }

  otherEnd(edge: number, corner: number): number {
    return this.edgeCorners[edge * 2] + this.edgeCorners[edge * 2 + 1] - corner;
  }
}
