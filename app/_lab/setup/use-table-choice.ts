import { useLocale } from 'next-intl';
import { useCallback } from 'react';
import type { TableRules } from '../../../engine/rulebook/page/rules-page.ts';
import type { Setup } from '../../../engine/setup/figures.ts';
import type { Expansion } from '../../../scenario-schema/format/names.ts';
import { expansionsOf, playerCountsOf, type Scenario } from '../../../scenario-schema/format/scenario.ts';
import { type Choice, optionValues } from '../../_reference/page/table-choice.ts';
import { playerCountFrom } from '../../_reference/player-count.ts';
import { useReferenceWorker } from '../../_reference/use-reference-worker.ts';
import { fetchWriterMessages } from '../../_reference/writer-messages.ts';

/** With the scenario that it was written from, which a newer one may have replaced. */
export type WrittenTable = TableRules & { readonly scenario: Scenario };

export interface LabTable {
  readonly setup: Required<Setup>;
  readonly optional: readonly Expansion[];
  /** The table's rules with the file's options, which describe the options' fields. */
  readonly written?: WrittenTable;
  /** `written` is on its way. */
  readonly loading: boolean;
  /** The changed options cannot be read until `written` has come. */
  readonly waiting: boolean;
}

export function useTableChoice(scenario: Scenario, choice: Choice): LabTable {
  const locale = useLocale();
  const players = playerCountFrom(playerCountsOf(scenario), choice.players);
  const optional = expansionsOf(scenario, 'optional');
  const added = optional.filter((expansion) => choice.with.includes(expansion));
  const seating = JSON.stringify({ players, with: added });
  const answer = useReferenceWorker(
    useCallback(
      async (worker): Promise<WrittenTable | undefined> => {
        const rules = await worker.rewrite(scenario, JSON.parse(seating), await fetchWriterMessages(locale));
        return 'table' in rules ? { ...rules.table, scenario } : undefined;
      },
      [scenario, seating, locale],
    ),
  );
  const written = answer.status === 'ready' ? answer.value : undefined;
  return {
    setup: { players, with: added, options: written ? optionValues(choice, written) : {} },
    optional,
    written,
    loading: answer.status === 'waiting',
    waiting: answer.status === 'waiting' && Object.keys(choice.options).length > 0,
  };
}
