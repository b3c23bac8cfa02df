import { expose } from 'comlink';
import { compareScenarios, type LayoutChanges } from '../../engine/analysis/changes/compare-scenarios.ts';
import type { ChangeReport } from '../../engine/analysis/changes/report-types.ts';
import { tellChanges } from '../../engine/analysis/changes/tell-changes.ts';
import type { ChangeCatalogs, Pair } from '../../engine/analysis/changes/teller.ts';
import { type PackChangeReport, tellPackChanges } from '../../engine/events/tell-pack-changes.ts';
import type { Pack } from '../../scenario-schema/format/pack.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { shapeOf } from '../../scenario-schema/read/shape-of.ts';

/** A side is undefined when its text is not a scenario. */
export interface BoardChanges {
  readonly scenarios: Pair<Scenario | undefined>;
  readonly layouts: readonly LayoutChanges[];
}

function boardChanges(before: Scenario | undefined, after: Scenario | undefined): BoardChanges {
  return { scenarios: [before, after], layouts: before && after ? compareScenarios(before, after).layouts : [] };
}

const api = {
  compareTexts(texts: Pair<string>, catalogs: ChangeCatalogs): { boards: BoardChanges; report?: ChangeReport } {
    const [before, after] = texts.map(shapeOf);
    return { boards: boardChanges(before, after), report: before && after && tellChanges(before, after, catalogs) };
  },
  comparePacks(
    [before, after]: Pair<Pack>,
    catalogs: ChangeCatalogs,
  ): { boards: BoardChanges[]; report: PackChangeReport } {
    const report = tellPackChanges(before, after, catalogs);
    return { report, boards: report.scenarios.map((key) => boardChanges(before.scenarios[key], after.scenarios[key])) };
  },
};

export type ChangesApi = typeof api;

expose(api);
