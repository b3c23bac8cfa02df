import type { Command } from 'commander';
import type { Example } from '../../../scenario-schema/format/example.ts';
import type { Expansion } from '../../../scenario-schema/format/names.ts';
import { playerCountsOf, type Scenario } from '../../../scenario-schema/format/scenario.ts';
import { textIn } from '../../../scenario-schema/format/text.ts';
import { runExample } from '../../examples/run-example.ts';
import { compile } from '../../setup/compile.ts';
import type { Setup } from '../../setup/figures.ts';
import { setupOf, type TableFlags, withTableFlags } from '../arguments.ts';
import { EXIT, Failure } from '../failure.ts';
import type { Output } from '../output.ts';
import { loadScenario, settingUp } from '../scenario-file.ts';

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

/** An example states its own players and expansions, so those of the call only pick among examples. */
function isAtTable(example: Example, scenario: Scenario, setup: Setup): boolean {
  const { players = playerCountsOf(scenario).at(-1) } = example;
  const uses = (expansion: Expansion): boolean =>
    scenario.expansions?.[expansion] === 'required' || (example.with ?? []).includes(expansion);
  return (setup.players ?? players) === players && (setup.with ?? []).every(uses);
}

export function addTest(program: Command, output: Output): void {
  withTableFlags(program.command('test <scenario>').description("run a scenario's examples"))
    .option('--json', 'print JSON')
    .action(async (name: string, flags: TableFlags) => {
      const file = await loadScenario(name);
      const { scenario } = file;
      const setup = setupOf(scenario, flags);
      await settingUp(file, () => compile(scenario, setup));
      const examples = (scenario.examples ?? [])
        .filter((example) => isAtTable(example, scenario, setup))
        .map((example) => ({ seed: flags.seed, ...example, options: { ...setup.options, ...example.options } }));
      const failures = examples.flatMap((example) => {
        const { failure } = runExample(scenario, example);
        return failure ? { title: textIn(example.title, 'en'), step: failure.step, message: failure.message } : [];
      });
      output.result(flags, { passed: examples.length - failures.length, failed: failures.length, failures }, describe);
      if (failures.length > 0) throw new Failure(EXIT.fault, '');
    });
}
