/** An overlay: rules as data. */
import { type Static, type TUnsafe, Type } from '@sinclair/typebox';
import {
  Color,
  closed,
  described,
  Expression,
  flag,
  Icon,
  Id,
  Identifier,
  mapOf,
  NumberToken,
  numeric,
  OptionValue,
  OptionValues,
  oneOf,
  optional,
  Text,
  tableOf,
  whole,
} from './basics.ts';
import { Example } from './example.ts';
import { Layout } from './layout.ts';
import { LIMITS } from './limits.ts';
import { EXPANSIONS, RESOURCES } from './names.ts';
import { Effects, Rule } from './rule.ts';
import { Rulings } from './ruling.ts';
import { Settings } from './settings.ts';

export const OPTION_TYPES = ['number', 'boolean', 'choice', 'resource', 'area', 'areas', 'numbers', 'mix'] as const;

export type Option = Static<typeof Option>;
const Option = closed({
  type: described(
    oneOf(OPTION_TYPES),
    'Type',
    'What the option holds. "areas" and "numbers" are lists; "mix" changes the counts of a token table.',
  ),
  title: optional(Text, 'Title', 'The label of its form field.'),
  help: optional(Text, 'Help', 'A sentence under the field.'),
  default: optional(
    OptionValue,
    'Default',
    'Its value unless the scenario or the table sets another. Lists and mixes may leave it out.',
  ),
  min: optional(whole(-1_000_000, 1_000_000), 'Least', 'The smallest number allowed.'),
  max: optional(whole(-1_000_000, 1_000_000), 'Most', 'The largest number allowed.'),
  choices: optional(mapOf(Id, Text), 'Choices', 'For a choice: the label of each value.'),
  token: optional(Id, 'Token', 'For a mix: the kind of token whose face counts it sets.'),
});

export type Terrain = Static<typeof Terrain>;
const Terrain = closed({
  title: optional(Text, 'Title', 'What players call it.'),
  color: optional(Color, 'Color', 'The color of the hex, as #rrggbb.'),
  icon: optional(Icon, 'Icon', 'The motif drawn on the hex.'),
  produces: optional(
    oneOf([...RESOURCES, 'any', 'nothing']),
    'Produces',
    'A resource, any resource of choice, or nothing (the default).',
  ),
  takesNumber: optional(Type.Boolean(), 'Takes a number', 'By default, when it produces something.'),
  numbers: optional(
    Type.Array(NumberToken, { uniqueItems: true }),
    'Numbers',
    'Every hex of this terrain pays on each of these, and then takes no number token by default.',
  ),
  roads: optional(Type.Boolean(), 'Land', 'Roads and buildings may use it. On by default.'),
  ships: optional(Type.Boolean(), 'Water', 'Ships and the pirate may use it. Off by default.'),
  robber: optional(Type.Boolean(), 'Robber', 'The robber may stand on it. By default, when it is land.'),
  coast: optional(Type.Boolean(), 'Makes a coast', 'Land beside it is coast. By default, when it is water.'),
});

export type TokenFace = Static<typeof TokenFace>;
const TokenFace = closed({
  count: described(numeric(0, LIMITS.tokens), 'Count', 'How many tokens have this face.'),
  value: optional(numeric(-1_000_000, 1_000_000), 'Value', 'A number that rules read as token.value.'),
  text: optional(Text, 'Text', 'What the face says.'),
  icon: optional(Icon, 'Icon', 'Drawn when this face is up, in place of the icon of its kind.'),
  color: optional(Color, 'Color', 'Its color when this face is up, in place of the color of its kind.'),
  do: optional(Effects, 'Effects', 'What happens when a rule uses the token. They see "seat" and "token".'),
});

export type Joins = Static<typeof Joins>;
const Joins = closed({
  along: optional(Id, 'Along', 'The area of its whole course, which is staked out where no token lies yet.'),
  into: optional(Type.Array(Id), 'Into', 'The areas that its ends run on into.'),
  filled: optional(Type.Array(Id), 'Filled', 'The faces that are drawn full and rippling. The rest are an empty bed.'),
});

export type TokenTable = Static<typeof TokenTable>;
const TokenTable = closed({
  title: optional(Text, 'Title', 'What players call one such token.'),
  icon: optional(Icon, 'Icon', 'How it is drawn.'),
  color: optional(Color, 'Color', 'Its color, as #rrggbb.'),
  faceDown: optional(Type.Boolean(), 'Face down', 'The tokens start with their faces hidden.'),
  showValue: optional(Type.Boolean(), 'Show the value', 'A token is drawn with its value for those who know its face.'),
  joins: optional(
    Joins,
    'Joins',
    'Face-up tokens on neighboring hexes are drawn as one channel. No rule depends on it.',
  ),
  pile: optional(Id, 'Pile', 'Where the tokens that the layout does not place wait, shuffled. "supply" by default.'),
  faces: described(mapOf(Id, TokenFace), 'Faces', 'The different tokens of this kind.'),
});

export const COUNTER_OWNERS = ['game', 'seat', 'hex', 'corner', 'edge', 'token'] as const;

export type Counter = Static<typeof Counter>;
const Counter = closed({
  of: described(
    oneOf(COUNTER_OWNERS),
    'Belongs to',
    'The game has one such counter, or each seat, place or token has its own.',
  ),
  title: optional(Text, 'Title', 'What players call it. A counter without a title is bookkeeping, and is not shown.'),
  start: optional(numeric(-1_000_000, 1_000_000), 'Start', 'Its first value. 0 by default.'),
  perSeat: optional(Type.Boolean(), 'Per seat', 'Each place or token has one for every seat.'),
});

export type Hint = Static<typeof Hint>;
const Hint = closed({
  corners: optional(
    Expression,
    'Corners',
    'The corners that are worth going to. Without this, "worth" is added to the standing of the seat.',
  ),
  for: optional(
    oneOf(['route', 'settlement', 'knight']),
    'For',
    'Whether a road or ship must reach the corner (the default), a settlement stand on it, or a knight.',
  ),
  if: optional(flag(), 'If', 'When the hint holds for "seat".'),
  active: optional(Type.Boolean(), 'Active', 'For a knight: it is worth this only while active. On by default.'),
  worth: described(
    numeric(-100_000, 100_000),
    'Worth',
    'A victory point is 100, and a card about 15. With corners, it can read "corner".',
  ),
});

const OverlayFields = closed({
  $schema: optional(Type.String(), 'Schema', 'Where a text editor finds the schema.'),
  id: described(Id, 'Id', 'A short name: letters, digits and hyphens.'),
  title: described(Text, 'Title', 'The heading of its rules.'),
  summary: optional(Text, 'Summary', 'One sentence on what it adds.'),
  icon: optional(Icon, 'Icon', 'Its picture in the library.'),
  needs: optional(Type.Array(Id), 'Needs', 'The ids of the overlays that this one builds on.'),
  options: optional(
    mapOf(Identifier, Option),
    'Options',
    'Values that a scenario or a table may change. Expressions read them by name, and texts as {name}.',
  ),
  settings: optional(Settings, 'Settings', 'Settings that the overlay needs. The scenario can overrule them.'),
  terrains: optional(mapOf(Id, Terrain), 'Terrains', 'New terrains.'),
  piles: optional(
    mapOf(Id, closed({ title: Type.Optional(Text) })),
    'Piles',
    'Named piles of tokens, besides "supply".',
  ),
  tokens: optional(mapOf(Id, TokenTable), 'Token tables', 'New kinds of token.'),
  counters: optional(mapOf(Id, Counter), 'Counters', 'Numbers that rules keep.'),
  rules: optional(Type.Array(Rule), 'Rules', 'They apply in this order.'),
  rulings: optional(Rulings, 'Rulings', 'Points that its rules leave open, and marks on its rules and tokens.'),
  hints: optional(Type.Array(Hint, { maxItems: 100 }), 'Hints', 'What the bots should want.'),
  demo: optional(
    closed({
      expansions: Type.Optional(tableOf(EXPANSIONS, oneOf(['required', 'optional']))),
      settings: Type.Optional(Settings),
      options: Type.Optional(OptionValues),
      layouts: Type.Array(Layout, { minItems: 1, maxItems: 7 }),
    }),
    'Demonstration',
    'In a file of the library: a board that shows the overlay. A scenario ignores it.',
  ),
  examples: optional(
    Type.Array(Example),
    'Examples',
    'In a file of the library: examples played on its demonstration. A scenario ignores them.',
  ),
});

export interface Overlay extends Static<typeof OverlayFields> {}
export const Overlay: TUnsafe<Overlay> = Type.Unsafe(OverlayFields);
