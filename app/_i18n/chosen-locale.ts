import { DEFAULT_LOCALE, LOCALES, type Locale } from './locales.ts';

const KEY = 'hexwright-language';

export function rememberLocale(locale: Locale): void {
  try {
    localStorage.setItem(KEY, locale);
  } catch {
    // Where storage is blocked, the address alone holds the language.
  }
}

/** Goes to `page` under `root`: in the remembered language, else in the first of the browser's that the site has. */
export function enterScript(root: string, page: string): string {
  return `{let w=[...navigator.languages];try{w.unshift(localStorage.getItem('${KEY}'))}catch(e){}
const l=w.map(c=>String(c).toLowerCase().split('-')[0]).find(c=>${JSON.stringify(LOCALES)}.includes(c));
location.replace(${JSON.stringify(root)}+(l||'${DEFAULT_LOCALE}')+'/${page}'+location.search+location.hash)}`;
}
