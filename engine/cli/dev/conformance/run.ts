/** Replays a file of reference games, one JSON object to a line, and reports where the engine differs. */
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { decodeFile } from '../../../../scenario-schema/read/decode.ts';
import { EXIT, type ExitCode } from '../../failure.ts';
import { Output, type Streams } from '../../output.ts';
import { compareGame } from './compare.ts';
import { parseGame } from './reference-game.ts';

const GZIP_MAGIC = Buffer.from([0x1f, 0x8b]);
const MOST_BYTES = 500_000_000;

function readLines(file: string): string[] {
  const bytes = readFileSync(file);
  const isPacked = bytes.subarray(0, GZIP_MAGIC.length).equals(GZIP_MAGIC);
  return decodeFile(isPacked ? gunzipSync(bytes, { maxOutputLength: MOST_BYTES }) : bytes).split('\n');
}

/** `null` if the game passes. */
function failureOf(line: string, lineNumber: number): string | null {
  const game = parseGame(line);
  if (typeof game === 'string') return `line ${lineNumber}: not a game: ${game}`;
  const difference = compareGame(game);
  return difference && `${game.id}, ${difference}`;
}

export function runConformance(args: readonly string[], streams: Streams): ExitCode {
  const output = new Output(streams);
  if (args.length !== 1) {
    output.note('Usage: npm run -s conformance -- FILE.jsonl.gz, or pioneers-expected.json');
    return EXIT.wrongCall;
  }
  let lines: string[] = [];
  try {
    lines = readLines(args[0]);
    if (lines.every((line) => line.trim() === '')) output.note(`"${args[0]}" holds no game.`);
  } catch (error) {
    output.note(`Cannot read "${args[0]}": ${(error as Error).message}`);
  }
  let passed = 0;
  let failed = 0;
  for (const [index, line] of lines.entries()) {
    if (line.trim() === '') continue;
    const failure = failureOf(line, index + 1);
    if (failure) output.print(failure);
    if (failure) failed += 1;
    else passed += 1;
  }
  output.print(`${passed} passed, ${failed} failed`);
  return passed > 0 && failed === 0 ? EXIT.fine : EXIT.fault;
}
