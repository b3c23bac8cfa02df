import { Paintbrush } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ButtonLink } from '../_ui/Button.tsx';
import { assetUrl, routesFor } from '../_ui/routes.ts';
import styles from './Welcome.module.css';

export function Welcome(): ReactNode {
  const t = useTranslations('gallery');
  const routes = routesFor(useLocale());
  return (
    <div className={styles.sea}>
      <div className={styles.welcome}>
        <div className={styles.words}>
          <h1>{t('title')}</h1>
          <p>{t('lead')}</p>
          <div className={styles.actions}>
            <ButtonLink href={routes.newDraft} variant="primary" icon={Paintbrush}>
              {t('start')}
            </ButtonLink>
            <ButtonLink href={routes.drafts} variant="quiet">
              {t('drafts')}
            </ButtonLink>
          </div>
        </div>
        <img src={assetUrl('/welcome.svg')} alt="" className={styles.island} />
      </div>
    </div>
  );
}
