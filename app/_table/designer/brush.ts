/** What a tap on the board does while pieces are laid. */
import type { BoardView } from '../../../engine/game/view-types.ts';
import type { Change } from '../../../scenario-schema/format/change.ts';
import type { AnyPiece, Track } from '../../../scenario-schema/format/names.ts';
import type { PlaceKind } from '../../../scenario-schema/geometry/places.ts';
import { placesOf } from '../../_board/targets.ts';

export interface Brush {
  readonly tool: AnyPiece | 'robber' | 'pirate' | 'merchant' | 'metropolis' | 'eraser';
  readonly strength: number;
  readonly active: boolean;
  readonly track: Track;
}

export const FIRST_BRUSH: Brush = { tool: 'settlement', strength: 1, active: false, track: 'science' };

export function placeKindOf(tool: Exclude<Brush['tool'], 'eraser'>): PlaceKind {
  if (tool === 'road' || tool === 'ship') return 'edge';
  return tool === 'robber' || tool === 'pirate' || tool === 'merchant' ? 'hex' : 'corner';
}

export function targetsOfBrush({ tool }: Brush, board: BoardView): string[] {
  if (tool !== 'eraser') return placesOf(board, [placeKindOf(tool)]);
  return [
    ...Object.keys(board.pieces),
    ...[board.robber, board.pirate, board.merchant?.at].flatMap((hex) => hex ?? []),
  ];
}

function erasing(at: string, board: BoardView): Change {
  const there = board.pieces[at];
  if (there) return { type: 'remove', piece: there.piece, at };
  if (board.merchant?.at === at) return { type: 'merchant', seat: board.merchant.seat, to: null };
  return { type: 'bandit', figure: board.robber === at ? 'robber' : 'pirate', to: null };
}

/** A tap on the very thing that the brush would lay takes it off again. */
export function strokeAt(at: string, { tool, strength, active, track }: Brush, seat: number, board: BoardView): Change {
  const there = board.pieces[at];
  switch (tool) {
    case 'eraser':
      return erasing(at, board);
    case 'robber':
    case 'pirate':
      return { type: 'bandit', figure: tool, to: board[tool] === at ? null : at };
    case 'merchant':
      return { type: 'merchant', seat, to: board.merchant?.at === at && board.merchant.seat === seat ? null : at };
    case 'metropolis':
      return { type: 'metropolis', track, at: there?.metropolis === track ? null : at };
    case 'wall':
      return there?.wall
        ? { type: 'remove', piece: tool, at }
        : { type: 'place', seat: there?.seat ?? seat, piece: tool, at };
    default: {
      const knight = tool === 'knight' && { strength, active };
      const isAlike = !knight || (there?.strength === strength && there.active === active);
      const isThere = there?.piece === tool && there.seat === seat && isAlike;
      return isThere ? { type: 'remove', piece: tool, at } : { type: 'place', seat, piece: tool, at, ...knight };
    }
  }
}
