import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { RulesPage } from '../_reference/RulesPage.tsx';
import { Preview } from '../_table/Preview.tsx';
import type { Check } from './problems/use-check.ts';
import { FaultNotice } from './VisualTab.tsx';

interface PlayableTabProps {
  readonly show: 'preview' | 'page';
  /** Undefined until the present text has been checked. */
  readonly check: Check | undefined;
  readonly onShowFault: () => void;
}

/** The tabs that need a scenario without errors. */
export function PlayableTab({ show, check, onShowFault }: PlayableTabProps): ReactNode {
  const t = useTranslations('editor');
  if (!check) return <p role="status">{t('problems.checking')}</p>;
  if (!check.scenario) return <FaultNotice title={t(`needsMending.${show}`)} check={check} onShowFault={onShowFault} />;
  return show === 'preview' ? <Preview scenario={check.scenario} /> : <RulesPage scenario={check.scenario} />;
}
