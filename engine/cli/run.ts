import { Command, CommanderError } from 'commander';
import { ENGINE_VERSION } from '../game/version.ts';
import { addBalance } from './commands/balance.ts';
import { addCheck } from './commands/check.ts';
import { addConvert } from './commands/convert.ts';
import { addDeal } from './commands/deal.ts';
import { addDiff } from './commands/diff.ts';
import { addFingerprint } from './commands/fingerprint.ts';
import { addList } from './commands/list.ts';
import { addReplay } from './commands/replay.ts';
import { addRules } from './commands/rules.ts';
import { addServe } from './commands/serve.ts';
import { addSimulate } from './commands/simulate.ts';
import { addTest } from './commands/test.ts';
import { EXIT, type ExitCode, Failure } from './failure.ts';
import { Output, type Streams } from './output.ts';

const COMMANDS = [
  addServe,
  addList,
  addCheck,
  addFingerprint,
  addDeal,
  addBalance,
  addTest,
  addSimulate,
  addReplay,
  addRules,
  addConvert,
  addDiff,
];

/** Runs one call of the command line, and gives its exit code. */
export async function run(args: readonly string[], streams: Streams): Promise<ExitCode> {
  const output = new Output(streams);
  const program = new Command('hexwright')
    .description('An unofficial Catan scenario editor and rules engine. A scenario is a file, or a bundled id.')
    .version(ENGINE_VERSION)
    .exitOverride()
    .configureOutput({
      writeOut: (text: string): void => void streams.stdout.write(text),
      writeErr: (text: string): void => void streams.stderr.write(text),
    });
  for (const add of COMMANDS) add(program, output);
  try {
    await program.parseAsync(args, { from: 'user' });
    return EXIT.fine;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.fine : EXIT.wrongCall;
    if (!(error instanceof Failure)) {
      output.note(`Hexwright itself failed: ${process.env.HEXWRIGHT_DEBUG ? (error as Error).stack : error}`);
      return EXIT.fault;
    }
    if (error.message) output.note(error.message);
    return error.exitCode;
  }
}
