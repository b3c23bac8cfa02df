import type { Command } from 'commander';
import { isError, type Problem } from '../../../scenario-schema/problems/finding.ts';
import { locateFindings, sortProblems } from '../../../scenario-schema/read/locate.ts';
import { readOverlay } from '../../../scenario-schema/read/read-overlay.ts';
import { checkScenario } from '../../setup/check-scenario.ts';
import { type TableFlags, withTableFlags } from '../arguments.ts';
import { EXIT, Failure } from '../failure.ts';
import { counted, type Output } from '../output.ts';
import { overlayLibrary } from '../package-files.ts';
import { problemLine } from '../problem-lines.ts';
import { dealAsAsked, faultsOfFile, openScenario } from '../scenario-file.ts';

/** The file's own problems and, if it has no error, those of the table that the call describes. */
function findProblems(text: string, flags: TableFlags): readonly Problem[] {
  const { scenario, problems } = readOverlay(text, overlayLibrary) ?? checkScenario(text);
  if (!scenario) return problems;
  try {
    dealAsAsked(scenario, flags);
    return problems;
  } catch (error) {
    return sortProblems([...problems, ...locateFindings(text, faultsOfFile(error), scenario)]);
  }
}

function describe(name: string, problems: readonly Problem[]): string[] {
  const errors = problems.filter(isError).length;
  const totals = `${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}`;
  return [...problems.map((each) => problemLine(name, each)), `${name}: ${problems.length ? totals : 'no problems'}`];
}

export function addCheck(program: Command, output: Output): void {
  withTableFlags(program.command('check <scenario>').description('list every problem of a scenario'))
    .option('--json', 'print JSON')
    .action(async (name: string, flags: TableFlags) => {
      const problems = findProblems((await openScenario(name)).text, flags);
      output.result(flags, { problems }, () => describe(name, problems));
      if (problems.some(isError)) throw new Failure(EXIT.fault, '');
    });
}
