/** A dealt board as the players first see it, with what is needed to measure it and to shuffle it. */
import type { Seed } from '../../../scenario-schema/format/example.ts';
import { type LaidBoard, pipsOfHex } from '../../board/deal-measures.ts';
import { FACE_DOWN } from '../../board/deal-plan.ts';
import { NONE } from '../../board/grid.ts';
import { STEP_BUDGET } from '../../core/fault.ts';
import { stopOnFault } from '../../core/flow.ts';
import { CITY, LAND, SETTLEMENT, VIA_FOUNDING } from '../../core/ids.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { Table } from '../../core/table.ts';
import { refusePlacement } from '../../rules/base/building.ts';
import { visibleNumber } from '../../rules/base/hexes.ts';
import { throwIfStopped } from '../../setup/check-scenario.ts';
import { startGame } from '../../setup/start.ts';

/** One seat's turn in the founding rounds. */
export interface FoundingTurn {
  readonly seat: number;
  readonly piece: number;
  /** The corners that the rules allow before anyone has founded. */
  readonly sites: readonly number[];
}

export interface Survey {
  readonly rules: Ruleset;
  /** As it was dealt. */
  readonly table: Table;
  /** A face-down hex stands here as the frame does, and a face-down number as none. */
  readonly board: LaidBoard;
  /** The face-up land. */
  readonly land: readonly number[];
  /** The corners that touch it. */
  readonly corners: readonly number[];
  readonly harborEdges: readonly number[];
  readonly turns: readonly FoundingTurn[];
}

/** By hex, the frame included. A hex that pays nothing has no pips, and one that never could has no product. */
export interface Yields {
  readonly pips: Int32Array;
  readonly product: Int32Array;
}

function foundingTurns(table: Table, corners: readonly number[]): FoundingTurn[] {
  const allows = (seat: number, piece: number, corner: number): boolean => {
    table.stepsLeft = STEP_BUDGET;
    return refusePlacement(table, seat, piece, corner, VIA_FOUNDING) === null;
  };
  try {
    return table.rules.settings.founding.rounds.flatMap((round) => {
      const piece = round.piece === 'city' ? CITY : SETTLEMENT;
      const seats = round.reverse ? table.seatsFrom(0).reverse() : table.seatsFrom(0);
      return seats.map((seat) => ({ seat, piece, sites: corners.filter((corner) => allows(seat, piece, corner)) }));
    });
  } catch (error) {
    stopOnFault(table, error);
    return [];
  }
}

/** Throws a `SetupError`. */
export function surveyOf(rules: Ruleset, seed: Seed): Survey {
  const table = new Table(rules);
  const { grid } = table;
  startGame(table, seed);
  const corners = [...grid.names.corner.keys()].filter((corner) => table.cornerTraits[corner] & LAND);
  const turns = foundingTurns(table, corners);
  throwIfStopped(table);
  return {
    rules,
    table,
    board: {
      terrain: table.terrain.map((terrain, hex) =>
        table.hidden[hex] & FACE_DOWN ? table.terrain[grid.frame] : terrain,
      ),
      number: table.number.map((_, hex) => visibleNumber(table, hex)),
      harbor: table.harbor.slice(),
    },
    land: [...grid.names.hex.keys()].filter((hex) => table.hexTraits[hex] & LAND),
    corners,
    harborEdges: [...grid.names.edge.keys()].filter((edge) => table.harbor[edge] !== NONE),
    turns,
  };
}

export function copyOf({ terrain, number, harbor }: LaidBoard): LaidBoard {
  return { terrain: terrain.slice(), number: number.slice(), harbor: harbor.slice() };
}

export function yieldsOf({ rules }: Survey, board: LaidBoard): Yields {
  const product = board.terrain.slice();
  const pips = new Int32Array(product.length);
  for (let hex = 0; hex < product.length; hex++) {
    product[hex] = rules.products[product[hex]];
    if (product[hex] !== NONE) pips[hex] = pipsOfHex(rules.plan, board, hex);
  }
  return { pips, product };
}

export function cornerPips({ rules }: Survey, { pips }: Yields, corner: number): number {
  const { cornerHexes } = rules.grid;
  return pips[cornerHexes[corner * 3]] + pips[cornerHexes[corner * 3 + 1]] + pips[cornerHexes[corner * 3 + 2]];
}

/** By hex: the first hex of the piece of land that it belongs to. */
export function islandsOf({ rules, land }: Survey): Map<number, number> {
  return new Map(rules.grid.islandsAmong(land).flatMap((island) => island.map((hex) => [hex, island[0]])));
}
