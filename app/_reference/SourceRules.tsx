import { Play } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { EditLink } from '../_source/EditLink.tsx';
import { SourceGate } from '../_source/SourceGate.tsx';
import { ButtonLink } from '../_ui/Button.tsx';
import { Page } from '../_ui/Page.tsx';
import { routesFor } from '../_ui/routes.ts';
import type { Source } from '../_ui/source.ts';
import { RulesPage } from './RulesPage.tsx';

/** The rules of a draft or a shared link. */
export default function SourceRules({ source }: { readonly source: Source }): ReactNode {
  const t = useTranslations('reference');
  const routes = routesFor(useLocale());
  const actions = (
    <>
      <ButtonLink size="small" icon={Play} href={routes.playOf(source)}>
        {t('play')}
      </ButtonLink>
      <EditLink source={source} />
    </>
  );
  return (
    <SourceGate source={source} title={t('title')}>
      {(scenario, text) => (
        <Page>
          <RulesPage
            scenario={scenario}
            source={source}
            actions={actions}
            shared={{ text, draft: 'draft' in source ? source.draft : undefined }}
          />
        </Page>
      )}
    </SourceGate>
  );
}
