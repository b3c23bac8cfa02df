import { expose } from 'comlink';
import type { Viewer } from '../../engine/game/view-types.ts';
import { SetupError } from '../../engine/setup/setup-error.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import type { Finding } from '../../scenario-schema/problems/finding.ts';
import { type Seating, Table, type TableNews } from './table.ts';

let table: Table | undefined;

/** Every call but `open` answers with nothing while no game is dealt. */
const api = {
  open(scenario: Scenario, seating: Seating, viewer: Viewer): TableNews | { readonly findings: readonly Finding[] } {
    table = undefined;
    try {
      table = new Table(scenario, seating, viewer);
      return table.news();
    } catch (error) {
      if (error instanceof SetupError) return { findings: error.findings };
      throw error;
    }
  },

  /** Lets the bots take a step, and go on for as long as given. */
  advance(milliseconds: number): TableNews | undefined {
    const deadline = performance.now() + milliseconds;
    table?.step();
    while (performance.now() < deadline && table?.playBot());
    return table?.news();
  },

  showTo(viewer: Viewer): TableNews | undefined {
    table?.showTo(viewer);
    return table?.news();
  },
};

export type TableApi = typeof api;

expose(api);
