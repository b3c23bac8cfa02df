/** What happened in a move, as data for a log to word. */
import type { Hand, Text } from '../../scenario-schema/format/basics.ts';
import type { Change } from '../../scenario-schema/format/change.ts';
import type {
  AnyCard,
  AnyPiece,
  Award,
  EventFace,
  Good,
  Harbor,
  Source,
  Track,
} from '../../scenario-schema/format/names.ts';
import type { Outcome, PhaseBetweenTurns } from './view-types.ts';

/** Where a token lies. `null` is out of the game. */
export type TokenHolder = { readonly place: string } | { readonly seat: number } | { readonly pile: string } | null;

/** `byRule` is the `overlay/rule` in whose course it happened. */
export type LogEntry = Happening & { readonly byRule?: string };

/** A field marked secret is known only to the seats that the entry names; `entryFor` removes it for others. */
type Happening =
  | { readonly type: 'turnStarted'; readonly seat: number; readonly turnNumber: number }
  | { readonly type: 'phaseStarted'; readonly seat: number; readonly phase: PhaseBetweenTurns }
  | {
      readonly type: 'rolled';
      readonly seat: number;
      readonly dice: readonly [number, number];
      readonly event?: EventFace;
    }
  | {
      readonly type: 'gained';
      readonly seat: number;
      readonly cards: Hand;
      readonly why: 'production' | 'founding' | 'pick' | 'card' | 'rule';
    }
  | { readonly type: 'lost'; readonly seat: number; readonly cards: Hand; readonly why: 'discard' | 'rule' }
  | { readonly type: 'shortage'; readonly resource: Good }
  | {
      readonly type: 'built';
      readonly seat: number;
      readonly piece: AnyPiece;
      readonly at: string;
      readonly via: Source;
    }
  | { readonly type: 'shipMoved'; readonly seat: number; readonly from: string; readonly to: string }
  | {
      readonly type: 'pieceRemoved' | 'cityReduced';
      readonly seat: number;
      readonly piece: AnyPiece;
      readonly at: string;
    }
  | { readonly type: 'bankTraded'; readonly seat: number; readonly give: Hand; readonly get: Hand }
  | { readonly type: 'tradeOffered'; readonly seat: number; readonly give: Hand; readonly get: Hand }
  | {
      readonly type: 'traded';
      readonly seat: number;
      readonly partner: number;
      readonly give: Hand;
      readonly get: Hand;
    }
  | { readonly type: 'tradeDeclined'; readonly seat: number }
  /** `card` is secret. */
  | {
      readonly type: 'cardDrawn';
      readonly seat: number;
      readonly bought: boolean;
      readonly track?: Track;
      readonly card?: AnyCard;
    }
  | { readonly type: 'cardPlayed'; readonly seat: number; readonly card: AnyCard }
  | { readonly type: 'monopolized'; readonly seat: number; readonly resource: Good; readonly count: number }
  /** `seat` is null when a rule moved it, and `to` for off the board. */
  | { readonly type: 'robberMoved' | 'pirateMoved'; readonly seat: number | null; readonly to: string | null }
  /** `resource` is secret. `empty`: the victim had no card. */
  | {
      readonly type: 'stole';
      readonly seat: number;
      readonly victim: number;
      readonly empty: boolean;
      readonly resource?: Good;
    }
  | { readonly type: 'awardMoved'; readonly award: Award; readonly seat: number | null }
  | {
      readonly type: 'revealed';
      readonly seat: number;
      readonly hex: string;
      readonly terrain: string;
      readonly number?: number;
    }
  | { readonly type: 'terrainChanged'; readonly hex: string; readonly terrain: string }
  /** `number` is absent when the hex is left without a visible one. */
  | { readonly type: 'numberChanged'; readonly hex: string; readonly number?: number }
  | { readonly type: 'harborAdded' | 'harborRemoved'; readonly edge: string; readonly harbor: Harbor }
  /** A `when`, `action` or `replace` rule began to do something. `rule` is `overlay/rule`. */
  | { readonly type: 'ruleApplied'; readonly rule: string; readonly seat: number | null }
  | {
      readonly type: 'tokensMoved';
      /** Whose tokens they are, if they are claimed. */
      readonly seat?: number;
      readonly kind: string;
      readonly count: number;
      readonly from: TokenHolder;
      readonly to: TokenHolder;
    }
  | { readonly type: 'tokenUsed'; readonly seat: number; readonly kind: string; readonly face: string }
  | { readonly type: 'tokenClaimed'; readonly seat: number; readonly kind: string; readonly at: TokenHolder }
  | { readonly type: 'tokenReleased'; readonly seat: number; readonly kind: string; readonly at: TokenHolder }
  | { readonly type: 'tokenShown'; readonly kind: string; readonly face: string; readonly at: TokenHolder }
  /** Its `{option}`s are not filled in. */
  | { readonly type: 'announced'; readonly rule: string; readonly text: Text }
  | { readonly type: 'dieRolled'; readonly value: number }
  /** Only for counters that have a title. */
  | {
      readonly type: 'counterChanged';
      readonly counter: string;
      readonly value: number;
      readonly seat?: number;
      readonly place?: string;
    }
  | { readonly type: 'improved'; readonly seat: number; readonly track: Track; readonly level: number }
  | {
      readonly type: 'metropolisBuilt';
      readonly seat: number;
      readonly track: Track;
      readonly at: string;
      readonly from: number | null;
    }
  | {
      readonly type: 'knightActivated' | 'knightDeactivated' | 'knightChased';
      readonly seat: number;
      readonly at: string;
    }
  | { readonly type: 'knightPromoted'; readonly seat: number; readonly at: string; readonly strength: number }
  /** `from` is null for a knight that was displaced. */
  | { readonly type: 'knightMoved'; readonly seat: number; readonly from: string | null; readonly to: string }
  | { readonly type: 'knightDisplaced'; readonly seat: number; readonly by: number; readonly at: string }
  | { readonly type: 'barbariansAdvanced'; readonly stepsLeft: number }
  | { readonly type: 'barbariansAttacked'; readonly strength: number; readonly defense: number }
  | { readonly type: 'defenderNamed'; readonly seat: number }
  /** A card that is worth a point, laid face up as it is drawn. */
  | { readonly type: 'cardShown'; readonly seat: number; readonly card: AnyCard }
  /** `card` is secret in both. */
  | { readonly type: 'cardDiscarded'; readonly seat: number; readonly track: Track; readonly card?: AnyCard }
  | { readonly type: 'cardTaken'; readonly seat: number; readonly victim: number; readonly card?: AnyCard }
  /** One card of a hand goes from `seat` to `to`. `resource` is secret. */
  | { readonly type: 'cardPassed'; readonly seat: number; readonly to: number; readonly resource?: Good }
  /** The offer of a Commercial Harbor, to a seat with no commodity. */
  | { readonly type: 'exchangeFailed'; readonly seat: number; readonly partner: number }
  | { readonly type: 'merchantPlaced'; readonly seat: number; readonly at: string }
  | { readonly type: 'fleetNamed'; readonly seat: number; readonly resource: Good }
  /** A change by hand, which everyone sees. */
  | { readonly type: 'changed'; readonly change: Change }
  | { readonly type: 'ended'; readonly outcome: Outcome };
