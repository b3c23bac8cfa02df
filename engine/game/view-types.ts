/** What a game shows, as plain data with place names. */
import type { Hand, Icon, Text } from '../../scenario-schema/format/basics.ts';
import type { AnyCard, AnyPiece, Award, EventFace, Harbor, Piece, Track } from '../../scenario-schema/format/names.ts';
import type { BetweenTurns } from '../../scenario-schema/format/settings.ts';

/** A seat, an onlooker who knows only what is public, or a designer who sees everything. */
export type Viewer = number | 'public' | 'all';

export interface HexView {
  /** Absent on a face-down hex, and on one that is yet to be dealt. */
  readonly terrain?: string;
  readonly number?: number;
  readonly region?: string;
  readonly tags?: readonly string[];
  readonly faceDown?: boolean;
  /** A number token lies here face down. */
  readonly numberFaceDown?: boolean;
  /** It would produce, but for all that an onlooker knows, a rule leaves any settlement there with nothing. */
  readonly barren?: boolean;
}

export interface TokenView {
  readonly kind: string;
  /** Absent when the viewer has not seen it. */
  readonly face?: string;
  readonly faceUp: boolean;
  /** The seat whose token it is, on the board. */
  readonly claimedBy?: number;
}

export interface BoardView {
  /** In board order. */
  readonly hexes: Readonly<Record<string, HexView>>;
  /** `random` stands only on a board that is yet to be dealt. */
  readonly harbors: Readonly<Record<string, Harbor | 'random'>>;
  /** By hex, corner or edge; topmost first. */
  readonly tokens: Readonly<Record<string, readonly TokenView[]>>;
  /** By corner or edge. `blocked`: a rule keeps the piece from counting. */
  readonly pieces: Readonly<Record<string, PieceView>>;
  readonly robber: string | null;
  readonly pirate: string | null;
  readonly merchant?: { readonly at: string; readonly seat: number };
}

export interface PieceView {
  readonly piece: Exclude<AnyPiece, 'wall'>;
  readonly seat: number;
  readonly blocked?: boolean;
  /** Of a knight. */
  readonly strength?: number;
  readonly active?: boolean;
  /** Of a city. */
  readonly wall?: boolean;
  readonly metropolis?: Track;
  /** Of a settlement: it is a pillaged city on its side, as its owner had no settlement left. */
  readonly toppled?: boolean;
}

export interface SeatView {
  /** The points that the viewer knows of. All of them, once the game is over. */
  readonly points: number;
  readonly handSize: number;
  /** Only for those who may see it. */
  readonly hand?: Hand;
  readonly cardCount: number;
  readonly cards?: readonly AnyCard[];
  readonly army: number;
  readonly routeLength: number;
  readonly stock: Readonly<Record<Piece, number>>;
  readonly tokens: readonly TokenView[];
  /** With Cities & Knights. `shownCards` lie face up, for a point each. */
  readonly knightly?: {
    readonly improvements: Readonly<Record<Track, number>>;
    readonly defense: number;
    readonly defenderPoints: number;
    readonly shownCards: readonly AnyCard[];
  };
  /** Only the counters that have a title. */
  readonly counters: Readonly<Record<string, number>>;
}

/** A part that a seat plays after another's turn. It ends with `endTurn`. */
export type PhaseBetweenTurns = Exclude<BetweenTurns, 'none'>;

/** What Cities & Knights asks. Each is answered with `choose`, and some also with `pass`. */
export type Question =
  | 'metropolis'
  | 'pillage'
  | 'retreat'
  | 'progressDeck'
  | 'discardProgress'
  | 'redDie'
  | 'yellowDie'
  | 'firstNumber'
  | 'secondNumber'
  | 'medicine'
  | 'smith'
  | 'smithAgain'
  | 'deserterVictim'
  | 'deserter'
  | 'defector'
  | 'diplomat'
  | 'relay'
  | 'intrigue'
  | 'spyVictim'
  | 'spy'
  | 'warlord'
  | 'wedding'
  | 'commodityInReturn'
  | 'masterMerchantVictim'
  | 'masterMerchant'
  | 'merchant'
  | 'merchantFleet'
  | 'resourceMonopoly'
  | 'tradeMonopoly';

/** What the game is waiting for. */
export interface Decision {
  readonly kind:
    | 'roll'
    | 'main'
    | PhaseBetweenTurns
    | 'found'
    | 'buildFree'
    | 'discard'
    | 'rob'
    | 'steal'
    | 'pick'
    | 'monopolize'
    | 'trade'
    | 'choose';
  /** Several seats discard at once, in any order. */
  readonly seats: readonly number[];
  /** How many cards or pieces the first of those seats still owes or is owed. */
  readonly left?: number;
  /** For `trade`: what `from` offers and asks. */
  readonly offer?: { readonly from: number; readonly give: Hand; readonly get: Hand };
  /** For `choose`: the rule that asks, its question and the labels of its options. */
  readonly rule?: string;
  /** In place of `rule`, when a module asks. `shown` is what only the asked seat gets to see. */
  readonly question?: Question;
  readonly shown?: { readonly seat: number; readonly hand?: Hand; readonly cards?: readonly AnyCard[] };
  readonly prompt?: Text;
  readonly labels?: Readonly<Record<string, Text>>;
}

export type FaultCause = 'division' | 'overflow' | 'steps';

export type Outcome =
  /** `ranking` lists every seat, best first. A rule may end the game with no winner. */
  | { readonly kind: 'finished'; readonly winner: number | null; readonly ranking: readonly number[] }
  | { readonly kind: 'noRoomToFound'; readonly seat: number }
  /** `rule` is `overlay/rule`, or the name of a standard rule. */
  | { readonly kind: 'ruleError'; readonly rule: string; readonly cause: FaultCause };

export interface GameView {
  readonly board: BoardView;
  readonly seats: readonly SeatView[];
  /** The seat whose turn it is, or whose `phase`. */
  readonly turn: number;
  /** Present from the end of one turn to the start of the next, at a table that has such a phase. */
  readonly phase?: PhaseBetweenTurns;
  /** How many turns have begun; 0 during founding. A phase between turns is not one. */
  readonly turnNumber: number;
  readonly victoryPoints: number;
  /** The last dice rolled. */
  readonly dice: readonly [number, number] | null;
  readonly holders: Readonly<Record<Award, number | null>>;
  readonly bank: Hand;
  readonly deckSize: number;
  /** With Cities & Knights. The first of `dice` is the red one. */
  readonly knightly?: {
    readonly eventDie: EventFace | null;
    readonly barbarians: {
      readonly position: number;
      readonly steps: number;
      readonly strength: number;
      readonly attacks: number;
    };
    readonly progressDecks: Readonly<Record<Track, number>>;
  };
  readonly piles: Readonly<Record<string, readonly TokenView[]>>;
  /** Topmost first. A number that the viewer may not know is `null`. */
  readonly numberPiles: Readonly<Record<string, readonly (number | null)[]>>;
  /** The game's counters that have a title, and those of places where they differ from their start. */
  readonly counters: Readonly<Record<string, number>>;
  readonly placeCounters: Readonly<Record<string, Readonly<Record<string, number>>>>;
  /** `null` once the game is over. */
  readonly decision: Decision | null;
  readonly outcome: Outcome | null;
}

/** How a scenario's own terrains and tokens look. */
export interface Look {
  readonly title?: Text;
  readonly color?: string;
  readonly icon?: Icon;
}
