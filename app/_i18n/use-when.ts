import { useLocale } from 'next-intl';

/** A date and time, in the browser's own time zone. */
export function useWhen(): (time: number) => string {
  const locale = useLocale();
  return (time) => new Date(time).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
}
