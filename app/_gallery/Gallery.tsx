import { Plus } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { FaceDownSwatch } from '../_board/drawings.tsx';
import type { BundledScenario } from '../_source/bundled.ts';
import { ButtonLink } from '../_ui/Button.tsx';
import { Page } from '../_ui/Page.tsx';
import { routesFor } from '../_ui/routes.ts';
import styles from './Gallery.module.css';
import { JumpList } from './JumpList.tsx';
import { simplestFirst } from './order.ts';
import { ScenarioCard } from './ScenarioCard.tsx';
import { Welcome } from './Welcome.tsx';

export function Gallery({ scenarios }: { readonly scenarios: readonly BundledScenario[] }): ReactNode {
  const t = useTranslations('gallery');
  const routes = routesFor(useLocale());
  const ordered = simplestFirst(scenarios);
  return (
    <>
      <Welcome />
      <Page>
        <h2 className={styles.heading}>{t('scenarios')}</h2>
        <p className={styles.lead}>{t('scenariosLead')}</p>
        <JumpList scenarios={ordered} />
        <div className={styles.cards}>
          {ordered.map(({ id, scenario }) => (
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
