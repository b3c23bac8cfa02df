/** A game's record as a file on the user's disk. */
import type { GameRecord } from '../../../engine/game/record.ts';
import { isError, type Problem } from '../../../scenario-schema/problems/finding.ts';
import { decodeFile } from '../../../scenario-schema/read/decode.ts';
import { tooLargeProblem } from '../../../scenario-schema/read/parse-json.ts';
import { RECORD_LIMITS, readRecord } from '../../../scenario-schema/read/read-record.ts';

/** Several times the moves of a game that runs to the turn limit. The timeline keeps them all at hand. */
const MOST_MOVES = 50_000;

export type RecordFile =
  { readonly record: GameRecord } | { readonly problem: Problem } | { readonly mostMoves: number };

export async function readRecordFile(file: Blob): Promise<RecordFile> {
  if (file.size > RECORD_LIMITS.bytes) return { problem: tooLargeProblem(RECORD_LIMITS.bytes) };
  const { record, problems } = readRecord(decodeFile(new Uint8Array(await file.arrayBuffer())));
  if (!record) return { problem: problems.filter(isError)[0] };
  return record.moves.length > MOST_MOVES ? { mostMoves: MOST_MOVES } : { record };
}
