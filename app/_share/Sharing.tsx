import { NextIntlClientProvider, useLocale, useMessages, useTranslations } from 'next-intl';
import { type ReactNode, useCallback, useMemo } from 'react';
import { isError } from '../../scenario-schema/problems/finding.ts';
import type { ScenarioReading } from '../../scenario-schema/read/read-scenario.ts';
import { useAnswer } from '../_browser/use-answer.ts';
import type { Locale } from '../_i18n/locales.ts';
import { useProblemText } from '../_i18n/use-problem-text.ts';
import { askWorker } from '../_reference/ask-worker.ts';
import { fetchScenarioText } from '../_source/fetch-bundled.ts';
import { Notice } from '../_ui/Notice.tsx';
import { FileSection } from './FileSection.tsx';
import { Sections } from './Sections.tsx';
import styles from './Share.module.css';
import { fetchShareData, type ShareData } from './share-data.ts';
import type { Subject } from './shared.ts';

type Loaded = ShareData & ScenarioReading & { readonly text: string };

async function load(subject: Subject, locale: Locale, signal: AbortSignal): Promise<Loaded> {
  const text = 'text' in subject ? subject.text : await fetchScenarioText(subject.scenario);
  if (text === undefined) throw new Error('The site lacks one of its scenarios.');
  const [data, reading] = await Promise.all([
    fetchShareData(locale),
    askWorker((worker) => worker.check(text), signal),
  ]);
  return { ...data, ...reading, text };
}

/** Unfinished work can still be sent to someone who might mend it. */
function Faulty({ text, problems }: Loaded): ReactNode {
  const t = useTranslations('share');
  const problemText = useProblemText();
  return (
    <div className={styles.stack}>
      <Notice tone="warning" title={t('faulty')}>
        {problemText(problems.filter(isError)[0])}
      </Notice>
      <FileSection text={text} />
    </div>
  );
}

interface SharingProps {
  readonly subject: Subject;
  readonly waiting: ReactNode;
  readonly failure: ReactNode;
}

/** The inside of the Share dialog, with the messages that the page round it may lack. */
export default function Sharing({ subject, waiting, failure }: SharingProps): ReactNode {
  const locale = useLocale();
  const pageMessages = useMessages();
  const answer = useAnswer(useCallback((signal: AbortSignal) => load(subject, locale, signal), [subject, locale]));
  const loaded = answer.status === 'ready' ? answer.value : undefined;
  const messages = useMemo(() => ({ ...pageMessages, ...loaded?.messages }), [pageMessages, loaded]);
  if (!loaded) return answer.status === 'failed' ? failure : waiting;
  const { scenario, text, bundled } = loaded;
  return (
    <NextIntlClientProvider locale={locale} messages={messages}>
      {scenario ? <Sections {...{ subject, scenario, text, bundled }} /> : <Faulty {...loaded} />}
    </NextIntlClientProvider>
  );
}
