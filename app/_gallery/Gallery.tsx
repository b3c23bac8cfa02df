import { Plus } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { FaceDownSwatch } from '../_board/drawings.tsx';
import { ButtonLink } from '../_ui/Button.tsx';
import { Page } from '../_ui/Page.tsx';
import { routesFor } from '../_ui/routes.ts';
import type { BundledScenario } from './bundled.ts';
import styles from './Gallery.module.css';
import { ScenarioCard } from './ScenarioCard.tsx';
import { Welcome } from './Welcome.tsx';

function ruleCount({ scenario }: BundledScenario): number {
  return (scenario.overlays ?? []).flatMap((overlay) => overlay.rules ?? []).length;
}

/** The simplest scenarios come first. */
export function Gallery({ scenarios }: { readonly scenarios: readonly BundledScenario[] }): ReactNode {
  const t = useTranslations('gallery');
  const routes = routesFor(useLocale());
  return (
    <>
      <Welcome />
      <Page>
        <h2 className={styles.heading}>{t('scenarios')}</h2>
        <p className={styles.lead}>{t('scenariosLead')}</p>
        <div className={styles.cards}>
          {scenarios
            .toSorted((a, b) => ruleCount(a) - ruleCount(b))
            .map(({ id, scenario }) => (
              <ScenarioCard key={id} id={id} scenario={scenario} />
            ))}
          <div className={styles.own}>
            <FaceDownSwatch size="8rem" />
            <h3>{t('own.title')}</h3>
            <p>{t('own.text')}</p>
            <ButtonLink href={routes.newDraft} icon={Plus}>
              {t('own.start')}
            </ButtonLink>
          </div>
        </div>
      </Page>
    </>
  );
}
