import { expose } from 'comlink';
import { deal } from '../../../engine/game/game.ts';
import type { BoardView } from '../../../engine/game/view-types.ts';
import { checkScenario } from '../../../engine/setup/check-scenario.ts';
import { compile } from '../../../engine/setup/compile.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import type { Problem } from '../../../scenario-schema/problems/finding.ts';

const checker = {
  check(text: string): { scenario?: Scenario; problems: Problem[] } {
    const { scenario, problems } = checkScenario(text);
    return { scenario, problems };
  },
  /** With everything hidden shown. */
  dealSample(scenario: Scenario, players: number, seed: string): BoardView {
    return deal(compile(scenario, { players }), seed).view('all').board;
  },
};

export type Checker = typeof checker;

expose(checker);
