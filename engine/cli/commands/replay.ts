import type { Command } from 'commander';
import type { GameRecord } from '../../../scenario-schema/format/record.ts';
import { textIn } from '../../../scenario-schema/format/text.ts';
import type { Finding } from '../../../scenario-schema/problems/finding.ts';
import { locateFindings } from '../../../scenario-schema/read/locate.ts';
import { RECORD_LIMITS, readRecord } from '../../../scenario-schema/read/read-record.ts';
import type { Game } from '../../game/game.ts';
import { ReplayError, replay } from '../../game/record.ts';
import { ENGINE_VERSION } from '../../game/version.ts';
import type { Outcome } from '../../game/view-types.ts';
import { SetupError } from '../../setup/setup-error.ts';
import type { JsonFlag } from '../arguments.ts';
import { readText } from '../files.ts';
import { columns, counted, type Output } from '../output.ts';
import { faultyFile } from '../problem-lines.ts';

interface ReplayReport {
  readonly scenario: string;
  readonly moves: number;
  readonly turns: number;
  readonly over: boolean;
  readonly winner: number | null;
  readonly points: readonly number[];
  readonly outcome: Outcome | null;
}

function findingsOf(error: unknown): Finding[] {
  if (error instanceof ReplayError) {
    return [{ code: 'replayStopped', path: ['moves', error.index], values: { reason: error.message } }];
  }
  if (!(error instanceof SetupError)) throw error;
  return error.findings.map((each) => (each.path.length > 0 ? { ...each, path: ['scenario', ...each.path] } : each));
}

function reportOn(record: GameRecord, game: Game): ReplayReport {
  const { turnNumber, seats, outcome } = game.view('all');
  return {
    scenario: record.scenario.id,
    moves: record.moves.length,
    turns: turnNumber,
    over: game.over,
    winner: outcome?.kind === 'finished' ? outcome.winner : null,
    points: seats.map(({ points }) => points),
    outcome,
  };
}

function describeOutcome(outcome: Outcome | null): string {
  if (!outcome) return 'The game is not over.';
  if (outcome.kind === 'noRoomToFound') return `Seat ${outcome.seat} had no room to found.`;
  if (outcome.kind === 'ruleError') return `The rule "${outcome.rule}" stopped the game (${outcome.cause}).`;
  return outcome.winner === null ? 'Nobody won.' : `Seat ${outcome.winner} won.`;
}

export function addReplay(program: Command, output: Output): void {
  program
    .command('replay <record>')
    .description('play a recorded game again, checking every move')
    .option('--json', 'print JSON')
    .action(async (path: string, flags: JsonFlag) => {
      const text = await readText(path, RECORD_LIMITS.bytes);
      const { record, problems } = readRecord(text);
      if (!record) throw faultyFile(path, problems);
      if (record.engine !== ENGINE_VERSION) {
        output.note(`This game was recorded by version ${record.engine}; this is ${ENGINE_VERSION}.`);
      }
      let game: Game;
      try {
        game = replay(record);
      } catch (error) {
        throw faultyFile(path, locateFindings(text, findingsOf(error)));
      }
      output.result(flags, reportOn(record, game), ({ moves, turns, points, outcome }) => [
        `${textIn(record.scenario.title, 'en')}: ${counted(moves, 'move')} in ${counted(turns, 'turn')}.`,
        describeOutcome(outcome),
        ...columns(points.map((score, seat) => [`Seat ${seat}`, counted(score, 'point')])),
      ]);
    });
}
