/** A game record: all that is needed to play a game again, move for move. */
import { type Static, Type } from '@sinclair/typebox';
import { closed, OptionValues, oneOf, PlayerCount, SeatNumber } from './basics.ts';
import { Change } from './change.ts';
import { Position, Seed } from './example.ts';
import { Move } from './move.ts';
import { EXPANSIONS } from './names.ts';
import type { Scenario } from './scenario.ts';

export const RECORD_VERSION = 1;

const PlayedMove = closed({ seat: SeatNumber, move: Move });
const MadeChange = closed({ change: Change });

/** A seat's move, or a change by hand. */
export type RecordStep = Static<typeof PlayedMove> | Static<typeof MadeChange>;
const RecordStep = Type.Unsafe<RecordStep>({
  type: 'object',
  if: { type: 'object', required: ['change'] },
  then: MadeChange,
  else: PlayedMove,
});

export type GameRecord = Static<typeof GameRecord>;
export const GameRecord = closed({
  record: Type.Literal(RECORD_VERSION),
  /** The version of the engine that played the game. */
  engine: Type.String(),
  /** It is checked as a scenario of its own. */
  scenario: Type.Unsafe<Scenario>({ type: 'object' }),
  players: PlayerCount,
  with: Type.Array(oneOf(EXPANSIONS)),
  options: OptionValues,
  seed: Seed,
  /** Present when the game began from a position, not from its founding. */
  position: Type.Optional(Position),
  moves: Type.Array(RecordStep),
});
