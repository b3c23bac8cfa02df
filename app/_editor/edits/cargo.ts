/** The things that travel with a group of hexes. */
import type { TokenReference } from '../../../scenario-schema/format/basics.ts';
import type { Layout } from '../../../scenario-schema/format/layout.ts';
import type { Harbor } from '../../../scenario-schema/format/names.ts';
import { hexesAt } from '../../../scenario-schema/geometry/neighbors.ts';
import { canonicalPlace } from '../../../scenario-schema/geometry/places.ts';
import type { Board } from '../../../scenario-schema/read/board.ts';
import { type OwnedPiece, piecesOn, setPiece } from './pieces.ts';
import { addToken, clearTokens, type Figure, setHarbor, setLayoutPart } from './placements.ts';
import { isWater } from './spreads.ts';

export type Cargo = { readonly place: string } & (
  | { readonly harbor: Harbor | 'random' }
  | { readonly tokens: readonly TokenReference[] }
  | { readonly owned: OwnedPiece }
  | { readonly figure: Figure }
);

export function cargoOn(layout: Layout): Cargo[] {
  const cargo: Cargo[] = [
    ...Object.entries(layout.harbors ?? {}).map(([place, harbor]) => ({ place, harbor })),
    ...Object.entries(layout.tokens ?? {}).map(([place, tokens]) => ({ place, tokens })),
    ...[...piecesOn(layout)].map(([place, owned]) => ({ place, owned })),
    ...(['robber', 'pirate'] as const).flatMap((figure) => (layout[figure] ? { place: layout[figure], figure } : [])),
  ];
  return cargo.map((each) => ({ ...each, place: canonicalPlace(each.place) }));
}

/** A thing on a coast belongs to the land. One between hexes goes only where all of its own go. */
export function cargoOf(board: Board, hexes: readonly string[]): Cargo[] {
  const group = new Set(hexes);
  return cargoOn(board.layout).filter(({ place }) => {
    const touched = hexesAt(place).filter((hex) => board.hexes.has(hex));
    const land = touched.filter((hex) => !isWater(board, hex));
    return touched.length > 0 && (land.length > 0 ? land : touched).every((hex) => group.has(hex));
  });
}

export function lift(layout: Layout, cargo: Cargo): void {
  if ('harbor' in cargo) setHarbor(layout, cargo.place, undefined);
  else if ('tokens' in cargo) clearTokens(layout, cargo.place);
  else if ('owned' in cargo) setPiece(layout, cargo.place, undefined);
  else delete layout[cargo.figure];
}

export function setDown(layout: Layout, cargo: Cargo, place: string): void {
  if ('harbor' in cargo) setHarbor(layout, place, cargo.harbor);
  else if ('tokens' in cargo) for (const token of cargo.tokens) addToken(layout, place, token);
  else if ('owned' in cargo) setPiece(layout, place, cargo.owned);
  else if (!layout[cargo.figure]) setLayoutPart(layout, cargo.figure, place);
}
