/** What expressions can read: global words, and the properties and methods of each kind of thing. */
import type { QuantityName } from './triggers.ts';
import type { ThingType, ValueType, Word } from './types.ts';

export interface Member extends Word {
  readonly type: ValueType;
  /** Present for a word that is called, as in `seat.hand('ore')`. */
  readonly params?: readonly ValueType[];
  /** How many of the parameters must be given. All, by default. */
  readonly required?: number;
  /** The adjustable quantity that it is worked out from. */
  readonly reads?: QuantityName;
  /** Known before the deal, so that settings and token counts can use it. */
  readonly constant?: true;
}

/** Keeps the word's exact type, so that the engine's table of implementations is checked against it. */
export type MemberOf<T extends ValueType> = Member & { readonly type: T };

function property<T extends ValueType>(
  type: T,
  label: string,
  help: string,
  more: Partial<Omit<Member, 'type'>> = {},
): MemberOf<T> {
  return { type, label, help, ...more };
}

function method<T extends ValueType>(
  params: readonly ValueType[],
  type: T,
  label: string,
  help: string,
  more: Partial<Omit<Member, 'type'>> = {},
): MemberOf<T> {
  return { params, ...property(type, label, help, more) };
}

export const GLOBALS = {
  players: property('number', 'Number of players', 'How many seats the game has.', { constant: true }),
  uses: method(['expansion'], 'boolean', 'Expansion in play', 'Whether this game uses the expansion.', {
    constant: true,
  }),
  min: method(['number', 'number'], 'number', 'Smaller', 'The smaller of two numbers.', { constant: true }),
  max: method(['number', 'number'], 'number', 'Larger', 'The larger of two numbers.', { constant: true }),
  abs: method(['number'], 'number', 'Size', 'A number without its sign.', { constant: true }),
  game: property('game', 'The game', 'The game as a whole.'),
  roll: property('number', 'The roll', 'The sum of the last dice rolled; 0 before the first.'),
  seats: property('seat[]', 'All players', 'In turn order, starting with the player whose turn it is.'),
  hexes: property('hex[]', 'All hexes', 'Row by row, from west to east.'),
  corners: property('corner[]', 'All corners', 'Every corner of a hex of the board.'),
  edges: property('edge[]', 'All edges', 'Every side of a hex of the board.'),
  knights: property('knight[]', 'All knights', 'Those on the board, in board order.'),
  resources: property('resource[]', 'All resources', 'Lumber, brick, wool, grain and ore.'),
  seat: method(['number'], 'seat', 'A player', 'The player in a seat, counted from 0.'),
  hex: method(['hex'], 'hex', 'A hex', "The hex of that name, as in hex('0,0')."),
  corner: method(['corner'], 'corner', 'A corner', "The corner of that name, as in corner('0,0,N')."),
  edge: method(['edge'], 'edge', 'An edge', "The edge of that name, as in edge('0,0,E')."),
  pile: method(['pile'], 'pile', 'A pile', "The pile of that name, as in pile('supply')."),
  area: method(
    ['area'],
    'hex[]',
    'The hexes of an area',
    'Every hex in a region or with a tag, row by row from the top left.',
  ),
  tokens: method(['kind'], 'token[]', 'All tokens of a kind', 'Those still in the game, wherever they lie.'),
  bank: method(['resource'], 'number', 'Cards in the bank', 'How many of a resource the bank holds.'),
  numbersLeft: method(['area'], 'number', 'Numbers in a pile', "How many number tokens are left in a region's pile."),
} as const satisfies Record<string, Member>;

const COUNTER = {
  counter: method(
    ['counter', 'seat'],
    'number',
    'Counter',
    'The value of one of its counters. Name a player too for a counter kept per seat.',
    { required: 1 },
  ),
} as const;

const HOLDER = {
  has: method(['kind'], 'boolean', 'Has a token', 'Whether a token of this kind lies here.'),
  count: method(['kind'], 'number', 'Number of tokens', 'How many tokens of this kind lie here.'),
  tokens: method(['kind'], 'token[]', 'Its tokens', 'The tokens of this kind that lie here, topmost first.'),
  top: method(['kind'], 'token', 'Its top token', 'The topmost token of this kind here, or null.'),
} as const;

const PLACE = {
  ...HOLDER,
  ...COUNTER,
  in: method(
    ['area'],
    'boolean',
    'Is in an area',
    'For a corner or an edge: whether any of its hexes is in the region or has the tag.',
  ),
  land: property('boolean', 'Is on land', 'For a corner or an edge: whether any of its hexes is face-up land.'),
  coastal: property('boolean', 'Is on the coast', 'Land that touches face-up sea or the frame.'),
} as const;

const SITE = {
  ...PLACE,
  hexes: property(
    'hex[]',
    'Its hexes',
    'Always three for a corner and two for an edge: a missing one is the frame, which is sea.',
  ),
  owner: property('seat', 'Owner of the piece', 'Whose piece is here, or null.'),
  piece: property('piece', 'The piece', 'Which piece is here, or null.'),
  harbor: property('harbor', 'Harbor', 'The harbor here, or null.'),
} as const;

export const MEMBERS = {
  game: {
    ...COUNTER,
    over: property('boolean', 'Is over', 'Whether the game has ended.'),
    founding: property('boolean', 'Is in founding', 'Whether the first pieces are still being placed.'),
    turn: property('number', 'Turn number', "How many turns have begun. A turn is one player's."),
    round: property('number', 'Round number', 'How many rounds of turns have begun.'),
    current: property('seat', 'Player on turn', 'The player whose turn it is.'),
    decider: property('seat', 'Player to decide', 'The player whom the game is waiting for, or null.'),
    robber: property('hex', "The robber's hex", 'Null while it is off the board.'),
    pirate: property('hex', "The pirate's hex", 'Null while it is off the board.'),
    deckSize: property('number', 'Cards in the deck', 'How many development or progress cards are left.'),
    barbarians: property('number', 'Steps of the barbarians', 'How far their ship has come.'),
    attacks: property('number', 'Attacks', 'How often the barbarians have attacked.'),
    merchant: property('hex', "The merchant's hex", 'Null while it is off the board.'),
    target: property('number', 'Points to win', 'The setting victoryPoints.'),
  },
  seat: {
    ...HOLDER,
    ...COUNTER,
    index: property('number', 'Seat number', 'Counted from 0.'),
    others: property('seat[]', 'The other players', 'In turn order, from the next.'),
    points: property('number', 'Victory points', 'Hidden points count only where they may be known.', {
      reads: 'points',
    }),
    won: property('boolean', 'Has won', 'Whether the game ended with this player first.'),
    hand: method(
      ['resource'],
      'number',
      'Cards of a resource',
      'How many the player holds; 0 where that may not be known.',
    ),
    handSize: property('number', 'Cards in hand', 'How many resource cards the player holds.'),
    handLimit: property('number', 'Hand limit', 'The most cards that are safe on a 7.', { reads: 'handLimit' }),
    collected: property('number', 'Cards from the roll', 'How many cards the last roll produced for the player.'),
    cards: method(
      ['card'],
      'number',
      'Development cards of a kind',
      'How many the player holds; 0 where that may not be known.',
    ),
    cardCount: property('number', 'Development cards', 'How many the player holds, unplayed.'),
    army: property('number', 'Knights played', 'How many Knight cards the player has played.'),
    routeLength: property('number', 'Route length', "The player's longest line of roads and ships.", {
      reads: 'routeCounts',
    }),
    holds: method(['award'], 'boolean', 'Holds an award', 'Whether the player has the award.', {
      reads: 'routeCounts',
    }),
    tradeRate: method(['resource'], 'number', 'Trade rate', 'How many of the resource the bank wants for one card.', {
      reads: 'tradeRate',
    }),
    stock: method(['piece'], 'number', 'Pieces in stock', 'How many the player has yet to place.'),
    buildings: property('corner[]', 'Buildings', "The corners of the player's settlements and cities."),
    settlements: property('corner[]', 'Settlements', 'The corners that they stand on.'),
    cities: property('corner[]', 'Cities', 'The corners that they stand on.'),
    knights: property('knight[]', 'Knights', "The player's knights on the board, in board order."),
    level: method(['track'], 'number', 'Level', 'How far the player has improved a track.'),
    defense: property('number', 'Defense', "What the player's knights would add against the barbarians now.", {
      reads: 'defense',
    }),
    defenderPoints: property('number', 'Defender points', 'Points won against the barbarians.'),
    roads: property('edge[]', 'Roads', 'The edges that they lie on.'),
    ships: property('edge[]', 'Ships', 'The edges that they lie on.'),
    claimed: method(['kind'], 'token[]', 'Claimed tokens', "The player's own tokens of this kind on the board."),
  },
  hex: {
    ...PLACE,
    terrain: property('terrain', 'Terrain', 'Null where a face-down hex may not be known.'),
    resource: property('resource', 'Resource', 'The one resource that its terrain produces, or null.'),
    produces: property('boolean', 'Produces', 'Whether its terrain produces anything, with or without a number.'),
    number: property('number', 'Number', '0 without one, and where a face-down number may not be known.'),
    paysOn: method(
      ['number'],
      'boolean',
      'Pays on a roll',
      'Whether this is its face-up number, or one of the numbers of its terrain.',
    ),
    red: property('boolean', 'Has a red number', 'Whether its number is 6 or 8.'),
    pips: property('number', 'Pips', 'The chances in 36 that it pays.'),
    faceDown: property('boolean', 'Is face down', 'Whether it has yet to be turned up.'),
    numberFaceDown: property('boolean', 'Number is face down', 'Whether its number is hidden and pays nothing.'),
    frame: property('boolean', 'Is the frame', 'Whether it stands for a hex beyond the board.'),
    neighbors: property('hex[]', 'Neighbors', 'The hexes of the board that share a side with it.'),
    corners: property('corner[]', 'Corners', 'All six, clockwise from the top.'),
    edges: property('edge[]', 'Sides', 'All six, clockwise from the north-east.'),
    landmass: property('hex[]', 'Its landmass', 'The face-up land joined to it by sides, itself included.'),
    group: method(
      ['area'],
      'hex[]',
      'Its part of an area',
      'The hexes of the area joined to it by sides, whatever their terrain. Empty outside the area.',
    ),
    within: method(['number'], 'hex[]', 'Hexes nearby', 'The other hexes at most this many steps away.'),
    stepsTo: method(
      ['hex'],
      'number',
      'Steps to a hex',
      'How far it is, whatever lies between: 1 for a neighbor, 0 for the frame.',
    ),
  },
  corner: {
    ...SITE,
    edges: property('edge[]', 'Its edges', 'The two or three edges that end here.'),
    neighbors: property('corner[]', 'Neighbors', 'The corners one edge away.'),
    knight: property(
      'knight',
      'The knight',
      'The knight that stands here, or null. "owner" and "piece" tell of buildings alone.',
    ),
    walled: property('boolean', 'Has a city wall', 'Whether the city here has one.'),
    metropolis: property('track', 'Metropolis', 'The track whose metropolis stands here, or null.'),
    points: property('number', 'Points of the building', 'What the building here is worth; 0 without one.', {
      reads: 'buildingPoints',
    }),
    within: method(
      ['number', 'area'],
      'corner[]',
      'Corners nearby',
      'The other corners at most this many edges away. With an area, only along its edges.',
      { required: 1 },
    ),
    reach: method(
      ['seat'],
      'corner[]',
      'Corners along a route',
      "The other corners that the player's roads and ships lead to from here, without passing a rival's building or knight.",
      { reads: 'routeConnects' },
    ),
  },
  edge: {
    ...SITE,
    corners: property('corner[]', 'Its ends', 'The two corners that it joins.'),
  },
  token: {
    ...COUNTER,
    kind: property('kind', 'Kind', 'The table that it comes from.'),
    face: property('face', 'Face', 'Null where it may not be known.'),
    value: property('number', 'Value', 'The value of its face; 0 where that may not be known.'),
    faceUp: property('boolean', 'Is face up', 'Whether its face shows.'),
    seenBy: method(['seat'], 'boolean', 'Has been seen', 'Whether the player knows its face.'),
    owner: property('seat', 'Owner', 'The player who keeps it or has claimed it, or null.'),
    hex: property('hex', 'Its hex', 'The hex that it lies on, or null.'),
    corner: property('corner', 'Its corner', 'The corner that it lies on, or null.'),
    edge: property('edge', 'Its edge', 'The edge that it lies on, or null.'),
  },
  pile: HOLDER,
  knight: {
    owner: property('seat', 'Owner', 'The player whose knight it is.'),
    corner: property('corner', 'Its corner', 'Where it stands; null once it has left the board.'),
    strength: property('number', 'Strength', '1 for a basic knight, 2 for a strong one, 3 for a mighty one.'),
    active: property('boolean', 'Is active', 'Whether it has been activated.'),
    ready: property('boolean', 'May act', 'Whether it is active, and was not activated this turn.'),
  },
} as const satisfies Record<ThingType, Record<string, Member>>;

export interface ListMethod extends Word {
  /** `test`, `score`, `any` and `list` are arrow functions, named for what they must give. */
  readonly takes: 'nothing' | 'test' | 'score' | 'any' | 'list' | 'item' | 'index' | 'sameList';
  readonly gives: 'number' | 'boolean' | 'item' | 'sameList' | 'mapped';
}

function listMethod(takes: ListMethod['takes'], gives: ListMethod['gives'], label: string, help: string): ListMethod {
  return { takes, gives, label, help };
}

export const LIST_METHODS = {
  length: listMethod('nothing', 'number', 'How many', 'The number of items.'),
  first: listMethod('nothing', 'item', 'The first', 'The first item, or null.'),
  at: listMethod('index', 'item', 'Item at', 'The item at a position, counted from 0, or null.'),
  includes: listMethod('item', 'boolean', 'Includes', 'Whether the list has this item.'),
  concat: listMethod('sameList', 'sameList', 'Joined with', 'This list, then the other.'),
  filter: listMethod('test', 'sameList', 'Those that', 'The items that pass the test.'),
  find: listMethod('test', 'item', 'The first that', 'The first item that passes the test, or null.'),
  some: listMethod('test', 'boolean', 'Any', 'Whether any item passes the test.'),
  every: listMethod('test', 'boolean', 'All', 'Whether every item passes the test. True of an empty list.'),
  count: listMethod('test', 'number', 'How many that', 'The number of items that pass the test.'),
  sum: listMethod('score', 'number', 'Total', 'The sum of a number over the items.'),
  max: listMethod('score', 'number', 'Highest', 'The highest value of a number over the items; 0 for an empty list.'),
  min: listMethod('score', 'number', 'Lowest', 'The lowest value of a number over the items; 0 for an empty list.'),
  most: listMethod('score', 'sameList', 'Those with the most', 'The items that share the highest value.'),
  least: listMethod('score', 'sameList', 'Those with the least', 'The items that share the lowest value.'),
  sortBy: listMethod('score', 'sameList', 'Sorted by', 'The items from the lowest value up; ties keep their order.'),
  map: listMethod('any', 'mapped', 'Each as', 'One value for each item. Nulls are left out.'),
  flatMap: listMethod('list', 'mapped', 'All of their', 'The lists of all items joined, each value once.'),
} as const satisfies Record<string, ListMethod>;
export type ListMethodName = keyof typeof LIST_METHODS;
