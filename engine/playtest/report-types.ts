/** What a playtest found, as plain data. Seats and games count from 0, and shares run from 0 to 1. */
import type { OptionValues } from '../../scenario-schema/format/basics.ts';
import type { Seed } from '../../scenario-schema/format/example.ts';
import type { Expansion, Good } from '../../scenario-schema/format/names.ts';
import type { BotName } from '../bots/bots.ts';
import type { FaultCause } from '../game/view-types.ts';

export const REPORT_VERSION = 1;

/** `count` out of `of`, with its 95% Wilson interval. Out of nothing, the share is 0 and the interval 0 to 1. */
export interface Share {
  readonly count: number;
  readonly of: number;
  readonly share: number;
  readonly low: number;
  readonly high: number;
}

/** The mean of `of` values, with its 95% interval. All 0 without any. */
export interface Mean {
  readonly mean: number;
  readonly deviation: number;
  readonly of: number;
  readonly low: number;
  readonly high: number;
}

/** The games whose value lies from `from` to `to`, both included. */
export interface Bar {
  readonly from: number;
  readonly to: number;
  readonly games: number;
}

export interface Unfinished {
  turnLimit: number;
  ruleError: number;
  noRoomToFound: number;
}

/** Why a game met the turn limit. The first that fits is taken. */
export const STALL_CAUSES = [
  /** A seat has the points, and a rule keeps it from winning. */
  'winRefused',
  /** Somebody set a new best score of their own late: in the last quarter of the game, or its last ten rounds. */
  'stillScoring',
  /** No roll paid anybody that late. */
  'noIncome',
  /** Nobody can build for points, and the leader has no settlement left. */
  'piecesSpent',
  /** Nobody can build for points, and the leader has no site within reach. */
  'noSites',
  'noProgress',
] as const;
export type StallCause = (typeof STALL_CAUSES)[number];

export const STANDARD_POINT_SOURCES = [
  'settlements',
  'cities',
  'longestRoute',
  'largestArmy',
  'cards',
  'metropolises',
  'defender',
  'merchant',
] as const;
export type StandardPointSource = (typeof STANDARD_POINT_SOURCES)[number];

export type PointSource =
  | { readonly source: StandardPointSource }
  /** `rule` is `overlay/rule`. */
  | { readonly source: 'rule'; readonly rule: string };

/** `mean` is per winner, and negative for a rule that takes points away. `winners` had any of them. */
export type PointShare = PointSource & { readonly mean: number; readonly winners: Share };

export type Compass = 'N' | 'NE' | 'E' | 'SE' | 'S' | 'SW' | 'W' | 'NW';

export type AreaName =
  /** A region or a tag. */
  | { readonly by: 'id'; readonly id: string }
  /** The only island in that direction. */
  | { readonly by: 'compass'; readonly direction: Compass }
  /** An island, by the label of its first hex. */
  | { readonly by: 'label'; readonly label: string };

export interface AreaUse {
  readonly name: AreaName;
  readonly hexes: readonly string[];
  /** The games that ended with a building, road or knight on it, of those in which it had producing land. */
  readonly reached: Share;
}

export type OddGame = { readonly index: number; readonly turns: number } & (
  | { readonly kind: 'shortest' | 'longest' | 'noWinner' | 'noRoomToFound' }
  /** `value`: the changes of lead, the most points that the winner was behind, the winner's margin. */
  | { readonly kind: 'mostLeadChanges' | 'comeback' | 'landslide'; readonly value: number }
  | { readonly kind: 'stalled'; readonly cause: StallCause }
  | { readonly kind: 'ruleError'; readonly rule: string; readonly cause: FaultCause }
);

/** In the order of a report. */
export const ODD_KINDS: readonly OddGame['kind'][] = [
  'ruleError',
  'noRoomToFound',
  'stalled',
  'noWinner',
  'shortest',
  'longest',
  'mostLeadChanges',
  'comeback',
  'landslide',
];

/** Something that a designer should look into. `game` is one that shows it. */
export type PlaytestFinding =
  | {
      readonly kind: 'ruleError';
      readonly rule: string;
      readonly cause: FaultCause;
      readonly games: Share;
      readonly game: number;
    }
  | { readonly kind: 'noRoomToFound'; readonly games: Share; readonly game: number }
  /** `cause` is the commonest, and `causeGames` how many of the stalled games it explains. */
  | {
      readonly kind: 'stalls';
      readonly cause: StallCause;
      readonly causeGames: number;
      readonly games: Share;
      readonly game: number;
    }
  | { readonly kind: 'favoredSeat' | 'handicappedSeat'; readonly seat: number; readonly games: Share }
  | {
      readonly kind: 'unreachedArea';
      readonly area: AreaName;
      readonly hexes: readonly string[];
      readonly games: Share;
    }
  | { readonly kind: 'deadRule'; readonly rule: string; readonly games: Share }
  /** Without `face`, no face of the token was ever used. */
  | { readonly kind: 'unusedToken'; readonly token: string; readonly face?: string; readonly games: Share }
  | { readonly kind: 'missingGood'; readonly good: Good; readonly games: Share }
  | { readonly kind: 'runawayLeader'; readonly games: Share };

/** What is worth saying, and is no fault. */
export type PlaytestNote =
  | { readonly kind: 'evenSeats' | 'seatsUndecided' | 'fewGames' | 'randomBots' | 'mixedBots' }
  | { readonly kind: 'botWins'; readonly bot: BotName; readonly seats: number; readonly games: Share }
  | { readonly kind: 'length'; readonly mean: number; readonly from: number; readonly to: number }
  | { readonly kind: 'rulesOff'; readonly rules: readonly string[] };

export interface PlaytestTable {
  /** The scenario's id. */
  readonly scenario: string;
  readonly players: number;
  readonly expansions: readonly Expansion[];
  readonly layoutIndex: number;
  /** Every overlay's options, and the settings that the playtest chose. */
  readonly options: Readonly<OptionValues>;
  readonly victoryPoints: number;
  /** By seat. */
  readonly bots: readonly BotName[];
  readonly seed: Seed;
  readonly maxTurns: number;
}

export interface Measures {
  readonly report: typeof REPORT_VERSION;
  readonly games: number;
  readonly finished: number;
  /** By seat. */
  readonly wins: readonly number[];
  /** Of the finished games; 0 without any. */
  readonly meanTurns: number;
  readonly moves: number;
  /** By `overlay/rule`: the games in which it applied. */
  readonly rules: Readonly<Record<string, number>>;
  readonly unfinished: Readonly<Unfinished>;
  /** By the rule at fault: the games that it stopped. */
  readonly errors: Readonly<Record<string, number>>;

  readonly table: PlaytestTable;
  /** By seat, of the games that had a winner. */
  readonly winShares: readonly Share[];
  /** The turns of finished games. Eight in ten lie from `p10` to `p90`. */
  readonly length: {
    readonly turns: Mean;
    readonly p10: number;
    readonly median: number;
    readonly p90: number;
    readonly histogram: readonly Bar[];
  };
  /** Only the sources that some winner had. */
  readonly points: readonly PointShare[];
  /** In games that had a winner. The lead is looked at after each round and at the end, and a tie does not change it. */
  readonly lead: {
    readonly changes: Mean;
    readonly histogram: readonly Bar[];
    /** Of the games with one leader at half time. */
    readonly halfwayLeaderWins: Share;
  };
  /** The cards that rolls paid in a game, on average, and the games in which they paid none. */
  readonly income: readonly {
    readonly good: Good;
    readonly perGame: number;
    readonly bySeat: readonly number[];
    readonly missing: Share;
  }[];
  /** By the name of a corner or hex. A place without a count is left out. */
  readonly heat: {
    /** The games in which a starting building stood on the corner. */
    readonly starts: Readonly<Record<string, number>>;
    /** Those that its owner won. */
    readonly winningStarts: Readonly<Record<string, number>>;
    /** The games that ended with a building on it. */
    readonly buildings: Readonly<Record<string, number>>;
    /** The games that ended with the hex as producing land, and of those the ones without a building beside it. */
    readonly land: Readonly<Record<string, { readonly games: number; readonly unused: number }>>;
    /** The games in which the hex was land at the first turn, and no longer at the end. */
    readonly sunk: Readonly<Record<string, number>>;
  };
  /** Islands, regions and tags. */
  readonly areas: readonly AreaUse[];
  /** Every rule, in the file's order. One that an option or the table switches off is not `inPlay`. */
  readonly ruleUse: readonly {
    readonly rule: string;
    readonly inPlay: boolean;
    readonly games: Share;
    /** It forbids offers. Bots make none that would be refused, so it can be at work without ever applying. */
    readonly unseen?: true;
  }[];
  /** A face with effects comes up when it is used; any other when it lies out of its pile, seen, at the start or end. */
  readonly faces: readonly {
    readonly token: string;
    readonly face: string;
    /** How many tokens have it. */
    readonly count: number;
    readonly hasEffects: boolean;
    readonly times: number;
    readonly games: Share;
  }[];
  /** The games that met the turn limit. */
  readonly stalls: Readonly<Record<StallCause, number>>;
  /** `recordGame` plays any of them again. */
  readonly oddGames: readonly OddGame[];
}

export interface Report extends Measures {
  /** The gravest first. */
  readonly findings: readonly PlaytestFinding[];
  readonly notes: readonly PlaytestNote[];
}
