/** What rules can do. An effect is a JSON object, known by the one key that bears its name. */
import type { NameType, ValueType, Word } from './types.ts';

export type Parameter = { readonly help: string; readonly optional?: true } & (
  | {
      /** An expression of one of these types, or of any type when none is listed. */
      readonly form: 'expression';
      readonly types: readonly ValueType[];
      /** The expression that stands in when the field is left out. */
      readonly fallback?: string;
      /** It can read the name that the effect binds. */
      readonly inner?: true;
    }
  /** One name, or a list of names, written bare. */
  | { readonly form: 'name' | 'names'; readonly of: NameType }
  /**
   * cards: a hand, or an expression for one resource. candidates: a list, or labelled options.
   * binding: a new name. conditions: a list of tests. effects: a nested list. text: words for people.
   */
  | { readonly form: 'cards' | 'candidates' | 'binding' | 'conditions' | 'effects' | 'text' }
);

export interface EffectWord extends Word {
  readonly params: Readonly<Record<string, Parameter>>;
  /**
   * The name that it introduces: which field holds it, which field gives its type (a number without one),
   * and whether it lasts for the nested effects alone or for all that follow.
   */
  readonly binds?: { readonly name: string; readonly typeOf?: string; readonly reach: 'inside' | 'after' };
}

export interface ExpressionParameter<T extends ValueType> {
  readonly form: 'expression';
  readonly types: readonly T[];
  readonly help: string;
}

function expression<const T extends ValueType>(
  types: T | readonly T[],
  help: string,
  fallback?: string,
): ExpressionParameter<T> {
  const list = typeof types === 'string' ? [types] : types;
  return { form: 'expression', types: list, help, ...(fallback === undefined ? {} : { fallback, optional: true }) };
}

function maybe<const T extends Parameter>(parameter: T): T & { readonly optional: true } {
  return { ...parameter, optional: true };
}

const PLACES = ['hex', 'corner', 'edge'] as const;
const HOLDERS = [...PLACES, 'seat', 'pile'] as const;
const TOKENS = expression(['token', 'token[]'], 'A token, or a list of them.');
const PLAYER = expression('seat', 'The player. By default, "seat".', 'seat');
const AMOUNT = expression('number', 'How many. 1 by default.', '1');
const FACE_UP = expression('boolean', 'Face up (the default) or face down.', 'true');
const MAY_PASS = expression('boolean', 'Whether the player may pass.', 'false');
const CARDS = { form: 'cards', help: 'A hand such as {"ore": 2}, or an expression for one resource.' } as const;
const KIND = { form: 'name', of: 'kind', help: 'The kind of token.' } as const;
const COUNTER = { form: 'name', of: 'counter', help: 'The counter.' } as const;
const COUNTER_OWNER = {
  of: expression(['game', 'seat', 'token', ...PLACES], 'What the counter belongs to. By default, the game.', 'game'),
  for: maybe(expression('seat', 'The player, for a counter kept per seat.')),
} as const;
const DO = { form: 'effects', help: 'The effects, in order.' } as const;
const AS = { form: 'binding', help: 'The name by which later expressions read it.' } as const;

export const EFFECTS = {
  let: {
    label: 'Name a value',
    help: 'Works a value out once, for the effects that follow.',
    params: { let: AS, be: expression([], 'The value.') },
    binds: { name: 'let', typeOf: 'be', reach: 'after' },
  },
  if: {
    label: 'If',
    help: 'Runs some effects or others.',
    params: {
      if: expression('boolean', 'The condition.'),
      do: DO,
      else: maybe({ form: 'effects', help: 'What happens otherwise.' }),
    },
  },
  forEach: {
    label: 'For each',
    help: 'Runs effects for each item of a list. The list is fixed first.',
    params: { forEach: { form: 'candidates', help: 'The list.' }, as: AS, do: DO },
    binds: { name: 'as', typeOf: 'forEach', reach: 'inside' },
  },
  repeat: {
    label: 'Repeat',
    help: 'Runs effects a number of times.',
    params: { repeat: expression('number', 'How many times.'), do: DO },
  },
  later: {
    label: 'Later',
    help: 'Puts effects off until the outermost event has ended.',
    params: { later: DO },
  },
  choose: {
    label: 'Let a player choose',
    help: 'A player picks one candidate. A lone candidate is taken unasked, unless the choice is optional.',
    params: {
      choose: { form: 'candidates', help: 'A list, or options with their labels: {"keep": "Keep it"}.' },
      as: AS,
      by: PLAYER,
      prompt: maybe({ form: 'text', help: 'The question that the player sees.' }),
      where: {
        form: 'expression',
        types: ['boolean'],
        inner: true,
        optional: true,
        help: 'A condition that every candidate must meet.',
      },
      prefer: maybe({
        form: 'conditions',
        help: 'Further conditions, dropped from the last to the first until a candidate is left.',
      }),
      optional: MAY_PASS,
      do: DO,
      else: maybe({ form: 'effects', help: 'What happens with no candidate, or when the player passes.' }),
    },
    binds: { name: 'as', typeOf: 'choose', reach: 'inside' },
  },
  rollDie: {
    label: 'Roll a die',
    help: 'Draws a number from 1 up, for the effects that follow.',
    params: { rollDie: expression('number', 'How many sides the die has.'), as: AS },
    binds: { name: 'as', reach: 'after' },
  },

  give: {
    label: 'Give cards',
    help: 'The bank gives cards, as far as it has them.',
    params: { give: CARDS, amount: AMOUNT, to: PLAYER },
  },
  take: {
    label: 'Take cards',
    help: 'A player returns cards to the bank, as far as they have them.',
    params: { take: CARDS, amount: AMOUNT, from: PLAYER },
  },
  pick: {
    label: 'Resources of choice',
    help: 'A player picks cards from the bank, one at a time.',
    params: { pick: expression('number', 'How many.'), by: PLAYER },
  },
  discard: {
    label: 'Discard',
    help: 'A player returns cards of their choice, one at a time.',
    params: { discard: expression('number', 'How many.'), by: PLAYER },
  },
  produce: {
    label: 'Produce',
    help: 'A hex pays a player what its terrain produces; for gold, resources of choice.',
    params: { produce: expression('hex', 'The hex.'), amount: AMOUNT, for: PLAYER },
  },
  steal: {
    label: 'Steal a card',
    help: 'A player takes a random card from one of these players, of their choice.',
    params: { steal: expression(['seat', 'seat[]'], 'Who may be robbed.'), by: PLAYER, optional: MAY_PASS },
  },
  drawCard: {
    label: 'Draw development cards',
    help: "They count as bought this turn. With Cities & Knights they are progress cards, from decks of the player's choice.",
    params: { drawCard: expression('number', 'How many.'), for: PLAYER },
  },
  build: {
    label: 'Build for free',
    help: 'A player places pieces under the usual rules. One that cannot be placed is lost.',
    params: {
      build: { form: 'names', of: 'piece', help: 'The kinds of piece to choose from.' },
      amount: AMOUNT,
      by: PLAYER,
    },
  },

  place: {
    label: 'Place tokens',
    help: 'Takes tokens of a kind from the top of their own pile, as far as it has them.',
    params: { place: KIND, amount: AMOUNT, on: expression(HOLDERS, 'A place, a player or a pile.') },
  },
  move: {
    label: 'Move tokens',
    help: 'Moves the topmost tokens of a kind, as far as there are any.',
    params: {
      move: KIND,
      amount: AMOUNT,
      from: expression(HOLDERS, 'Where they lie.'),
      to: expression(HOLDERS, 'Where they go.'),
    },
  },
  put: {
    label: 'Put these tokens',
    help: 'Moves particular tokens, even from out of the game.',
    params: { put: TOKENS, on: expression(HOLDERS, 'A place, a player or a pile.') },
  },
  keep: {
    label: 'Keep tokens',
    help: 'A player takes tokens, and sees their faces.',
    params: { keep: TOKENS, by: PLAYER },
  },
  claim: {
    label: 'Claim tokens',
    help: "Tokens on the board become a player's, as a pawn or a load to carry. They wear that color until they leave it.",
    params: { claim: TOKENS, by: PLAYER },
  },
  release: {
    label: 'Release tokens',
    help: "Claimed tokens stay where they lie, and are nobody's again.",
    params: { release: TOKENS },
  },
  remove: { label: 'Remove tokens', help: 'Tokens leave the game.', params: { remove: TOKENS } },
  flip: {
    label: 'Flip tokens',
    help: 'Everyone remembers a face that has been up.',
    params: { flip: TOKENS, faceUp: FACE_UP },
  },
  show: { label: 'Show tokens', help: 'One player sees their faces.', params: { show: TOKENS, to: PLAYER } },
  turn: {
    label: 'Turn tokens',
    help: 'Gives tokens another face of their kind.',
    params: { turn: TOKENS, to: expression('face', 'The new face.') },
  },
  use: {
    label: 'Use a token',
    help: 'Shows its face to all, and runs the effects of that face.',
    params: { use: expression('token', 'The token.'), by: PLAYER },
  },
  shuffle: {
    label: 'Shuffle a pile',
    help: 'Nobody knows its face-down tokens afterwards.',
    params: { shuffle: expression('pile', 'The pile.') },
  },

  reveal: {
    label: 'Turn a hex up',
    help: 'As if the player had reached it.',
    params: { reveal: expression('hex', 'The hex.'), by: PLAYER },
  },
  setTerrain: {
    label: 'Change a terrain',
    help: 'Pieces, harbors and the robber stay where they are, even at sea. The number goes if the new terrain takes none.',
    params: { setTerrain: expression('hex', 'The hex.'), to: expression('terrain', 'The new terrain.') },
  },
  sink: {
    label: 'Sink a hex',
    help: 'It becomes sea and loses its number. Roads, buildings and knights with no land left beside them return to their owners, and such harbors are lost. The robber or the merchant on it leaves the board. Ships and tokens stay.',
    params: { sink: expression('hex', 'The hex.') },
  },
  drawNumber: {
    label: 'Draw a number',
    help: "A hex without a number gets the top one of its region's pile.",
    params: { drawNumber: expression('hex', 'The hex.') },
  },
  stackNumbers: {
    label: 'Make a pile of numbers',
    help: 'These numbers, shuffled, become the pile of a region that numbers its hexes from one.',
    params: { stackNumbers: expression('number[]', 'The numbers.'), in: expression('area', 'The region.') },
  },
  setNumber: {
    label: 'Set a number',
    help: 'A hex gets this number in place of its own. Anything but 2 to 6 or 8 to 12 leaves it with none.',
    params: { setNumber: expression('hex', 'The hex.'), to: expression('number', 'The number.') },
  },
  moveNumber: {
    label: 'Move a number',
    help: 'Two hexes exchange their numbers; a hex may have none.',
    params: {
      moveNumber: expression('hex', 'The hex that gives its number.'),
      to: expression('hex', 'The hex that gets it.'),
    },
  },
  flipNumber: {
    label: 'Flip a number',
    help: 'A face-down number pays nothing.',
    params: { flipNumber: expression('hex', 'The hex.'), faceUp: FACE_UP },
  },
  grantHarbor: {
    label: 'Add a harbor',
    help: 'It serves both ends of the edge at once.',
    params: { grantHarbor: expression(['harbor', 'resource'], 'Its kind.'), on: expression('edge', 'The edge.') },
  },
  removePiece: {
    label: 'Remove a piece',
    help: "A building, a knight, a road or a ship returns to its owner's stock.",
    params: { removePiece: expression(['corner', 'edge'], 'Where it stands.') },
  },
  reduce: {
    label: 'Reduce a building',
    help: 'A city becomes a settlement, even past the limit of settlements; a settlement is removed.',
    params: { reduce: expression('corner', 'Where it stands.') },
  },
  moveKnight: {
    label: 'Move a knight',
    help: 'To any corner without a building, whatever the roads. If a knight stands there, the two change places.',
    params: { moveKnight: expression('knight', 'The knight.'), to: expression('corner', 'The corner.') },
  },
  activate: {
    label: 'Activate a knight',
    help: 'For free. Or leaves it inactive, as after an action.',
    params: {
      activate: expression('knight', 'The knight.'),
      active: expression('boolean', 'Active (the default) or inactive.', 'true'),
    },
  },
  rob: {
    label: 'Let a player rob',
    help: 'The player moves the robber or the pirate and steals, as on a 7.',
    params: { rob: expression('seat', 'The player.') },
  },
  moveRobber: {
    label: 'Put the robber',
    help: 'Nothing is stolen.',
    params: { moveRobber: expression('hex', 'The hex, or null for off the board.') },
  },
  movePirate: {
    label: 'Put the pirate',
    help: 'Nothing is stolen.',
    params: { movePirate: expression('hex', 'The hex, or null for off the board.') },
  },

  add: {
    label: 'Add to a counter',
    help: 'A negative number takes away.',
    params: { add: expression('number', 'How much.'), to: COUNTER, ...COUNTER_OWNER },
  },
  set: {
    label: 'Set a counter',
    help: 'Gives a counter a value.',
    params: { set: COUNTER, to: expression('number', 'The value.'), ...COUNTER_OWNER },
  },
  announce: {
    label: 'Announce',
    help: 'Tells all players something, in the log.',
    params: { announce: { form: 'text', help: 'What is said. {name} stands for the value of an option.' } },
  },
  signal: {
    label: 'Send a signal',
    help: 'Sets off the rules for "signaled", so that several rules can share the same steps.',
    params: {
      signal: { form: 'name', of: 'signal', help: 'Any name.' },
      by: PLAYER,
      hex: maybe(expression('hex', 'A hex to pass along.')),
      corner: maybe(expression('corner', 'A corner to pass along.')),
      token: maybe(expression('token', 'A token to pass along.')),
    },
  },
  endGame: {
    label: 'End the game',
    help: 'The first of these players wins, and the others follow in order. With none, nobody wins.',
    params: { endGame: expression(['seat[]', 'seat'], 'The ranking, best first.') },
  },
} as const satisfies Record<string, EffectWord>;

export type EffectName = keyof typeof EFFECTS;
export const EFFECT_NAMES = Object.keys(EFFECTS) as EffectName[];
