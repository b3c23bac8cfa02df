'use client';
import { BookOpen } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useText } from '../_i18n/use-text.ts';
import { EditLink } from '../_source/EditLink.tsx';
import { SourceGate } from '../_source/SourceGate.tsx';
import { useSource } from '../_source/use-source.ts';
import { ButtonLink } from '../_ui/Button.tsx';
import { Page } from '../_ui/Page.tsx';
import { routesFor } from '../_ui/routes.ts';
import { PrintKit } from './PrintKit.tsx';

/** The print kit of the scenario that the address names, else `choice`. */
export function PrintPage({ choice }: { readonly choice: ReactNode }): ReactNode {
  const t = useTranslations();
  const routes = routesFor(useLocale());
  const text = useText();
  const source = useSource();
  if (source === null) return choice;
  const actions = source && (
    <>
      <ButtonLink size="small" icon={BookOpen} href={routes.rulesOf(source)}>
        {t('reference.title')}
      </ButtonLink>
      <EditLink source={source} />
    </>
  );
  return (
    <SourceGate source={source} title={t('print.title')}>
      {(scenario) => (
        <Page title={t('print.titleOf', { title: text(scenario.title) })} width="wide" actions={actions}>
          <PrintKit scenario={scenario} />
        </Page>
      )}
    </SourceGate>
  );
}
