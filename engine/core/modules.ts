/** What a rule module registers with the core. A game pays nothing for a module that it does not use. */
import type { IntList } from './moves.ts';
import type { Reason, Refusal } from './reasons.ts';
import type { Table } from './table.ts';
import type { Step, Wait } from './tasks.ts';

export type Lister = (table: Table, seat: number, moves: IntList) => void;

/** A kind of move that the player on turn may make when nothing else is owed. */
export interface TurnMove {
  readonly type: number;
  readonly phase: 'roll' | 'main' | 'any';
  /** It may also be made in a special building phase. */
  readonly inSpecialBuilding?: boolean;
  /** Adds the moves that `refuse` allows. A kind that is never listed has none. */
  readonly list: Lister | undefined;
  refuse(table: Table, seat: number, move: number): Refusal;
  play(table: Table, seat: number, move: number): void;
}

export interface PieceRule {
  readonly piece: number;
  /** Adds, once each, every place that `refuse` might allow. */
  candidates(table: Table, seat: number, via: number, places: IntList): void;
  /** Judges the place alone: neither stock nor price. */
  refuse(table: Table, seat: number, place: number, via: number): Reason | null;
  /** Puts it on the board, for a piece that is neither a building, a road nor a ship. */
  put?(table: Table, seat: number, place: number): void;
}

/** What is moved on a 7, and steals. */
export interface Bandit {
  readonly name: 'robber' | 'pirate';
  readonly moveType: number;
  /** Judges a hex, or the frame. */
  refuse(table: Table, seat: number, hex: number, via: number): Refusal;
  /** One bit for each seat that is exposed on this hex. */
  exposed(table: Table, hex: number): number;
}

/** What a module adds to the standard rules, at the points where they ask. */
export interface Extension {
  /** By resource: what a city takes in place of every second card, or `NONE`. */
  readonly commodities: Int32Array;
  setUp(table: Table): void;
  /** Called whenever a seat is put in play. */
  beginPhase(table: Table): void;
  points(table: Table, seat: number): number;
  handLimit(table: Table, seat: number): number;
  /** Lowers the seat's entries in `rates`, which hold what its harbors give. */
  lowerRates(table: Table, seat: number): void;
  /** Called before a city is reduced or removed. */
  loseCity(table: Table, corner: number): void;
  /** Stands in for drawing a development card. */
  drawCard(table: Table, seat: number): void;
}

export interface RuleModule {
  readonly extension?: Extension;
  /** A move of the same type from an earlier module is replaced. */
  readonly moves?: readonly TurnMove[];
  readonly pieces?: readonly PieceRule[];
  readonly bandits?: readonly Bandit[];
  readonly tasks?: readonly (Step | Wait)[];
  /** Called when a piece has been placed. What it pushes runs after the overlays' rules for that placement. */
  readonly afterPlacement?: (table: Table, seat: number, piece: number, place: number, via: number) => void;
}
