/** What a drawing of a board cannot show, in words: the faces of tokens, and for the organizer all that is hidden. */
import type { BoardView, TokenView } from '../game/view-types.ts';
import type { Wording } from '../rulebook/wording.ts';
import type { Secrets } from './dealt-board.ts';

export interface Listing {
  readonly kind: 'hexes' | 'numbers' | 'tokens' | 'pile' | 'numberPile';
  /** The kind of token, the pile or the region. */
  readonly name: string;
  /** Topmost first, where they lie on each other. An entry of a pile has no place. */
  readonly entries: readonly { readonly place?: string; readonly what: string }[];
}

function tokenListings(view: BoardView, w: Wording, listed: (token: TokenView) => boolean): Listing[] {
  const byKind = new Map<string, Listing['entries'][number][]>();
  for (const [place, tokens] of Object.entries(view.tokens))
    for (const { kind, face = '' } of tokens.filter(listed)) {
      const entries = byKind.get(kind) ?? [];
      entries.push({ place: w.place(place), what: w.face(kind, face) });
      byKind.set(kind, entries);
    }
  return [...byKind].map(([kind, entries]) => ({ kind: 'tokens', name: w.terms.token(kind), entries }));
}

/** The tokens that lie face up, of the kinds that have more than one face. */
export function openListings(view: BoardView, w: Wording): Listing[] {
  return tokenListings(
    view,
    w,
    ({ kind, faceUp }) => faceUp && Object.keys(w.tokenTable(kind)?.faces ?? {}).length > 1,
  );
}

export function secretListings({ board: { view }, piles, numberPiles }: Secrets, w: Wording): Listing[] {
  const hexes = Object.entries(view.hexes);
  const hiddenHexes = hexes
    .filter(([, { faceDown }]) => faceDown)
    .map(([name, { terrain = '', number }]) => ({
      place: w.place(name),
      what: [w.terms.terrain(terrain), number ?? []].flat().join(' '),
    }));
  const hiddenNumbers = hexes
    .filter(([, { faceDown, numberFaceDown }]) => numberFaceDown && !faceDown)
    .map(([name, { number }]) => ({ place: w.place(name), what: `${number}` }));
  const tokenPiles = Object.entries(piles)
    .filter(([, tokens]) => tokens.some(({ faceUp }) => !faceUp))
    .map(([id, tokens]): Listing => {
      const mixed = tokens.some(({ kind }) => kind !== tokens[0].kind);
      const entries = tokens.map(({ kind, face = '' }) => ({
        what: mixed ? `${w.terms.token(kind)}: ${w.face(kind, face)}` : w.face(kind, face),
      }));
      return { kind: 'pile', name: w.pile(id), entries };
    });
  const listings: Listing[] = [
    { kind: 'hexes', name: '', entries: hiddenHexes },
    { kind: 'numbers', name: '', entries: hiddenNumbers },
    ...Object.entries(numberPiles).map(
      ([region, numbers]): Listing => ({
        kind: 'numberPile',
        name: w.area(region),
        entries: numbers.map((number) => ({ what: `${number}` })),
      }),
    ),
    ...tokenListings(view, w, ({ faceUp }) => !faceUp),
    ...tokenPiles,
  ];
  return listings.filter(({ entries }) => entries.length > 0);
}
