import { useTranslations } from 'next-intl';
import { useCallback, useMemo } from 'react';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { isFromNewerRelease } from '../../_drafts/draft.ts';
import { draftStore } from '../../_drafts/drafts.ts';
import { useStored } from '../../_drafts/use-stored.ts';
import { useWhen } from '../../_i18n/use-when.ts';
import type { Question } from '../../_reference/ask-worker.ts';
import { useReferenceWorker } from '../../_reference/use-reference-worker.ts';
import type { Choices } from './choices.ts';

/** Stands for the scenario itself, with the options of its file. */
export const AS_WRITTEN = 'as-written';

export interface Baseline {
  readonly offers: readonly { readonly value: string; readonly label: string }[];
  readonly id: string;
  readonly label: string;
  /** Absent while a version is checked, and if it is faulty. */
  readonly scenario?: Scenario;
  readonly faulty: boolean;
}

/** What the present scenario can be compared with, and the one that is picked. */
export function useBaseline(scenario: Scenario, draftId: string | undefined, { mode, baseline }: Choices): Baseline {
  const t = useTranslations('lab.setup');
  const when = useWhen();
  const wanted = mode === 'compare' ? draftId : undefined;
  const stored = useStored(useCallback(async () => (wanted ? draftStore.versions.list(wanted) : []), [wanted]));
  const versions = stored.status === 'ready' ? stored.value.filter((version) => !isFromNewerRelease(version)) : [];
  const offers = [
    ...versions.map(({ id, name, createdAt }) => ({ value: id, label: name ?? when(createdAt) })),
    { value: AS_WRITTEN, label: t('asWritten') },
  ];
  const { value: id, label } = offers.find(({ value }) => value === baseline) ?? offers[0];
  const text = versions.find((version) => version.id === id)?.text;
  const answer = useReferenceWorker(
    useMemo(
      (): Question<Scenario | undefined> | undefined =>
        text === undefined ? undefined : async (worker) => (await worker.check(text)).scenario,
      [text],
    ),
  );
  const picked = { offers, id, label, faulty: false };
  if (stored.status === 'loading') return picked;
  if (text === undefined) return { ...picked, scenario };
  if (answer.stale) return picked;
  const checked = answer.status === 'ready' ? answer.value : undefined;
  return { ...picked, scenario: checked, faulty: !checked };
}
