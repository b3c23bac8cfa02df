import type { Locale } from '../../_i18n/locales.ts';

const MENUS: Readonly<Record<Locale, (() => Promise<unknown>) | undefined>> = {
  en: undefined,
  es: () => import('monaco-editor/nls/lang/es'),
  ko: () => import('monaco-editor/nls/lang/ko'),
};

/** Monaco words its menus as it loads, so their language must arrive first. */
export async function loadTextEditor(locale: Locale): Promise<typeof import('./text-editor.ts')> {
  await MENUS[locale]?.();
  return import('./text-editor.ts');
}
