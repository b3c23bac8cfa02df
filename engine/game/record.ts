import type { GameRecord, RecordStep } from '../../scenario-schema/format/record.ts';
import { RefusedChange } from '../designing/change-fault.ts';
import { compile } from '../setup/compile.ts';
import { deal, type Game, RefusedMove } from './game.ts';

export type { GameRecord, RecordStep };

export class ReplayError extends Error {
  override readonly name = 'ReplayError';

  /** `index` counts the record's moves from 0. */
  constructor(
    readonly index: number,
    readonly refusal: RefusedMove | RefusedChange,
  ) {
    super(`Move ${index + 1} of the record is refused. ${refusal.message}`);
  }
}

/** Plays a record again from its deal. Throws a `SetupError` or a `ReplayError`. */
export function replay(record: GameRecord): Game {
  const game = deal(
    compile(record.scenario, { players: record.players, with: record.with, options: record.options }),
    record.seed,
    { position: record.position, scripted: true },
  );
  for (const [index, step] of record.moves.entries()) {
    try {
      game.take(step);
    } catch (error) {
      throw error instanceof RefusedMove || error instanceof RefusedChange ? new ReplayError(index, error) : error;
    }
  }
  // A rule that fails while moves are being listed ends a game without a move of its own.
  game.legalMoves();
  return game;
}
