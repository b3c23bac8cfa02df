/** Changes by hand, as records and the engine's API write them. Each says how a thing is to be, not by how much it moves. */

import { type Static, type TObject, type TUnsafe, Type } from '@sinclair/typebox';
import {
  CornerName,
  closed,
  EdgeName,
  Hand,
  HexName,
  Id,
  oneOf,
  orNull,
  PlaceName,
  SeatNumber,
  taggedUnion,
  whole,
} from './basics.ts';
import { ALL_CARDS, ALL_PIECES, AWARDS, EVENT_FACES, HARBORS, NUMBERS, TRACKS } from './names.ts';

/** Where a token lies. `null` is out of the game. */
export type Holder = { place: string } | { seat: number } | { pile: string } | null;
const Holder = Type.Unsafe<Holder>(
  orNull(
    closed(
      { place: Type.Optional(PlaceName), seat: Type.Optional(SeatNumber), pile: Type.Optional(Id) },
      { minProperties: 1, maxProperties: 1 },
    ),
  ),
);

const CHANGE_FIELDS = {
  // What it leaves out is left to chance.
  nextRoll: { dice: Type.Optional(Type.Tuple([whole(1, 6), whole(1, 6)])), event: Type.Optional(oneOf(EVENT_FACES)) },
  turn: { seat: SeatNumber, phase: oneOf(['roll', 'main']) },
  // Goods that it does not name stay as they are.
  hand: { seat: SeatNumber, cards: Hand },
  cards: { seat: SeatNumber, card: oneOf(ALL_CARDS), count: whole(0, 200) },
  army: { seat: SeatNumber, count: whole(0, 200) },
  award: { award: oneOf(AWARDS), seat: orNull(SeatNumber) },
  place: {
    seat: SeatNumber,
    piece: oneOf(ALL_PIECES),
    at: PlaceName,
    strength: Type.Optional(whole(1, 3)),
    active: Type.Optional(Type.Boolean()),
  },
  remove: { piece: oneOf(ALL_PIECES), at: PlaceName },
  bandit: { figure: oneOf(['robber', 'pirate']), to: orNull(HexName) },
  hex: {
    at: HexName,
    terrain: Type.Optional(Id),
    number: Type.Optional(oneOf([...NUMBERS, null])),
    faceDown: Type.Optional(Type.Boolean()),
    numberFaceDown: Type.Optional(Type.Boolean()),
  },
  harbor: { at: EdgeName, harbor: oneOf([...HARBORS, null]) },
  token: { kind: Id, face: Type.Optional(Id), from: Holder, to: Holder, faceUp: Type.Optional(Type.Boolean()) },
  counter: {
    counter: Id,
    value: whole(-1_000_000, 1_000_000),
    seat: Type.Optional(SeatNumber),
    place: Type.Optional(PlaceName),
  },
  improvement: { seat: SeatNumber, track: oneOf(TRACKS), level: whole(0, 5) },
  metropolis: { track: oneOf(TRACKS), at: orNull(CornerName) },
  merchant: { seat: SeatNumber, to: orNull(HexName) },
  defenderPoints: { seat: SeatNumber, count: whole(0, 100) },
  barbarians: { position: whole(0, 100), attacks: whole(0, 1000) },
};

export type ChangeType = keyof typeof CHANGE_FIELDS;
export type ChangeOf<T extends ChangeType> = { type: T } & Static<TObject<(typeof CHANGE_FIELDS)[T]>>;
export type Change = { [T in ChangeType]: ChangeOf<T> }[ChangeType];

export const Change: TUnsafe<Change> = taggedUnion(CHANGE_FIELDS);
