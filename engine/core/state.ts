/** Everything that changes in a game: a few numbers, one block of integers, and a stack of tasks. */

import { NONE } from '../board/grid.ts';
import { RANDOM_WORDS } from '../board/random.ts';
import type { Outcome } from '../game/view-types.ts';
import { GOOD_COUNT, OWN_TURN, PIECE_COUNT, PROGRESS_DECK_SIZE, TRACK_COUNT } from './ids.ts';
import type { Task } from './tasks.ts';

export interface Sizes {
  readonly seats: number;
  /** The frame included. */
  readonly hexes: number;
  readonly corners: number;
  readonly edges: number;
  /** The most that one seat can have on the board. */
  readonly buildings: number;
  readonly routes: number;
  readonly deck: number;
  readonly regions: number;
  /** The most numbers that one region's pile can hold. */
  readonly numberPile: number;
  readonly diceDeck: number;
  readonly tokens: number;
  readonly holders: number;
  readonly counters: number;
  readonly actions: number;
  /** How many kinds of card each seat's row holds. */
  readonly cardKinds: number;
  /** Whether the sections of Cities & Knights have any length, and the knights that one seat owns. */
  readonly knightly: boolean;
  readonly knights: number;
}

/** The parts of the block, each with its length and first value. Tables by seat hold one seat's entries together. */
function sectionsOf(size: Sizes): Record<SectionName, readonly [length: number, start?: number]> {
  const { seats, hexes, corners, edges, tokens } = size;
  const ifKnightly = (length: number): number => (size.knightly ? length : 0);
  return {
    terrain: [hexes],
    number: [hexes],
    hidden: [hexes],
    hexTraits: [hexes],
    cornerTraits: [corners],
    edgeTraits: [edges],
    firstPaying: [13, NONE],
    nextPaying: [hexes, NONE],
    numberPiles: [size.regions * size.numberPile],
    numberPileSize: [size.regions],
    harbor: [edges, NONE],
    cornerOwner: [corners, NONE],
    cornerPiece: [corners, NONE],
    occupant: [corners, NONE],
    crowding: [corners],
    toppled: [corners],
    toppledCount: [seats],
    edgeOwner: [edges, NONE],
    edgePiece: [edges, NONE],
    edgeTurn: [edges],
    uncounted: [edges],
    buildings: [seats * size.buildings],
    buildingCount: [seats],
    routes: [seats * size.routes],
    routeCount: [seats],
    placed: [seats * PIECE_COUNT],
    routeLength: [seats],
    army: [seats],
    holder: [2, NONE],
    hands: [seats * GOOD_COUNT],
    handSize: [seats],
    bank: [GOOD_COUNT],
    rates: [seats * GOOD_COUNT],
    claims: [seats * (GOOD_COUNT + 1)],
    collected: [seats],
    discardsOwed: [seats],
    cards: [seats * size.cardKinds],
    newCards: [seats * size.cardKinds],
    deck: [size.deck],
    diceDeck: [size.diceDeck],
    tokenFace: [tokens],
    tokenSeen: [tokens],
    tokenHolder: [tokens, NONE],
    tokenBelow: [tokens, NONE],
    topToken: [size.holders, NONE],
    counters: [size.counters],
    actionUses: [size.actions],
    knightAt: [ifKnightly(corners), NONE],
    knightCorner: [seats * size.knights, NONE],
    knightStrength: [seats * size.knights],
    knightState: [seats * size.knights],
    walled: [ifKnightly(corners)],
    levels: [ifKnightly(seats * TRACK_COUNT)],
    metropolis: [ifKnightly(TRACK_COUNT), NONE],
    defenderPoints: [ifKnightly(seats)],
    shownCards: [ifKnightly(seats)],
    exchanges: [ifKnightly(seats)],
    progressDecks: [ifKnightly(TRACK_COUNT * PROGRESS_DECK_SIZE)],
    progressLeft: [ifKnightly(TRACK_COUNT)],
    diceStream: [RANDOM_WORDS],
    chanceStream: [RANDOM_WORDS],
  };
}

type SectionName = { [K in Exclude<keyof State, 'cells'>]: State[K] extends Int32Array ? K : never }[Exclude<
  keyof State,
  'cells'
>];

export const SCALARS = [
  'turn',
  'roller',
  'phase',
  'turnNumber',
  'movesThisTurn',
  'rolled',
  'firstDie',
  'secondDie',
  'producing',
  'claimed',
  'cardPlayed',
  'cardDrawn',
  'shipMoved',
  'hasBuilt',
  'robber',
  'pirate',
  'deckSize',
  'diceLeft',
  'banditsWait',
  'eventDie',
  'chosenRoll',
  'barbarians',
  'attacks',
  'merchant',
  'merchantOwner',
  'cranes',
  'fleet',
  'namedDice',
  'lastRule',
  'outcome',
] as const satisfies readonly (keyof State)[];

function copyOf({ rule, seat, a, b, values }: Task): Task {
  return { rule, seat, a, b, values: values?.slice() ?? null };
}

export class State {
  /** The seat in play: the roller, or whoever's `phase` follows the roller's turn. */
  turn = 0;
  roller = 0;
  phase: number = OWN_TURN;
  /** Counts the rollers' turns; 0 during founding. */
  turnNumber = 0;
  movesThisTurn = 0;
  rolled = false;
  firstDie = 0;
  secondDie = 0;
  /** Claims on the bank are being gathered, and `claimed` has a bit for each thing claimed. */
  producing = false;
  claimed = 0;
  cardPlayed = false;
  cardDrawn = false;
  shipMoved = false;
  hasBuilt = false;
  robber: number = NONE;
  pirate: number = NONE;
  deckSize = 0;
  diceLeft = 0;
  /** Neither robber nor pirate can be moved by a player yet. */
  banditsWait = false;
  eventDie: number = NONE;
  /** The roll that an Alchemist has set. */
  chosenRoll: number = NONE;
  /** The steps that their ship has made. */
  barbarians = 0;
  attacks = 0;
  merchant: number = NONE;
  merchantOwner: number = NONE;
  /** For this turn: the Cranes not yet used, and one bit for each good that a Merchant Fleet has named. */
  cranes = 0;
  fleet = 0;
  /** What a position says that the next dice of rules will show. */
  namedDice: readonly number[] = [];
  /** The last overlay rule that did something this turn: the one to blame for a turn that never ends. */
  lastRule = '';
  outcome: Outcome | null = null;
  /** What remains to be done, the next thing last. */
  tasks: Task[] = [];

  readonly cells: Int32Array;
  readonly sections: readonly string[];

  // By hex. The traits are derived from terrain and `hidden`; the paying hexes are a linked list for each number.
  declare readonly terrain: Int32Array;
  declare readonly number: Int32Array;
  declare readonly hidden: Int32Array;
  declare readonly hexTraits: Int32Array;
  declare readonly cornerTraits: Int32Array;
  declare readonly edgeTraits: Int32Array;
  declare readonly firstPaying: Int32Array;
  declare readonly nextPaying: Int32Array;
  /** Piles and the deck have their top last. */
  declare readonly numberPiles: Int32Array;
  declare readonly numberPileSize: Int32Array;
  declare readonly harbor: Int32Array;

  declare readonly cornerOwner: Int32Array;
  declare readonly cornerPiece: Int32Array;
  /** Whose building or knight stands there. */
  declare readonly occupant: Int32Array;
  /** 1 where a city piece lies on its side for want of a settlement, and how many of those each seat has. */
  declare readonly toppled: Int32Array;
  declare readonly toppledCount: Int32Array;
  /** How many buildings stand one edge away. */
  declare readonly crowding: Int32Array;
  declare readonly edgeOwner: Int32Array;
  declare readonly edgePiece: Int32Array;
  /** The turn in which the piece was placed. */
  declare readonly edgeTurn: Int32Array;
  /** 1 while a rule keeps the piece out of the longest route. */
  declare readonly uncounted: Int32Array;

  // By seat. The lists of pieces keep every search independent of the size of the board.
  declare readonly buildings: Int32Array;
  declare readonly buildingCount: Int32Array;
  declare readonly routes: Int32Array;
  declare readonly routeCount: Int32Array;
  declare readonly placed: Int32Array;
  declare readonly routeLength: Int32Array;
  declare readonly army: Int32Array;
  /** By award. */
  declare readonly holder: Int32Array;

  declare readonly hands: Int32Array;
  declare readonly handSize: Int32Array;
  declare readonly bank: Int32Array;
  /** What harbors give, before any overlay. */
  declare readonly rates: Int32Array;
  declare readonly claims: Int32Array;
  declare readonly collected: Int32Array;
  declare readonly discardsOwed: Int32Array;
  declare readonly cards: Int32Array;
  /** Those of `cards` that were drawn this turn. */
  declare readonly newCards: Int32Array;
  declare readonly deck: Int32Array;
  declare readonly diceDeck: Int32Array;

  // The tokens in one place are a linked list, from the top down.
  declare readonly tokenFace: Int32Array;
  declare readonly tokenSeen: Int32Array;
  declare readonly tokenHolder: Int32Array;
  declare readonly tokenBelow: Int32Array;
  declare readonly topToken: Int32Array;
  declare readonly counters: Int32Array;
  declare readonly actionUses: Int32Array;

  // Cities & Knights. A knight keeps its number for as long as it is in play, and has strength 0 while it is not.
  declare readonly knightAt: Int32Array;
  declare readonly knightCorner: Int32Array;
  declare readonly knightStrength: Int32Array;
  declare readonly knightState: Int32Array;
  declare readonly walled: Int32Array;
  declare readonly levels: Int32Array;
  /** By track: the corner. */
  declare readonly metropolis: Int32Array;
  declare readonly defenderPoints: Int32Array;
  /** By seat: one bit for each card that lies face up for its point. */
  declare readonly shownCards: Int32Array;
  /** By seat: the offers that the player on turn may still make to it. */
  declare readonly exchanges: Int32Array;
  declare readonly progressDecks: Int32Array;
  declare readonly progressLeft: Int32Array;

  declare readonly diceStream: Int32Array;
  declare readonly chanceStream: Int32Array;

  constructor(sizes: Sizes) {
    const sections = Object.entries(sectionsOf(sizes));
    this.cells = new Int32Array(sections.reduce((sum, [, [length]]) => sum + length, 0));
    this.sections = sections.map(([name]) => name);
    let offset = 0;
    for (const [name, [length, start = 0]] of sections) {
      // Defined, not assigned: V8 turns an object that gains many computed keys into a slow dictionary.
      Object.defineProperty(this, name, {
        value: this.cells.subarray(offset, offset + length).fill(start),
        enumerable: true,
      });
      offset += length;
    }
  }

  section(name: string): Int32Array {
    return this[name as SectionName];
  }

  /** Field by field, since a loop over `SCALARS` takes ten times as long. A test holds the two together. */
  copyFrom(other: State): void {
    this.cells.set(other.cells);
    this.turn = other.turn;
    this.roller = other.roller;
    this.phase = other.phase;
    this.turnNumber = other.turnNumber;
    this.movesThisTurn = other.movesThisTurn;
    this.rolled = other.rolled;
    this.firstDie = other.firstDie;
    this.secondDie = other.secondDie;
    this.producing = other.producing;
    this.claimed = other.claimed;
    this.cardPlayed = other.cardPlayed;
    this.cardDrawn = other.cardDrawn;
    this.shipMoved = other.shipMoved;
    this.hasBuilt = other.hasBuilt;
    this.robber = other.robber;
    this.pirate = other.pirate;
    this.deckSize = other.deckSize;
    this.diceLeft = other.diceLeft;
    this.banditsWait = other.banditsWait;
    this.eventDie = other.eventDie;
    this.chosenRoll = other.chosenRoll;
    this.barbarians = other.barbarians;
    this.attacks = other.attacks;
    this.merchant = other.merchant;
    this.merchantOwner = other.merchantOwner;
    this.cranes = other.cranes;
    this.fleet = other.fleet;
    this.namedDice = other.namedDice;
    this.lastRule = other.lastRule;
    this.outcome = other.outcome;
    this.tasks = other.tasks.map(copyOf);
  }
}
