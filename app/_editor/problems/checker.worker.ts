import { expose } from 'comlink';
import { findExampleFault } from '../../../engine/examples/example-fault.ts';
import { deal } from '../../../engine/game/game.ts';
import type { BoardView } from '../../../engine/game/view-types.ts';
import { checkScenario } from '../../../engine/setup/check-scenario.ts';
import { compile } from '../../../engine/setup/compile.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import type { Finding, Problem } from '../../../scenario-schema/problems/finding.ts';
import { locateFindings } from '../../../scenario-schema/read/locate.ts';

let latest: { text: string; scenario?: Scenario } | undefined;

const checker = {
  check(text: string): { scenario?: Scenario; problems: Problem[] } {
    const { scenario, problems } = checkScenario(text);
    latest = { text, scenario };
    return { scenario, problems };
  },
  /** Plays the examples of the text checked last. A newer check gets in between two of them, and ends this with nothing. */
  async checkExamples(): Promise<Problem[] | undefined> {
    const checked = latest;
    if (!checked?.scenario) return [];
    const { text, scenario } = checked;
    const faults: Finding[] = [];
    for (const index of (scenario.examples ?? []).keys()) {
      await new Promise((resolve) => setTimeout(resolve));
      if (latest !== checked) return undefined;
      const fault = findExampleFault(scenario, index);
      if (fault) faults.push(fault);
    }
    return locateFindings(text, faults, scenario);
  },
  /** With everything hidden shown. */
  dealSample(scenario: Scenario, players: number, seed: string): BoardView {
    return deal(compile(scenario, { players }), seed).view('all').board;
  },
};

export type Checker = typeof checker;

expose(checker);
