import type { BotName } from '../../../engine/bots/bots.ts';
import { sweepJobs } from '../../../engine/playtest/sweep.ts';
import type { OptionField } from '../../../engine/rulebook/page/option-fields.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { fieldsOf } from '../../_reference/page/table-choice.ts';
import type { Experiment } from '../run/experiment.ts';
import type { Choices } from './choices.ts';
import { canSweep, sweptValues } from './sweep-values.ts';
import { AS_WRITTEN, type Baseline, useBaseline } from './use-baseline.ts';
import { type ChosenTable, useTableChoice } from './use-table-choice.ts';

export interface Planned {
  readonly table: ChosenTable;
  /** By seat. */
  readonly bots: readonly BotName[];
  readonly baseline: Baseline;
  readonly sweepable: readonly OptionField[];
  readonly swept?: OptionField;
  /** Absent while something that it needs is on its way, or faulty. */
  readonly experiment?: Experiment;
}

/** What the form's choices come to for this scenario. */
export function usePlan(scenario: Scenario, draftId: string | undefined, choices: Choices): Planned {
  const { mode, games, workers, seed, maxTurns } = choices;
  const table = useTableChoice(scenario, choices.table);
  const baseline = useBaseline(scenario, draftId, choices);
  const { setup, written } = table;
  const bots = Array.from({ length: setup.players }, (_, seat) => choices.bots[seat] ?? 'planner');
  const sweepable = written ? fieldsOf(written).filter(canSweep) : [];
  const swept = sweepable.find(({ key }) => key === choices.sweep.key) ?? sweepable.at(0);

  function experimentOf(): Experiment | undefined {
    const job = { scenario, setup, plan: { bots, seed, maxTurns } };
    if (mode === 'single') return { mode, games, workers, jobs: [job] };
    if (mode === 'sweep') {
      if (!swept) return undefined;
      const values = sweptValues(swept, choices.sweep);
      return { mode, games, workers, field: swept, values, jobs: sweepJobs(job, swept.key, values) };
    }
    if (!baseline.scenario) return undefined;
    if (baseline.id === AS_WRITTEN)
      return { mode, games, workers, jobs: [{ ...job, setup: { ...setup, options: {} } }, job] };
    return { mode, games, workers, version: baseline.label, jobs: [{ ...job, scenario: baseline.scenario }, job] };
  }

  return { table, bots, baseline, sweepable, swept, experiment: table.waiting ? undefined : experimentOf() };
}
