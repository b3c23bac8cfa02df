import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { RulesPage } from '../_reference/RulesPage.tsx';
import { Preview } from '../_table/Preview.tsx';
import { FaultNotice } from './VisualTab.tsx';
import { useWorkbench } from './workbench.ts';

/** The tabs that need a scenario without errors. */
export function PlayableTab({ show }: { readonly show: 'preview' | 'page' }): ReactNode {
  const t = useTranslations('editor');
  const { check } = useWorkbench();
  if (!check) return <p role="status">{t('problems.checking')}</p>;
  if (!check.scenario) return <FaultNotice title={t(`needsMending.${show}`)} />;
  return show === 'preview' ? <Preview scenario={check.scenario} /> : <RulesPage scenario={check.scenario} />;
}
