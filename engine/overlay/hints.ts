/** What overlays tell the bots to want. A hint sees only what its seat may know. Its worths are hundredths of a point. */
import type { CheckedHint, CheckedOverlay, Expr } from '../../scenario-schema/language/checked.ts';
import { NONE } from '../board/grid.ts';
import type { Table } from '../core/table.ts';
import type { List } from '../core/tasks.ts';
import { judge } from './compiled-rule.ts';
import { compileExpression, EMPTY, readsVariable } from './evaluate.ts';
import { areOpen } from './footprints.ts';
import { Memo, type Memory } from './memo.ts';
import type { GameVocabulary } from './vocabulary.ts';

export interface CornerHint {
  readonly for: Exclude<CheckedHint['for'], 'seat'>;
  /** For a knight: it must be active. */
  readonly active: boolean;
  /** Each corner, followed by its worth. It is mostly the very same list for as long as they stay the same. */
  worths(table: Table, seat: number): List;
}

export interface Hints {
  readonly ofCorners: readonly CornerHint[];
  /** Those of `ofCorners` that are for knights. */
  readonly ofKnights: readonly CornerHint[];
  /** What the hints without corners add to a seat's standing. */
  standing(table: Table, seat: number): number;
}

type Reading<Result> = (table: Table, seat: number, corner?: number) => Result;

/** A hint's variables. */
const SEAT_SLOT = 0;
const CORNER_SLOT = 1;

function readingOf<Result>(expr: Expr, key: string, vocabulary: GameVocabulary): Reading<Result> {
  const evaluate = compileExpression<Table, Result>(expr, vocabulary);
  return (table, seat, corner = NONE) => judge(table, key, seat, evaluate, [seat, corner]);
}

function worthsOf(hint: CheckedHint, key: string, vocabulary: GameVocabulary): (table: Table, seat: number) => List {
  const corners = readingOf<List>(hint.corners as Expr, key, vocabulary);
  const worth = readingOf<number>(hint.worth, key, vocabulary);
  const isEven = !readsVariable(hint.worth, CORNER_SLOT);
  return (table, seat) => {
    const worths: number[] = [];
    for (const corner of corners(table, seat))
      worths.push(corner, isEven && worths.length > 0 ? worths[1] : worth(table, seat, corner));
    return worths;
  };
}

/** Keeps what the work gives: once for all seats, if the expressions are the same to them all. */
function kept<Result>(work: Reading<Result>, exprs: readonly (Expr | undefined)[], memory: Memory): Reading<Result> {
  const isShared = areOpen(exprs) && !exprs.some((expr) => expr && readsVariable(expr, SEAT_SLOT));
  const memo = new Memo(memory, (table) => work(table, table.viewer), isShared);
  return (table, seat) => memo.get(table, seat);
}

export function compileHints(overlays: readonly CheckedOverlay[], vocabulary: GameVocabulary): Hints {
  const standings: Reading<number>[] = [];
  const ofCorners: CornerHint[] = [];
  for (const { source, hints } of overlays) {
    for (const hint of hints) {
      const key = `${source.id}/hints`;
      const holds: Reading<boolean> = hint.condition ? readingOf<boolean>(hint.condition, key, vocabulary) : () => true;
      if (hint.for === 'seat') {
        const worth = readingOf<number>(hint.worth, key, vocabulary);
        const standing: Reading<number> = (table, seat) => (holds(table, seat) ? worth(table, seat) : 0);
        standings.push(kept(standing, [hint.condition, hint.worth], vocabulary.memory));
        continue;
      }
      // This condition stays outside the memo, since it often reads the phase of the game, which no memo can check.
      const said = kept(worthsOf(hint, key, vocabulary), [hint.corners, hint.worth], vocabulary.memory);
      const worths: Reading<List> = (table, seat) => (holds(table, seat) ? said(table, seat) : EMPTY);
      ofCorners.push({ for: hint.for, active: hint.active, worths });
    }
  }
  return {
    ofCorners,
    ofKnights: ofCorners.filter((hint) => hint.for === 'knight'),
    standing(table, seat): number {
      let worth = 0;
      for (const standing of standings) worth += standing(table, seat);
      return worth;
    },
  };
}
