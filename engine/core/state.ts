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

interface BlockLayout {
  readonly cellCount: number;
  readonly sections: readonly string[];
}

const layouts = new WeakMap<Sizes, BlockLayout>();

/** Measured on a state that is cut from an empty block. */
function layoutOf(sizes: Sizes): BlockLayout {
  const known = layouts.get(sizes);
  if (known) return known;
  const empty = new State(sizes, { cellCount: 0, sections: [] });
  const sections = Object.keys(empty).filter((name) => name !== 'cells' && empty.section(name) instanceof Int32Array);
  const layout = { cellCount: empty.cellCount, sections };
  layouts.set(sizes, layout);
  return layout;
}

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
  readonly tasks: Task[] = [];

  declare readonly cells: Int32Array;
  declare readonly cellCount: number;
  declare readonly sections: readonly string[];

  // By hex. The traits are derived from terrain and `hidden`.
  declare readonly terrain: Int32Array;
  declare readonly number: Int32Array;
  declare readonly hidden: Int32Array;
  declare readonly hexTraits: Int32Array;
  declare readonly cornerTraits: Int32Array;
  declare readonly edgeTraits: Int32Array;
  /** For each number, a linked list of the places in `cornerHexes` where a building stands by a hex that shows it. */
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
  /** By corner: for each seat, a bit for a road that ends there and one for a ship. */
  declare readonly routeEnds: Int32Array;

  // By seat. The lists of pieces keep every search independent of the size of the board.
  declare readonly buildings: Int32Array;
  declare readonly buildingCount: Int32Array;
  declare readonly routes: Int32Array;
  declare readonly routeCount: Int32Array;
  /** The corners that the seat's roads and ships end at, once each. */
  declare readonly network: Int32Array;
  declare readonly networkSize: Int32Array;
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
  /** By thing claimed: a bit for each seat that claims it. */
  declare readonly claimants: Int32Array;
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
  /** The seat whose token it is while it lies on the board. */
  declare readonly tokenClaimant: Int32Array;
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

  /** Cuts the block into its sections, each with its length and first value. Tables by seat hold one seat's entries together. */
  constructor(size: Sizes, layout: BlockLayout = layoutOf(size)) {
    const { seats, hexes, corners, edges, tokens } = size;
    const ifKnightly = (length: number): number => (size.knightly ? length : 0);
    const cells = new Int32Array(layout.cellCount);
    let used = 0;
    const cut = (length: number, start = 0): Int32Array => {
      used += length;
      const section = cells.subarray(used - length, used);
      return start === 0 ? section : section.fill(start);
    };
    this.cells = cells;
    this.sections = layout.sections;
    // Assigned one by one, so that V8 keeps each inside the object and knows its type.
    this.terrain = cut(hexes);
    this.number = cut(hexes);
    this.hidden = cut(hexes);
    this.hexTraits = cut(hexes);
    this.cornerTraits = cut(corners);
    this.edgeTraits = cut(edges);
    this.firstPaying = cut(13, NONE);
    this.nextPaying = cut(corners * 3, NONE);
    this.numberPiles = cut(size.regions * size.numberPile);
    this.numberPileSize = cut(size.regions);
    this.harbor = cut(edges, NONE);
    this.cornerOwner = cut(corners, NONE);
    this.cornerPiece = cut(corners, NONE);
    this.occupant = cut(corners, NONE);
    this.crowding = cut(corners);
    this.toppled = cut(corners);
    this.toppledCount = cut(seats);
    this.edgeOwner = cut(edges, NONE);
    this.edgePiece = cut(edges, NONE);
    this.edgeTurn = cut(edges);
    this.uncounted = cut(edges);
    this.routeEnds = cut(corners);
    this.buildings = cut(seats * size.buildings);
    this.buildingCount = cut(seats);
    this.routes = cut(seats * size.routes);
    this.routeCount = cut(seats);
    this.network = cut(seats * size.routes * 2);
    this.networkSize = cut(seats);
    this.placed = cut(seats * PIECE_COUNT);
    this.routeLength = cut(seats);
    this.army = cut(seats);
    this.holder = cut(2, NONE);
    this.hands = cut(seats * GOOD_COUNT);
    this.handSize = cut(seats);
    this.bank = cut(GOOD_COUNT);
    this.rates = cut(seats * GOOD_COUNT);
    this.claims = cut(seats * (GOOD_COUNT + 1));
    this.claimants = cut(GOOD_COUNT + 1);
    this.collected = cut(seats);
    this.discardsOwed = cut(seats);
    this.cards = cut(seats * size.cardKinds);
    this.newCards = cut(seats * size.cardKinds);
    this.deck = cut(size.deck);
    this.diceDeck = cut(size.diceDeck);
    this.tokenFace = cut(tokens);
    this.tokenSeen = cut(tokens);
    this.tokenHolder = cut(tokens, NONE);
    this.tokenClaimant = cut(tokens, NONE);
    this.tokenBelow = cut(tokens, NONE);
    this.topToken = cut(size.holders, NONE);
    this.counters = cut(size.counters);
    this.actionUses = cut(size.actions);
    this.knightAt = cut(ifKnightly(corners), NONE);
    this.knightCorner = cut(seats * size.knights, NONE);
    this.knightStrength = cut(seats * size.knights);
    this.knightState = cut(seats * size.knights);
    this.walled = cut(ifKnightly(corners));
    this.levels = cut(ifKnightly(seats * TRACK_COUNT));
    this.metropolis = cut(ifKnightly(TRACK_COUNT), NONE);
    this.defenderPoints = cut(ifKnightly(seats));
    this.shownCards = cut(ifKnightly(seats));
    this.exchanges = cut(ifKnightly(seats));
    this.progressDecks = cut(ifKnightly(TRACK_COUNT * PROGRESS_DECK_SIZE));
    this.progressLeft = cut(ifKnightly(TRACK_COUNT));
    this.diceStream = cut(RANDOM_WORDS);
    this.chanceStream = cut(RANDOM_WORDS);
    this.cellCount = used;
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
    // In place: `map` makes arrays of several inner kinds, and every use of the stack would have to tell them apart.
    const { tasks } = this;
    while (tasks.length > other.tasks.length) tasks.pop();
    for (let index = 0; index < other.tasks.length; index++) tasks[index] = copyOf(other.tasks[index]);
  }
}
