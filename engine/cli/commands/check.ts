import type { Command } from 'commander';
import { pathInOverlay } from '../../../scenario-schema/format/library.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { type Finding, isError, type Problem } from '../../../scenario-schema/problems/finding.ts';
import { locateFindings, sortProblems } from '../../../scenario-schema/read/locate.ts';
import { checkOverlayFile } from '../../../scenario-schema/read/overlay-file.ts';
import { readOverlay } from '../../../scenario-schema/read/read-overlay.ts';
import { findExampleFault } from '../../examples/example-fault.ts';
import { checkScenario, findTableFaults } from '../../setup/check-scenario.ts';
import { type TableFlags, withTableFlags } from '../arguments.ts';
import { EXIT, Failure } from '../failure.ts';
import { counted, type Output } from '../output.ts';
import { overlayLibrary } from '../package-files.ts';
import { problemLine } from '../problem-lines.ts';
import { dealAsAsked, faultsOfFile, openScenario } from '../scenario-file.ts';

function findFaultsAsAsked(scenario: Scenario, flags: TableFlags): readonly Finding[] {
  try {
    dealAsAsked(scenario, flags);
    return [];
  } catch (error) {
    return faultsOfFile(error);
  }
}

/** The editor's list: the file's own problems, then its failing examples. Those of the table that the call describes join them. */
function findProblems(text: string, flags: TableFlags): readonly Problem[] {
  const demo = readOverlay(text, overlayLibrary);
  const { scenario, problems } = demo ?? checkScenario(text);
  if (!scenario) return problems;
  const locate = (findings: readonly Finding[]): Problem[] =>
    locateFindings(
      text,
      demo ? findings.map((each) => ({ ...each, path: pathInOverlay(each.path) })) : findings,
      scenario,
    );
  const ofTables = demo ? findTableFaults(scenario) : [];
  const asAsked = ofTables.some(isError) ? [] : findFaultsAsAsked(scenario, flags);
  const faults = sortProblems([...problems, ...locate([...ofTables, ...asAsked])]);
  if (faults.some(isError)) return faults;
  return [
    ...faults,
    ...locate((scenario.examples ?? []).flatMap((_, index) => findExampleFault(scenario, index) ?? [])),
  ];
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
      const { text } = await openScenario(name);
      const problems = checkOverlayFile(text, overlayLibrary) ?? findProblems(text, flags);
      output.result(flags, { problems }, () => describe(name, problems));
      if (problems.some(isError)) throw new Failure(EXIT.fault, '');
    });
}
