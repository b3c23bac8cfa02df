/** Run in the table's worker. Each takes the `Table` first; only a command may change it. */
import { type ChangeFault, RefusedChange } from '../../../engine/designing/change-fault.ts';
import {
  type ExampleSketch,
  type ExampleStart,
  exampleStarts,
  sketchExample,
} from '../../../engine/designing/example-of.ts';
import { type CounterReading, countersAt, type SpareToken, spareTokens } from '../../../engine/designing/holdings.ts';
import type { NextRoll } from '../../../engine/designing/next-roll.ts';
import { readSeat, type SeatReading, trialFor } from '../../../engine/designing/readings.ts';
import type { GameView } from '../../../engine/game/view-types.ts';
import type { Change } from '../../../scenario-schema/format/change.ts';
import type { Move } from '../../../scenario-schema/format/move.ts';
import { ALL_PIECES, type AnyPiece } from '../../../scenario-schema/format/names.ts';
import type { Refused } from '../moves/most-telling.ts';
import type { Table } from '../table.ts';
import { attemptsAt, noteAttempt } from './attempts.ts';

/** What the designer's tools show, hidden things included. */
export interface Survey {
  readonly view: GameView;
  /** Whether anything can be changed now, or only whose turn it is, or only the next roll. */
  readonly open: 'all' | 'turn' | 'roll' | 'nothing';
  readonly nextRoll: NextRoll;
  readonly pieces: readonly AnyPiece[];
  readonly figures: readonly ('robber' | 'pirate')[];
  readonly terrains: readonly string[];
  readonly counters: readonly CounterReading[];
  readonly spare: readonly SpareToken[];
}

function openIn({ game }: Table): Survey['open'] {
  if (game.allowsChange('place')) return 'all';
  return game.allowsChange('turn') ? 'turn' : game.over ? 'nothing' : 'roll';
}

export const DESIGNER_CALLS = {
  questions: {
    survey(table: Table, place: string | undefined): Survey {
      const { game } = table;
      const { pieces, bandits, terrains, expansions } = game.ruleset;
      return {
        view: game.view('all'),
        open: openIn(table),
        nextRoll: game.nextRoll,
        pieces: ALL_PIECES.filter((_, piece) => pieces[piece]),
        figures: bandits.map(({ name }) => name),
        terrains: terrains.map(({ id }) => id).filter((id) => id !== 'sea' || expansions.includes('seafarers')),
        counters: countersAt(game, place),
        spare: spareTokens(game),
      };
    },
    readSeats: ({ game }: Table): SeatReading[] =>
      Array.from({ length: game.ruleset.players }, (_, seat) => readSeat(game, seat)),
    /** Where the seat could build the piece on its turn, given the cards. */
    placesFor: ({ game }: Table, seat: number, piece: AnyPiece): string[] =>
      trialFor(game, seat)
        .legalMoves(seat)
        .flatMap((move) => (move.type === 'build' && move.piece === piece ? move.at : [])),
    /** Why the seat could not make the move on its turn, given the cards. */
    tryMove(table: Table, seat: number, move: Move): Refused | null {
      const why = trialFor(table.game, seat).whyRefused(move, seat);
      if (why && table.game.whyRefused(move, seat)?.reason === why.reason) noteAttempt(table, seat, move);
      return why && { move, why };
    },
    exampleStarts: ({ game }: Table): ExampleStart[] => exampleStarts(game),
    sketchExample: (table: Table, from: number): ExampleSketch | null =>
      sketchExample(table.game, from, attemptsAt(table)),
  },
  commands: {
    changeByHand(table: Table, change: Change): ChangeFault | null {
      try {
        table.change((game) => game.change(change));
        return null;
      } catch (error) {
        if (error instanceof RefusedChange) return error.fault;
        throw error;
      }
    },
  },
};
