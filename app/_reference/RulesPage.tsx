'use client';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, Suspense, useCallback } from 'react';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { fingerprintOf } from '../../scenario-schema/share/fingerprint.ts';
import type { Subject } from '../_share/shared.ts';
import { Notice } from '../_ui/Notice.tsx';
import { routesFor } from '../_ui/routes.ts';
import { LoadFailure, Waiting } from '../_ui/Status.tsx';
import type { Source } from '../_ui/source.ts';
import { RulesView } from './page/RulesView.tsx';
import { useReferenceWorker } from './use-reference-worker.ts';
import { fetchWriterMessages } from './writer-messages.ts';

interface RulesPageProps {
  readonly scenario: Scenario;
  /** With one, it is the whole page: it has the `h1`, and its address keeps the choice of table. */
  readonly source?: Source;
  readonly actions?: ReactNode;
  readonly shared?: Subject;
}

/** The rules of a scenario that was not there when the site was built. */
export function RulesPage({ scenario, source, actions, shared }: RulesPageProps): ReactNode {
  const t = useTranslations('reference');
  const locale = useLocale();
  const answer = useReferenceWorker(
    useCallback(
      async (worker) => ({
        scenario,
        fingerprint: fingerprintOf(scenario),
        page: await worker.write(scenario, await fetchWriterMessages(locale)),
      }),
      [scenario, locale],
    ),
  );
  const waiting = <Waiting>{t('writing')}</Waiting>;
  if (answer.status !== 'ready') return answer.status === 'failed' ? <LoadFailure /> : waiting;
  if (answer.value.page.tables.length === 0) return <Notice tone="warning">{t('noEdition')}</Notice>;
  return (
    <Suspense fallback={waiting}>
      <RulesView
        {...answer.value}
        standalone={source !== undefined}
        actions={actions}
        shared={shared}
        checkAt={source && routesFor(locale).checkPosition(source)}
      />
    </Suspense>
  );
}
