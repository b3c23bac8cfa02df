import type { Command } from 'commander';
import type { Example } from '../../../scenario-schema/format/example.ts';
import { playerCountsOf } from '../../../scenario-schema/format/scenario.ts';
import { textIn } from '../../../scenario-schema/format/text.ts';
import { runExample } from '../../examples/run-example.ts';
import { compile } from '../../setup/compile.ts';
import { type JsonFlag, playerCount } from '../arguments.ts';
import { EXIT, Failure } from '../failure.ts';
import type { Output } from '../output.ts';
import { loadScenario, settingUp } from '../scenario-file.ts';

interface TestFlags extends JsonFlag {
  readonly players?: number;
}

interface TestReport {
  readonly passed: number;
  readonly failed: number;
  readonly failures: readonly { readonly title: string; readonly step: number; readonly message: string }[];
}

function describe({ passed, failed, failures }: TestReport): string[] {
  const lines = failures.flatMap(({ title, step, message }) => [
    `FAILED ${title}`,
    `  ${step === 0 ? 'position' : `step ${step}`}: ${message}`,
  ]);
  return [...lines, `${passed} passed, ${failed} failed`];
}

export function addTest(program: Command, output: Output): void {
  program
    .command('test <scenario>')
    .description("run a scenario's examples")
    .option('--players <n>', 'only the examples for this many players', playerCount)
    .option('--json', 'print JSON')
    .action(async (name: string, flags: TestFlags) => {
      const file = await loadScenario(name);
      const { scenario } = file;
      await settingUp(file, () => compile(scenario, { players: flags.players }));
      const most = playerCountsOf(scenario).at(-1);
      const isAsked = ({ players = most }: Example): boolean => (flags.players ?? players) === players;
      const examples = (scenario.examples ?? []).filter(isAsked);
      const failures = examples.flatMap((example) => {
        const { failure } = runExample(scenario, example);
        return failure ? { title: textIn(example.title, 'en'), step: failure.step, message: failure.message } : [];
      });
      output.result(flags, { passed: examples.length - failures.length, failed: failures.length, failures }, describe);
      if (failures.length > 0) throw new Failure(EXIT.fault, '');
    });
}
