/** What the editor asks of its worker. */
import { findExampleFault } from '../../../engine/examples/example-fault.ts';
import { deal } from '../../../engine/game/game.ts';
import type { BoardView } from '../../../engine/game/view-types.ts';
import { checkScenario } from '../../../engine/setup/check-scenario.ts';
import { compile } from '../../../engine/setup/compile.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import type { Finding, Problem } from '../../../scenario-schema/problems/finding.ts';
import { locateFindings } from '../../../scenario-schema/read/locate.ts';
import type { ScenarioReading } from '../../../scenario-schema/read/read-scenario.ts';
import type { FixLabel } from './fixes/fix.ts';
import { fixFinder } from './fixes/fixes.ts';

export interface ListedProblem extends Problem {
  readonly fixes: readonly FixLabel[];
}

interface Checked {
  readonly text: string;
  readonly reading: ScenarioReading;
  readonly fixesOf: ReturnType<typeof fixFinder>;
}

function checkText(text: string): Checked {
  const reading = checkScenario(text);
  return { text, reading, fixesOf: fixFinder(text, reading) };
}

function withFixes(problems: readonly Problem[], { fixesOf }: Checked): ListedProblem[] {
  return problems.map((problem) => ({
    ...problem,
    fixes: fixesOf(problem).map(({ name, values }) => ({ name, values })),
  }));
}

/** The problem as this text has it, if it still does. */
function findAgain(
  { text, reading: { scenario, problems } }: Checked,
  { code, path, message }: Problem,
): Problem | undefined {
  const fault = code === 'exampleFails' && scenario && findExampleFault(scenario, Number(path.split('/')[2]));
  return (fault ? locateFindings(text, [fault], scenario) : problems).find(
    (each) => each.path === path && each.message === message,
  );
}

export class Checker {
  private latest: Checked | undefined;

  check(text: string): Omit<ScenarioReading, 'problems'> & { problems: ListedProblem[] } {
    this.latest = checkText(text);
    const { problems, ...reading } = this.latest.reading;
    return { ...reading, problems: withFixes(problems, this.latest) };
  }

  /** Plays the examples of the text checked last. A newer check gets in between two of them, and ends this with nothing. */
  async checkExamples(): Promise<ListedProblem[] | undefined> {
    const checked = this.latest;
    const scenario = checked?.reading.scenario;
    if (!checked || !scenario) return [];
    const faults: Finding[] = [];
    for (const index of (scenario.examples ?? []).keys()) {
      await new Promise((resolve) => setTimeout(resolve));
      if (this.latest !== checked) return undefined;
      const fault = findExampleFault(scenario, index);
      if (fault) faults.push(fault);
    }
    return withFixes(locateFindings(checked.text, faults, scenario), checked);
  }

  /** The text with a fix made. The problem may come from an earlier text; if it has gone, nothing changes. */
  mend(text: string, problem: Problem, name: FixLabel['name']): string {
    const checked = this.latest?.text === text ? this.latest : checkText(text);
    const found = findAgain(checked, problem);
    const fix = found && checked.fixesOf(found).find((each) => each.name === name);
    // Lines and columns count from behind a byte order mark.
    return fix ? text.replace(/^(\ufeff?)(.*)$/s, (_, mark, body) => mark + fix.apply(body)) : text;
  }

  /** With everything hidden shown. */
  dealSample(scenario: Scenario, players: number, seed: string): BoardView {
    return deal(compile(scenario, { players }), seed).view('all').board;
  }
}
