import { NONE } from '../board/grid.ts';
import { listMoves, stopOnFault } from '../core/flow.ts';
import { END_TURN, IntList } from '../core/moves.ts';
import type { Table } from '../core/table.ts';

export interface Bot {
  /** Offers to other players are never listed, so such a bot is asked even when it could only end its turn. */
  readonly makesOffers?: boolean;
  /** One bit for each type of move in its turn that it would not pick now, and so need not be listed for it. */
  ignores?(table: Table): number;
  /**
   * Picks one of `moves`, or makes an offer and leaves its cards in the table's `operand`. It may read only what
   * `seat` can see, and changes nothing else; to try a move, it plays it on an imagined copy.
   */
  choose(table: Table, seat: number, moves: IntList): number;
}

const moves = new IntList();

/** `NONE` when a rule or a hint that could not be worked out has stopped the game. */
export function chooseMove(table: Table, seat: number, bot: Bot): number {
  if (bot.ignores !== undefined) table.unlisted = bot.ignores(table);
  listMoves(table, seat, moves);
  table.unlisted = 0;
  if (moves.length === 0) return NONE;
  if (moves.length === 1 && !(bot.makesOffers && moves.items[0] === END_TURN)) return moves.items[0];
  try {
    return bot.choose(table, seat, moves);
  } catch (error) {
    stopOnFault(table, error);
    return NONE;
  }
}
