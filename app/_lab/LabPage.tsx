'use client';
import { BookOpen, Play } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useText } from '../_i18n/use-text.ts';
import { EditLink } from '../_source/EditLink.tsx';
import { SourceGate } from '../_source/SourceGate.tsx';
import { useSource } from '../_source/use-source.ts';
import { ButtonLink } from '../_ui/Button.tsx';
import { Page } from '../_ui/Page.tsx';
import { routesFor } from '../_ui/routes.ts';
import type { Source } from '../_ui/source.ts';
import { Lab } from './Lab.tsx';
import { useLabStopsOnLeaving } from './run/last-session.ts';

function LabOf({ source }: { readonly source: Source }): ReactNode {
  const t = useTranslations();
  const routes = routesFor(useLocale());
  const text = useText();
  useLabStopsOnLeaving();
  const actions = (
    <>
      <ButtonLink size="small" icon={BookOpen} href={routes.rulesOf(source)}>
        {t('lab.rules')}
      </ButtonLink>
      <ButtonLink size="small" icon={Play} href={routes.playOf(source)}>
        {t('lab.play')}
      </ButtonLink>
      <EditLink source={source} />
    </>
  );
  return (
    <SourceGate source={source} title={t('lab.title')}>
      {(scenario) => (
        <Page title={t('lab.titleOf', { title: text(scenario.title) })} width="wide" actions={actions}>
          <Lab subject={Object.values(source)[0]} host={{ scenario, origin: source }} />
        </Page>
      )}
    </SourceGate>
  );
}

/** The lab for the scenario that the address names, else `choice`. */
export function LabPage({ choice }: { readonly choice: ReactNode }): ReactNode {
  const source = useSource();
  if (source === null) return choice;
  return source && <LabOf key={JSON.stringify(source)} source={source} />;
}
