import { usePathname } from 'next/navigation';
import type { Locale } from '../_i18n/locales.ts';
import { assetUrl } from './routes.ts';

/** The path of the open page in any language. */
export function usePageIn(): (locale: Locale) => string {
  const page = usePathname().replace(/^\/[^/]*/, '');
  return (locale) => assetUrl(`/${locale}${page}`);
}
