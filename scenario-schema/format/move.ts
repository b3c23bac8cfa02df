/** Moves, as examples, records and the engine's API write them. */
import { type Static, type TObject, type TUnsafe, Type } from '@sinclair/typebox';
import { closed, EdgeName, Hand, HexName, oneOf, orNull, PlaceName, SeatNumber, whole } from './basics.ts';
import { CARDS, PIECES, RESOURCES } from './names.ts';

/** The fields of each move. An optional `dice`, `card` or `resource` names the outcome of its chance. */
const MOVE_FIELDS = {
  build: { piece: oneOf(PIECES), at: PlaceName },
  roll: { dice: Type.Optional(Type.Tuple([whole(1, 6), whole(1, 6)])) },
  moveShip: { from: EdgeName, to: EdgeName },
  bankTrade: { give: Hand, get: Hand },
  buyCard: { card: Type.Optional(oneOf(CARDS)) },
  playCard: { card: oneOf(CARDS) },
  endTurn: {},
  discard: { cards: Hand },
  pick: { cards: Hand },
  monopolize: { resource: oneOf(RESOURCES) },
  moveRobber: { to: HexName },
  movePirate: { to: orNull(HexName) },
  steal: { from: SeatNumber, resource: Type.Optional(oneOf(RESOURCES)) },
  offerTrade: { give: Hand, get: Hand, to: Type.Optional(SeatNumber) },
  acceptTrade: {},
  declineTrade: {},
  act: { action: Type.String() },
  choose: { choice: Type.Unsafe<string | number>({ type: ['string', 'integer'] }) },
  pass: {},
};

export type MoveType = keyof typeof MOVE_FIELDS;
export const MOVE_TYPES = Object.keys(MOVE_FIELDS) as MoveType[];

export type MoveOf<T extends MoveType> = { type: T } & Static<TObject<(typeof MOVE_FIELDS)[T]>>;
export type Move = { [T in MoveType]: MoveOf<T> }[MoveType];

export const Move: TUnsafe<Move> = Type.Unsafe({
  type: 'object',
  required: ['type'],
  properties: { type: { enum: MOVE_TYPES } },
  allOf: MOVE_TYPES.map((type) => ({
    if: { type: 'object', required: ['type'], properties: { type: { const: type } } },
    then: closed({ type: Type.Literal(type), ...MOVE_FIELDS[type] }),
  })),
});
