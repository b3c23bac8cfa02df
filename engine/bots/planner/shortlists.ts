/** Which of many moves are worth a trial. */
import { detailOf, PASS, targetOf, typeOf } from '../../core/moves.ts';
import type { Table } from '../../core/table.ts';
import type { KnightPulls } from './lures.ts';
import { bestOf } from './spending.ts';

/** Of a knight's marches, one in this many is tried where hints show the way. */
const HINTED_SHARE = 4;

/** At most `width` of the moves, evenly spread. Counting from the end keeps a pass, which is listed last, among them. */
export function sample(moves: readonly number[], width: number): readonly number[] {
  if (moves.length <= width) return moves;
  const tried: number[] = [];
  for (let left = width - 1; left >= 0; left--)
    tried.push(moves[moves.length - 1 - Math.floor((left * moves.length) / width)]);
  return tried;
}

/** Of moves that lead a knight to corners: a pass and the `count` that hints pull to hardest, else `width` of them. */
export function likeliest(
  pulls: KnightPulls,
  moves: readonly number[],
  width: number,
  count: number,
  cornerOf: (move: number) => number,
): readonly number[] {
  if (moves.length <= 1 || pulls.areNone) return sample(moves, width);
  const passes = Number(typeOf(moves[moves.length - 1]) === PASS);
  return bestOf(moves, passes + count, (move) =>
    typeOf(move) === PASS ? Number.POSITIVE_INFINITY : pulls.at(cornerOf(move), false),
  );
}

/** Of one knight's marches, for what overlays may make of them. Where there are hints for knights, only those to a harder pull. */
export function marchesToTry(
  table: Table,
  pulls: KnightPulls,
  marches: readonly number[],
  width: number,
): readonly number[] {
  const isUphill = (move: number): boolean =>
    pulls.at(targetOf(move), false) > pulls.at(table.knightCorner[detailOf(move)], false);
  const isHinted = table.rules.overlays.hints.ofKnights.length > 0;
  return likeliest(
    pulls,
    isHinted ? marches.filter(isUphill) : marches,
    width,
    Math.ceil(width / HINTED_SHARE),
    targetOf,
  );
}
