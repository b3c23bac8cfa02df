import type { Language } from '../../scenario-schema/wording/languages.ts';

export { LANGUAGES as LOCALES } from '../../scenario-schema/wording/languages.ts';
export type Locale = Language;

export const DEFAULT_LOCALE: Locale = 'en';

/** Each in its own words, so that a reader finds theirs on a page in any other. */
export const LOCALE_NAMES: Readonly<Record<Locale, string>> = { en: 'English', es: 'Español', ko: '한국어' };
