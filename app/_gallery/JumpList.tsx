import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useText } from '../_i18n/use-text.ts';
import type { BundledScenario } from '../_source/bundled.ts';
import styles from './Gallery.module.css';

/** For a phone, where each card fills the screen: the titles, each leading to its card. */
export function JumpList({ scenarios }: { readonly scenarios: readonly BundledScenario[] }): ReactNode {
  const t = useTranslations('gallery');
  const textOf = useText();
  return (
    <nav aria-label={t('jump')} className={styles.jump}>
      {scenarios.map(({ id, scenario }) => (
        <a key={id} href={`#${id}`}>
          {textOf(scenario.title)}
        </a>
      ))}
    </nav>
  );
}
