/** What each seat has before founding. */
import { type Layout, SEAT_PIECES, type SeatPieces } from '../../../scenario-schema/format/layout.ts';
import { GOODS, type Good, type Piece } from '../../../scenario-schema/format/names.ts';
import { canonicalPlace } from '../../../scenario-schema/geometry/places.ts';
import { setLayoutPart } from './placements.ts';
import { prune, setPart } from './records.ts';

const LISTS = { settlement: 'settlements', city: 'cities', road: 'roads', ship: 'ships' } as const;
const ORDER = Object.keys(SEAT_PIECES);

export interface OwnedPiece {
  readonly piece: Piece;
  readonly seat: number;
}

function changeSeat(layout: Layout, seat: number, change: (owned: SeatPieces) => void): void {
  const seats = setLayoutPart(layout, 'pieces', layout.pieces ?? []) ?? [];
  while (seats.length <= seat) seats.push({});
  change(seats[seat]);
  for (const key of ORDER) prune(seats[seat], key as keyof SeatPieces);
  // An empty seat holds the place of those after it.
  while (seats.length > 0 && Object.keys(seats[seats.length - 1]).length === 0) seats.pop();
  prune(layout, 'pieces');
}

/** By canonical place. */
export function piecesOn(layout: Layout): Map<string, OwnedPiece> {
  const entries = (layout.pieces ?? []).flatMap((owned, seat) =>
    (Object.keys(LISTS) as Piece[]).flatMap((piece) =>
      (owned[LISTS[piece]] ?? []).map((place) => [canonicalPlace(place), { piece, seat }] as const),
    ),
  );
  return new Map(entries);
}

/** It replaces whatever piece stands there. No `owned` clears the place. */
export function setPiece(layout: Layout, place: string, owned: OwnedPiece | undefined): void {
  const old = piecesOn(layout).get(place);
  if (old?.piece === owned?.piece && old?.seat === owned?.seat) return;
  if (old) {
    changeSeat(layout, old.seat, (seat) => {
      seat[LISTS[old.piece]] = seat[LISTS[old.piece]]?.filter((other) => canonicalPlace(other) !== place);
    });
  }
  if (!owned) return;
  const list = LISTS[owned.piece];
  changeSeat(layout, owned.seat, (seat) => setPart(seat, list, [...(seat[list] ?? []), place], ORDER));
}

export function setStartingCards(layout: Layout, seat: number, good: Good, count: number): void {
  changeSeat(layout, seat, (owned) => {
    const hand = owned.hand ?? {};
    setPart(hand, good, count || undefined, GOODS);
    setPart(owned, 'hand', hand, ORDER);
  });
}
