'use client';
import { useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { lazy, type ReactNode, Suspense } from 'react';
import { Page } from '../../_ui/Page.tsx';
import { LoadFailure, Waiting } from '../Status.tsx';

const DraftRules = lazy(() => import('../DraftRules.tsx').catch(() => ({ default: LoadFailure })));

/** The rules of the draft that the address names, else the front door. */
export function DoorOrDraft({ door }: { readonly door: ReactNode }): ReactNode {
  const t = useTranslations('reference');
  const id = useSearchParams().get('draft');
  if (id === null) return door;
  const waiting = (
    <Page title={t('title')} width="narrow">
      <Waiting>{t('source.loading')}</Waiting>
    </Page>
  );
  return (
    <Suspense fallback={waiting}>
      <DraftRules key={id} id={id} />
    </Suspense>
  );
}
