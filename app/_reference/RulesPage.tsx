'use client';
import { useTranslations } from 'next-intl';
import { type ReactNode, useCallback, useEffect } from 'react';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { HandbookView } from './HandbookView.tsx';
import { LoadFailure, Waiting } from './Status.tsx';
import { useCatalogs } from './use-catalogs.ts';
import { useReferenceWorker } from './use-reference-worker.ts';

interface RulesPageProps {
  readonly scenario: Scenario;
  /** It is the whole page: the page has the title, and its address keeps the choice of table. */
  readonly standalone?: boolean;
}

/** The rules of a scenario that was not there when the site was built. */
export function RulesPage({ scenario, standalone }: RulesPageProps): ReactNode {
  const t = useTranslations('reference');
  const catalogs = useCatalogs();
  const answer = useReferenceWorker(
    useCallback(
      async (worker) => ({ scenario, handbook: await worker.write(scenario, catalogs) }),
      [scenario, catalogs],
    ),
  );
  const arrived = standalone && answer.status === 'ready';
  // The browser looked for the address's anchor before the rules were there.
  useEffect(() => {
    if (arrived) document.getElementById(window.location.hash.slice(1))?.scrollIntoView();
  }, [arrived]);
  if (answer.status === 'ready') return <HandbookView {...answer.value} standalone={standalone} />;
  return answer.status === 'failed' ? <LoadFailure /> : <Waiting>{t('writing')}</Waiting>;
}
