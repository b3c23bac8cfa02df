import type { Command } from 'commander';
import { fingerprintOf } from '../../../scenario-schema/share/fingerprint.ts';
import type { JsonFlag } from '../arguments.ts';
import type { Output } from '../output.ts';
import { loadScenario } from '../scenario-file.ts';

export function addFingerprint(program: Command, output: Output): void {
  program
    .command('fingerprint <scenario>')
    .description('print the code that tells versions of a scenario apart')
    .option('--json', 'print JSON')
    .action(async (name: string, flags: JsonFlag) => {
      const { scenario } = await loadScenario(name);
      const fingerprint = fingerprintOf(scenario);
      output.result(flags, { id: scenario.id, fingerprint }, () => [fingerprint]);
    });
}
