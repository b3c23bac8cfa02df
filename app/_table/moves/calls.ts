/** Run in the table's worker. Each takes the `Table` first; only a command may change it. */
import type { Move } from '../../../scenario-schema/format/move.ts';
import { noteAttempt } from '../designer/attempts.ts';
import type { Table } from '../table.ts';
import { mostTelling, type Refused } from './most-telling.ts';

export const MOVES_CALLS = {
  questions: {
    /** Why none of these moves can be made. Only for a seat whose secrets the viewer may know. */
    whyNot(table: Table, moves: readonly Move[]): Refused | undefined {
      const seat = table.actor ?? table.viewer;
      if (typeof seat !== 'number') return undefined;
      const refused = mostTelling(table.game, moves, seat);
      if (refused) noteAttempt(table, seat, refused.move);
      return refused;
    },
  },
  commands: {
    /** Plays the actor's moves in order, up to one that is refused. A click that comes too late plays nothing. */
    playAll(table: Table, moves: readonly Move[]): Refused | undefined {
      const seat = table.actor;
      if (seat === null) return mostTelling(table.game, moves, -1);
      for (const move of moves) {
        const why = table.change((game) => game.play(move, seat));
        if (!why) continue;
        noteAttempt(table, seat, move);
        return { move, why };
      }
      return undefined;
    },
  },
};
