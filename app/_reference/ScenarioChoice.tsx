import Link from 'next/link';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { playerCountsOf } from '../../scenario-schema/format/scenario.ts';
import { bundledScenarios } from '../_gallery/bundled.ts';
import { useTerms } from '../_i18n/use-terms.ts';
import { ButtonLink } from '../_ui/Button.tsx';
import { Page } from '../_ui/Page.tsx';
import { routesFor } from '../_ui/routes.ts';
import styles from './ScenarioChoice.module.css';

interface ScenarioChoiceProps {
  readonly title: string;
  readonly lead: string;
}

/** The bundled scenarios to watch, for an address that names none. It runs on the server. */
export function ScenarioChoice({ title, lead }: ScenarioChoiceProps): ReactNode {
  const t = useTranslations('reference.source');
  const routes = routesFor(useLocale());
  const terms = useTerms();
  const drafts = <ButtonLink href={routes.drafts}>{t('drafts')}</ButtonLink>;
  return (
    <Page title={title} lead={lead} width="narrow" actions={drafts}>
      <ul className={styles.choices}>
        {bundledScenarios().map(({ id, scenario }) => (
          <li key={id}>
            <Link prefetch={false} href={routes.play(id)}>
              {terms.text(scenario.title)}
            </Link>
            <span>{terms.players(playerCountsOf(scenario))}</span>
            <p>{terms.text(scenario.summary)}</p>
          </li>
        ))}
      </ul>
    </Page>
  );
}
