import type { ReactNode } from 'react';
import { CATALOGS } from '../_i18n/catalogs.ts';
import { enterScript } from '../_i18n/chosen-locale.ts';
import { DEFAULT_LOCALE, LOCALE_NAMES, LOCALES } from '../_i18n/locales.ts';
import { assetUrl, routesFor } from '../_ui/routes.ts';
import styles from './root.module.css';

/** A static host cannot redirect, so the page does. Without scripts, it offers the languages. */
export function Entrance({ page }: { readonly page: string }): ReactNode {
  const { name } = CATALOGS[DEFAULT_LOCALE].ui;
  return (
    <main className={styles.root}>
      <script>{enterScript(assetUrl('/'), page)}</script>
      <title>{name}</title>
      <img src={assetUrl('/icon.svg')} alt="" width={96} height={96} />
      <h1>{name}</h1>
      <ul>
        {LOCALES.map((locale) => (
          <li key={locale} lang={locale}>
            <a href={assetUrl(routesFor(locale).gallery + page)} hrefLang={locale}>
              {LOCALE_NAMES[locale]}
            </a>
          </li>
        ))}
      </ul>
    </main>
  );
}
