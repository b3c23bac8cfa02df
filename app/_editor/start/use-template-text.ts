import { useTranslations } from 'next-intl';
import { useCallback } from 'react';
import { starterText } from '../starter.ts';

/** Gives the text of a new scenario, or undefined when there is no such template. */
export function useTemplateText(): (id: string) => string | undefined {
  const t = useTranslations('editor');
  return useCallback((id) => (id === 'small-island' ? starterText(t('starterTitle')) : undefined), [t]);
}
