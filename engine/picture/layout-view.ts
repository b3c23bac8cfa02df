/** A board as its file describes it, before anything is dealt. */
import type { TokenReference } from '../../scenario-schema/format/basics.ts';
import { type HexSpec, isFaceDown, type Layout } from '../../scenario-schema/format/layout.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { canonicalPlace, sortPlaces } from '../../scenario-schema/geometry/places.ts';
import type { BoardView, HexView, PieceView, TokenView } from '../game/view-types.ts';
import { looksOf } from './looks.ts';

export interface ShownBoard extends BoardView {
  /** Hexes show the region that they will be dealt from. */
  readonly undealt?: boolean;
}

const PIECE_LISTS = { roads: 'road', ships: 'ship', settlements: 'settlement', cities: 'city' } as const;

/** In board order, under canonical names. */
function byPlace<From, To>(
  table: Readonly<Record<string, From>> | undefined,
  convert: (value: From) => To,
): Record<string, To> {
  const entries = table ?? {};
  return Object.fromEntries(
    sortPlaces(Object.keys(entries)).map((name) => [canonicalPlace(name), convert(entries[name])]),
  );
}

function hexView(layout: Layout, hex: HexSpec, secrets: boolean): HexView {
  const faceDown = isFaceDown(layout, hex);
  const { terrain, number, region, tags, numberFaceDown } = hex;
  if (faceDown && !secrets) return { region, tags, faceDown };
  return { terrain, number: numberFaceDown && !secrets ? undefined : number, region, tags, faceDown, numberFaceDown };
}

function piecesOf(layout: Layout): Record<string, PieceView> {
  const pieces: Record<string, PieceView> = {};
  for (const [seat, owned] of (layout.pieces ?? []).entries())
    for (const [list, piece] of Object.entries(PIECE_LISTS))
      for (const place of owned[list as keyof typeof PIECE_LISTS] ?? [])
        pieces[canonicalPlace(place)] = { piece, seat };
  return pieces;
}

/**
 * The scenario need only fit the schema. A designer sees what the file fixes under face-down things;
 * the `public` does not.
 */
export function layoutView(scenario: Scenario, layoutIndex: number, viewer: 'all' | 'public' = 'all'): ShownBoard {
  const layout = scenario.layouts[layoutIndex] ?? { players: [], hexes: {} };
  const secrets = viewer === 'all';
  const tables = looksOf(scenario).tokens;
  const tokenView = (reference: TokenReference): TokenView => {
    const {
      kind,
      face,
      faceUp = !tables.get(kind)?.faceDown,
    } = typeof reference === 'string' ? { kind: reference } : reference;
    return { kind, face: faceUp || secrets ? face : undefined, faceUp };
  };
  return {
    undealt: true,
    hexes: byPlace(layout.hexes, (hex) => hexView(layout, hex, secrets)),
    harbors: byPlace(layout.harbors, (harbor) => harbor),
    tokens: byPlace(layout.tokens, (references) => references.map(tokenView)),
    pieces: piecesOf(layout),
    robber: layout.robber ? canonicalPlace(layout.robber) : null,
    pirate: layout.pirate ? canonicalPlace(layout.pirate) : null,
  };
}
