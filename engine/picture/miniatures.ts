/** The board's art at the size of a word. */
import type { AnyPiece, Good, Harbor, Track } from '../../scenario-schema/format/names.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { type HarborRates, harborArt, numberArt, tokenArt } from './art/counters.ts';
import { knightArt, wallArt } from './art/knightly.ts';
import { pieceArt } from './art/pieces.ts';
import { resourceArt } from './art/resources.ts';
import { terrainArt } from './art/terrains.ts';
import { trackArt } from './art/tracks.ts';
import { looksOf } from './looks.ts';
import { moved, type Shape } from './shape.ts';

/** `radius` is how far the shape reaches from the origin. */
export type Miniature = readonly [shape: Shape, radius: number];

export const MINIATURES = {
  terrain: (id: string, scenario?: Scenario): Miniature => [terrainArt(id, looksOf(scenario).terrains.get(id)), 101],
  good: (good: Good): Miniature => [resourceArt(good), 24],
  number: (number: number): Miniature => [numberArt(number), 38],
  harbor: (harbor: Harbor | 'random', rates: HarborRates): Miniature => [harborArt(harbor, rates), 40],
  track: (track: Track): Miniature => [trackArt(track), 21],
  knight: (seat: number, strength: number, active = false): Miniature => [knightArt(seat, strength, active), 46],
  token(scenario: Scenario, kind: string, face?: string, faceUp?: boolean): Miniature {
    const table = looksOf(scenario).tokens.get(kind);
    return [tokenArt({ kind, face, faceUp: faceUp ?? (face !== undefined || !table?.faceDown) }, table), 30];
  },
  piece(piece: AnyPiece, seat: number): Miniature {
    if (piece === 'knight') return MINIATURES.knight(seat, 1);
    if (piece === 'wall') return [moved(wallArt(seat), 0, -23), 46];
    const shape = piece === 'road' ? pieceArt(piece, seat, -35) : moved(pieceArt(piece, seat), 0, 5);
    return [shape, piece === 'city' ? 42 : 37];
  },
};
