import { useLocale, useTranslations } from 'next-intl';
import { useText } from '../_i18n/use-text.ts';
import type { Glance } from './glance.ts';

export function useTitleOf(): (glance: Glance) => string {
  const t = useTranslations('drafts');
  const textOf = useText();
  return ({ title }) => textOf(title).trim() || t('untitled');
}

/** A date and time, in the browser's own time zone. */
export function useWhen(): (time: number) => string {
  const locale = useLocale();
  return (time) => new Date(time).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
}
