'use client';
import { useTranslations } from 'next-intl';
import { type ReactNode, useCallback, useState } from 'react';
import { looksLikePack } from '../../scenario-schema/events/pack-limits.ts';
import { useAnswer } from '../_browser/use-answer.ts';
import { useStored } from '../_drafts/use-stored.ts';
import { askEvents } from '../_events/ask-worker.ts';
import { listKept } from '../_events/keeping/event-store.ts';
import { useProblemText } from '../_i18n/use-problem-text.ts';
import { useWhen } from '../_i18n/use-when.ts';
import { type BundledTitle, type Choice, useScenarioChoices } from '../_source/use-scenario-choices.ts';
import { Notice } from '../_ui/Notice.tsx';
import { Page } from '../_ui/Page.tsx';
import styles from './Changes.module.css';
import { Comparison, type Side } from './Comparison.tsx';
import { PackComparison } from './PackComparison.tsx';
import { SidePicker } from './SidePicker.tsx';

interface Sides {
  readonly before: Side;
  readonly after: Side;
}

function PackTexts({ before, after }: Sides): ReactNode {
  const t = useTranslations('changes');
  const refused = useTranslations('drafts.refused');
  const problemText = useProblemText();
  const answer = useAnswer(
    useCallback(
      async (signal: AbortSignal) =>
        askEvents((api) => Promise.all([api.readPack(before.text), api.readPack(after.text)]), signal),
      [before.text, after.text],
    ),
  );
  if (answer.stale) return <p role="status">{t('comparing')}</p>;
  if (answer.status !== 'ready') return <Notice tone="error">{t('failed')}</Notice>;
  const [older, newer] = answer.value;
  if (older.pack && newer.pack) return <PackComparison before={older.pack} after={newer.pack} />;
  const [fault] = (older.pack ? newer : older).problems;
  const name = (older.pack ? after : before).label;
  return <Notice tone="error">{refused('pack', { name, line: fault.line, problem: problemText(fault) })}</Notice>;
}

function Outcome({ before, after }: Sides): ReactNode {
  const t = useTranslations('changes.page');
  const packs = [before, after].filter(({ text }) => looksLikePack(text)).length;
  if (packs === 1) return <Notice tone="warning">{t('unlike')}</Notice>;
  return packs === 2 ? <PackTexts before={before} after={after} /> : <Comparison before={before} after={after} />;
}

export function ComparePage({ bundled }: { readonly bundled: readonly BundledTitle[] }): ReactNode {
  const t = useTranslations('changes');
  const when = useWhen();
  const [before, setBefore] = useState<Side>();
  const [after, setAfter] = useState<Side>();
  const kept = useStored(listKept);
  const events = (kept.status === 'ready' ? kept.value : []).map(({ item, title, time }): Choice => {
    const label = t(item.kind === 'pack' ? 'sources.pack' : 'sources.event', { name: title, when: when(time) });
    return { value: `${item.kind}:${item.id}`, name: label, label, read: async () => item.text };
  });
  const choices = [...useScenarioChoices(bundled), ...events];
  return (
    <Page title={t('page.title')} lead={t('page.lead')}>
      <div className={styles.stack}>
        <div className={styles.pickers}>
          <SidePicker title={t('before')} choices={choices} onChange={setBefore} />
          <SidePicker title={t('after')} choices={choices} onChange={setAfter} />
        </div>
        {before && after && (
          <>
            <h2>{t('summary')}</h2>
            <Outcome before={before} after={after} />
          </>
        )}
      </div>
    </Page>
  );
}
