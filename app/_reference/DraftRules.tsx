import { Pencil, Play } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ButtonLink } from '../_ui/Button.tsx';
import { Page } from '../_ui/Page.tsx';
import { routesFor } from '../_ui/routes.ts';
import { RulesPage } from './RulesPage.tsx';
import { DraftGate } from './ScenarioGate.tsx';

export default function DraftRules({ id }: { readonly id: string }): ReactNode {
  const t = useTranslations('reference');
  const routes = routesFor(useLocale());
  const actions = (
    <>
      <ButtonLink size="small" icon={Play} href={routes.playDraft(id)}>
        {t('play')}
      </ButtonLink>
      <ButtonLink size="small" icon={Pencil} href={routes.editDraft(id)}>
        {t('edit')}
      </ButtonLink>
    </>
  );
  return (
    <DraftGate id={id} title={t('title')}>
      {(scenario) => (
        <Page>
          <RulesPage scenario={scenario} standalone actions={actions} checkAt={routes.checkPosition({ draft: id })} />
        </Page>
      )}
    </DraftGate>
  );
}
