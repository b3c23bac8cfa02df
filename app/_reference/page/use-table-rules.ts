import { useLocale } from 'next-intl';
import { useDeferredValue, useMemo } from 'react';
import type { TableRules } from '../../../engine/rulebook/page/rules-page.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { fetchScenarioText } from '../../_source/fetch-bundled.ts';
import type { Question } from '../ask-worker.ts';
import type { Rewritten } from '../reference.worker.ts';
import { useReferenceWorker } from '../use-reference-worker.ts';
import { fetchWriterMessages } from '../writer-messages.ts';
import { type Choice, optionValues } from './table-choice.ts';

export interface ShownRules {
  readonly table: TableRules;
  /** It is not yet the table that was chosen. */
  readonly busy: boolean;
  readonly rewriting: boolean;
  /** Why the chosen options are not applied. */
  readonly trouble?: { readonly refusal?: string };
}

/** The rules for a choice: `written` as it is, or rewritten for other options. `source` may be a bundled id. */
export function useTableRules(written: TableRules, choice: Choice, source: Scenario | string): ShownRules {
  const locale = useLocale();
  const options = JSON.stringify(optionValues(choice, written));
  const question = useMemo((): Question<Rewritten> | undefined => {
    if (options === '{}') return undefined;
    const setup = { players: written.players, with: written.with, options: JSON.parse(options) };
    return async (worker) => {
      const file = typeof source === 'string' ? fetchScenarioText(source) : source;
      const [scenario = '', messages] = await Promise.all([file, fetchWriterMessages(locale)]);
      return worker.rewrite(scenario, setup, messages);
    };
  }, [options, written, source, locale]);
  const answer = useReferenceWorker(question);
  const rewritten = question && answer.status === 'ready' ? answer.value : undefined;
  const rewriting = question !== undefined && answer.stale;
  const wanted = rewritten && 'table' in rewritten ? rewritten.table : written;
  // Another table may need the pictures' code first. The last one stays until then.
  const table = useDeferredValue(wanted);
  const refusal = rewritten && 'refusal' in rewritten ? rewritten.refusal : undefined;
  const failed = question !== undefined && !rewriting && wanted === written;
  return { table, busy: rewriting || table !== wanted, rewriting, trouble: failed ? { refusal } : undefined };
}
