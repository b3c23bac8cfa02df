'use client';
import { Pencil, Play } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useText } from '../_i18n/use-text.ts';
import { ButtonLink } from '../_ui/Button.tsx';
import { Page } from '../_ui/Page.tsx';
import { routesFor } from '../_ui/routes.ts';
import { RulesPage } from './RulesPage.tsx';
import { DraftGate } from './ScenarioGate.tsx';

/** The rules of the draft that the address names, else `choice`. */
export function DraftRules({ choice }: { readonly choice: ReactNode }): ReactNode {
  const t = useTranslations('reference');
  const routes = routesFor(useLocale());
  const text = useText();
  const id = useSearchParams().get('draft');
  if (id === null) return choice;
  const actions = (
    <>
      <ButtonLink size="small" icon={Play} href={routes.playDraft(id)}>
        {t('watch')}
      </ButtonLink>
      <ButtonLink size="small" icon={Pencil} href={routes.editDraft(id)}>
        {t('edit')}
      </ButtonLink>
    </>
  );
  return (
    <DraftGate key={id} id={id} title={t('title')}>
      {(scenario) => (
        <Page title={text(scenario.title)} lead={text(scenario.summary)} actions={actions}>
          <RulesPage scenario={scenario} standalone />
        </Page>
      )}
    </DraftGate>
  );
}
