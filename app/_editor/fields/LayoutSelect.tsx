import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Select } from '../../_ui/Select.tsx';
import { useEditing } from '../editing.ts';

/** Nothing, where there is only one layout. */
export function LayoutSelect(): ReactNode {
  const t = useTranslations('editor');
  const terms = useTerms();
  const { scenario, layoutIndex, pickLayout } = useEditing();
  if (scenario.layouts.length === 1) return null;
  const options = scenario.layouts.map(({ players }, value) => ({ value, label: terms.players(players) }));
  return <Select label={t('layout')} value={layoutIndex} options={options} onChange={pickLayout} />;
}
