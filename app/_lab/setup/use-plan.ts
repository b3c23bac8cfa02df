import { useMemo } from 'react';
import type { BotName } from '../../../engine/bots/bots.ts';
import { sweepChoices, sweepJobs } from '../../../engine/playtest/sweep.ts';
import { figuresOf } from '../../../engine/setup/figures.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { fieldsOf } from '../../_reference/page/table-choice.ts';
import type { Experiment } from '../run/experiment.ts';
import type { Choices } from './choices.ts';
import { rangeFor, type Sweepable, valuesIn } from './sweep-values.ts';
import { AS_WRITTEN, type Baseline, useBaseline } from './use-baseline.ts';
import { type LabTable, useTableChoice, type WrittenTable } from './use-table-choice.ts';

export interface Planned {
  readonly table: LabTable;
  /** By seat. */
  readonly bots: readonly BotName[];
  readonly baseline: Baseline;
  readonly sweepable: readonly Sweepable[];
  readonly swept?: Sweepable;
  /** Absent while something that it needs is on its way, or faulty. */
  readonly experiment?: Experiment;
}

function sweepableAt(written: WrittenTable): Sweepable[] {
  const offers = sweepChoices(figuresOf(written.scenario, { players: written.players, with: written.with }));
  return fieldsOf(written).flatMap((field) =>
    offers.filter(({ option }) => option === field.key).map(({ values }) => ({ field, values })),
  );
}

/** What the form's choices come to for this scenario. */
export function usePlan(scenario: Scenario, draftId: string | undefined, choices: Choices): Planned {
  const { mode, games, workers, seed, maxTurns } = choices;
  const table = useTableChoice(scenario, choices.table);
  const baseline = useBaseline(scenario, draftId, choices);
  const { setup, written } = table;
  const bots = Array.from({ length: setup.players }, (_, seat) => choices.bots[seat] ?? 'planner');
  const sweepable = useMemo(() => (written ? sweepableAt(written) : []), [written]);
  const swept = sweepable.find(({ field }) => field.key === choices.sweep.key) ?? sweepable.at(0);

  function experimentOf(): Experiment | undefined {
    const job = { scenario, setup, plan: { bots, seed, maxTurns } };
    if (mode === 'single') return { mode, games, workers, jobs: [job] };
    if (mode === 'sweep') {
      if (!swept) return undefined;
      const range = rangeFor(swept, choices.sweep);
      const values = range ? valuesIn(range) : swept.values;
      return { mode, games, workers, field: swept.field, values, jobs: sweepJobs(job, swept.field.key, values) };
    }
    if (!baseline.scenario) return undefined;
    if (baseline.id === AS_WRITTEN)
      return { mode, games, workers, jobs: [{ ...job, setup: { ...setup, options: {} } }, job] };
    return { mode, games, workers, version: baseline.label, jobs: [{ ...job, scenario: baseline.scenario }, job] };
  }

  return { table, bots, baseline, sweepable, swept, experiment: table.waiting ? undefined : experimentOf() };
}
