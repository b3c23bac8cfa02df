import { useTranslations } from 'next-intl';
import { useText } from '../_i18n/use-text.ts';
import type { Glance } from './glance.ts';

export function useTitleOf(): (glance: Glance) => string {
  const t = useTranslations('drafts');
  const textOf = useText();
  return ({ title }) => textOf(title).trim() || t('untitled');
}
