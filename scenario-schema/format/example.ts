/** An example: a position, some steps, and what must hold. */

import { type Static, Type } from '@sinclair/typebox';
import {
  CornerName,
  closed,
  described,
  EdgeName,
  eitherOf,
  HexName,
  Id,
  mapOf,
  NumberToken,
  OptionValues,
  oneOf,
  optional,
  orNull,
  PlaceName,
  PlayerCount,
  SeatNumber,
  Text,
  TOKEN_FIELDS,
  tableOf,
  whole,
} from './basics.ts';
import { HarborKind, SEAT_PIECES } from './layout.ts';
import { LIMITS } from './limits.ts';
import { Move } from './move.ts';
import { ALL_CARDS, AWARDS, EXPANSIONS, NUMBERS, TRACKS } from './names.ts';

const Cards = Type.Array(oneOf(ALL_CARDS));
const CounterValue = whole(-1_000_000, 1_000_000);
/** A list gives a counter that is kept per seat a value for each. */
const Counters = mapOf(Id, eitherOf(CounterValue, Type.Array(CounterValue, { maxItems: LIMITS.maxPlayers })));

export type PositionToken = Static<typeof PositionToken>;
const PositionToken = eitherOf(
  Id,
  closed({
    ...TOKEN_FIELDS,
    turned: optional(
      Type.Boolean(),
      'Turned',
      'Whether a rule has turned it to this face, which need not be in stock.',
    ),
    seenBy: optional(Type.Array(SeatNumber), 'Seen by', 'The seats that know its face while it lies face down.'),
    claimedBy: optional(SeatNumber, 'Claimed by', 'The seat whose token it is, if it lies on the board.'),
    counters: optional(Counters, 'Counters', "The values of the token's counters."),
  }),
);
const Tokens = Type.Array(PositionToken);

export type Seed = string | number;
/** A longer number would lose its last digits in reading, and deal another board than the same digits in quotes. */
export const Seed = Type.Unsafe<Seed>({
  type: ['string', 'integer'],
  minimum: Number.MIN_SAFE_INTEGER,
  maximum: Number.MAX_SAFE_INTEGER,
});

export type SeatPosition = Static<typeof SeatPosition>;
const SeatPosition = closed({
  ...SEAT_PIECES,
  cards: optional(Cards, 'Cards', 'Development or progress cards, from earlier turns.'),
  army: optional(whole(0, 200), 'Knights played', 'Knight cards lying face up.'),
  toppled: optional(
    Type.Array(CornerName),
    'Toppled cities',
    'Cities that lie on their side and count as settlements, for want of a settlement piece.',
  ),
  knights: optional(
    Type.Array(closed({ at: CornerName, strength: Type.Optional(whole(1, 3)), active: Type.Optional(Type.Boolean()) })),
    'Knights',
    'Basic and inactive unless stated. An active one may act at once.',
  ),
  walls: optional(Type.Array(CornerName), 'City walls', 'The cities that have one.'),
  improvements: optional(tableOf(TRACKS, whole(0, 5)), 'City improvements', 'The level on each track.'),
  metropolises: optional(tableOf(TRACKS, CornerName), 'Metropolises', 'The city that each stands on.'),
  defenderPoints: optional(whole(0, 100), 'Defender points', 'Points won against the barbarians.'),
  tokens: optional(Tokens, 'Tokens', 'Tokens that the seat keeps.'),
  counters: optional(Counters, 'Counters', "The values of the seat's counters."),
});

export type HexPosition = NonNullable<Position['hexes']>[string];

export type Position = Static<typeof Position>;
export const Position = closed({
  turn: optional(SeatNumber, 'Turn', 'The seat whose turn it is, counted from 0.'),
  turnNumber: optional(whole(1, 1_000_000), 'Turn number', 'How many turns have begun, this one included.'),
  phase: optional(
    oneOf(['roll', 'main', 'founding']),
    'Phase',
    'Before the roll, after it (the default), or at the start of founding.',
  ),
  dice: optional(Type.Tuple([whole(1, 6), whole(1, 6)]), 'Last roll', 'What the two dice show.'),
  cleared: optional(
    Type.Boolean(),
    'Cleared',
    'Whether the buildings, roads, ships and cards that the scenario starts with are taken away first.',
  ),
  seats: optional(Type.Array(SeatPosition, { maxItems: LIMITS.maxPlayers }), 'Seats', 'What each seat has.'),
  holders: optional(
    tableOf(AWARDS, orNull(SeatNumber)),
    'Awards',
    'Who holds each award. One that is not stated goes to whoever has earned it.',
  ),
  robber: optional(orNull(HexName), 'Robber', 'Its hex, or null for off the board.'),
  pirate: optional(orNull(HexName), 'Pirate', 'Its hex, or null for off the board.'),
  hexes: optional(
    mapOf(
      HexName,
      closed({
        terrain: Type.Optional(Id),
        number: Type.Optional(Type.Unsafe<number | null>({ enum: [...NUMBERS, null] })),
        faceDown: Type.Optional(Type.Boolean()),
        numberFaceDown: Type.Optional(Type.Boolean()),
      }),
    ),
    'Hexes',
    'Changes to the dealt hexes.',
  ),
  harbors: optional(
    mapOf(EdgeName, Type.Unsafe<Static<typeof HarborKind> | null>({ enum: [...HarborKind.enum, null] })),
    'Harbors',
    'Changes to the dealt harbors; null removes one.',
  ),
  tokens: optional(
    mapOf(PlaceName, Tokens),
    'Tokens',
    'All the tokens on each of these places, in place of those dealt there.',
  ),
  piles: optional(mapOf(Id, Tokens), 'Piles', 'The tokens on top of each pile, topmost first.'),
  removedTokens: optional(Tokens, 'Removed tokens', 'Tokens that are out of the game.'),
  numberPiles: optional(
    mapOf(Id, Type.Array(NumberToken)),
    'Number piles',
    "Each region's whole pile of numbers, topmost first.",
  ),
  deck: optional(Cards, 'Deck', 'The cards on top of the development deck, or of their progress decks, topmost first.'),
  spentCards: optional(Cards, 'Spent cards', 'Development cards that have been played, and lie in no army.'),
  barbarians: optional(
    closed({
      position: optional(whole(0, 100), 'Position', 'The steps that their ship has made.'),
      attacks: optional(
        whole(0, 1000),
        'Attacks',
        'How often they have attacked. The robber and the pirate wait for the first attack.',
      ),
    }),
    'Barbarians',
    'Both are 0 unless stated.',
  ),
  merchant: optional(closed({ at: HexName, seat: SeatNumber }), 'Merchant', 'Its hex, and who controls it.'),
  ruleDice: optional(Type.Array(whole(1, 1000)), 'Dice of rules', 'What the next dice that rules roll will show.'),
  counters: optional(Counters, 'Counters', "The values of the game's counters."),
  placeCounters: optional(
    mapOf(PlaceName, Counters),
    'Counters of places',
    'The values of the counters on each place.',
  ),
});

export type ExampleStep = Static<typeof ExampleStep>;
const ExampleStep = closed({
  note: optional(Text, 'Note', 'What this step shows, for people.'),
  seat: optional(SeatNumber, 'Seat', 'Who moves. By default, whoever must decide.'),
  move: optional(Move, 'Move', 'A move that must be allowed. It is played.'),
  refused: optional(Move, 'Refused move', 'A move that must be refused.'),
  because: optional(Type.String(), 'Reason', 'Why it must be refused: the id of a rule, or a standard reason.'),
  expect: optional(
    Type.Array(Type.String({ maxLength: LIMITS.expressionLength })),
    'Expect',
    'Conditions that must hold after the step.',
  ),
});

export type Example = Static<typeof Example>;
export const Example = closed({
  title: described(Text, 'Title', 'What the example shows.'),
  rule: optional(Type.String(), 'Rule', 'The rule that it illustrates, as "overlay/rule".'),
  players: optional(PlayerCount, 'Players', 'The most that the scenario allows, by default.'),
  seed: optional(Seed, 'Seed', 'What the board is dealt from. 0 by default.'),
  with: optional(Type.Array(oneOf(EXPANSIONS)), 'Expansions', 'The optional expansions in play.'),
  options: optional(OptionValues, 'Options', 'Values for options and settings, in this example alone.'),
  position: optional(Position, 'Position', 'What is laid over the dealt board.'),
  steps: described(Type.Array(ExampleStep), 'Steps', 'Moves, refusals and expectations, in order.'),
});
