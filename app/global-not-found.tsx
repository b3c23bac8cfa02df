import type { Metadata } from 'next';
import { setRequestLocale } from 'next-intl/server';
import type { ReactNode } from 'react';
import { FaceDownSwatch } from './_board/drawings.tsx';
import { CATALOGS } from './_i18n/catalogs.ts';
import { DEFAULT_LOCALE, LOCALES } from './_i18n/locales.ts';
import { ButtonLink } from './_ui/Button.tsx';
import { Page } from './_ui/Page.tsx';
import { routesFor } from './_ui/routes.ts';
import styles from './_ui/Shell.module.css';
import { Shell } from './_ui/Shell.tsx';

export const metadata: Metadata = { title: CATALOGS[DEFAULT_LOCALE].ui.notFound.title };

/** Some programs escape the `#` of a shared link, which makes its data part of the path. */
const MEND_LINK = String.raw`{const a=location.href.replace(/\/open\/?%(?:25)*23/,'/open/#');if(a!==location.href&&!location.hash)location.replace(a)}`;

/** A static host has one page for every wrong address, so it speaks every language. */
export default function NotFound(): ReactNode {
  setRequestLocale(DEFAULT_LOCALE);
  return (
    <Shell inEveryLanguage>
      <script>{MEND_LINK}</script>
      <Page title={CATALOGS[DEFAULT_LOCALE].ui.notFound.title} actions={<FaceDownSwatch size="8rem" />} width="narrow">
        {LOCALES.map((locale) => (
          <div key={locale} lang={locale} className={styles.wayBack}>
            <p>{CATALOGS[locale].ui.notFound.lead}</p>
            <ButtonLink href={routesFor(locale).gallery}>{CATALOGS[locale].ui.notFound.back}</ButtonLink>
          </div>
        ))}
      </Page>
    </Shell>
  );
}
