'use client';
import { useTranslations } from 'next-intl';
import { lazy, type ReactNode, Suspense } from 'react';
import { useSource } from '../../_source/use-source.ts';
import { Page } from '../../_ui/Page.tsx';
import { LoadFailure, Waiting } from '../../_ui/Status.tsx';

const SourceRules = lazy(() => import('../SourceRules.tsx').catch(() => ({ default: LoadFailure })));

/** The rules of the draft or the link that the address names, else the front door. */
export function DoorOrDraft({ door }: { readonly door: ReactNode }): ReactNode {
  const t = useTranslations('reference');
  const source = useSource();
  if (source === null) return door;
  const waiting = (
    <Page title={t('title')} width="narrow">
      <Waiting>{t('source.loading')}</Waiting>
    </Page>
  );
  return <Suspense fallback={waiting}>{source ? <SourceRules source={source} /> : waiting}</Suspense>;
}
