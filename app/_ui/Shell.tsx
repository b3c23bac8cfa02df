import '@fontsource/young-serif/400.css';
import '@fontsource-variable/source-sans-3/wght.css';
import './tokens.css';
import './base.css';
import Link from 'next/link';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Messages } from '../_i18n/Messages.tsx';
import { OfflineStatus } from '../_offline/OfflineStatus.tsx';
import { SearchButton } from '../_search/SearchButton.tsx';
import { LanguageSwitcher } from './LanguageSwitcher.tsx';
import { Navigation } from './Navigation.tsx';
import { assetUrl, routesFor } from './routes.ts';
import styles from './Shell.module.css';
import { ThemeToggle } from './ThemeToggle.tsx';
import { THEME_SCRIPT } from './theme.ts';

interface ShellProps {
  /** The page has no other versions to switch to. */
  readonly inEveryLanguage?: boolean;
  readonly children: ReactNode;
}

/** The whole document round a page. */
export function Shell({ inEveryLanguage, children }: ShellProps): ReactNode {
  const t = useTranslations('ui');
  const locale = useLocale();
  return (
    // The theme script sets an attribute here before React starts.
    <html lang={locale} suppressHydrationWarning>
      <head>
        {/* Next.js takes its own icon link out while it changes pages, and the browser then asks for /favicon.ico. */}
        <link rel="icon" href={assetUrl('/icon.svg')} type="image/svg+xml" />
        <link rel="apple-touch-icon" href={assetUrl('/icons/maskable.png')} />
        <link rel="manifest" href={assetUrl('/manifest.webmanifest')} />
        <meta name="theme-color" content="#143c4e" />
      </head>
      <body>
        <script>{THEME_SCRIPT}</script>
        <Messages>
          <header className={styles.header}>
            <a href="#main" className={styles.skip}>
              {t('skip')}
            </a>
            <Link href={routesFor(locale).gallery} prefetch={false} className={styles.brand}>
              <img src={assetUrl('/icon.svg')} alt="" width={32} height={32} />
              <span>{t('name')}</span>
            </Link>
            <Navigation />
            <div className={styles.tools}>
              <SearchButton />
              {!inEveryLanguage && <LanguageSwitcher />}
              <ThemeToggle />
            </div>
          </header>
          <main id="main" tabIndex={-1}>
            {children}
          </main>
          <footer className={styles.footer}>
            <p>{t('footer.unofficial')}</p>
            <p>{t('footer.translations')}</p>
            <p>{t('footer.private')}</p>
            <OfflineStatus />
          </footer>
        </Messages>
      </body>
    </html>
  );
}
