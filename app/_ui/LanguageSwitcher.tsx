'use client';
import { Check, Languages } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { type MouseEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { finishWrites } from '../_browser/pending-writes.ts';
import { rememberLocale } from '../_i18n/chosen-locale.ts';
import { DEFAULT_LOCALE, LOCALE_NAMES, LOCALES, type Locale } from '../_i18n/locales.ts';
import { Icon } from './Icon.tsx';
import styles from './Shell.module.css';
import { usePageIn } from './use-page-in.ts';

const placeOnPage = (): string => location.search + location.hash;

/** Links to this page in each language. Without scripts they keep its path; with them, its query and anchor too. */
export function LanguageSwitcher(): ReactNode {
  const t = useTranslations('ui');
  const current = useLocale();
  const pageIn = usePageIn();
  const menu = useRef<HTMLDetailsElement>(null);
  /** Set while the menu is open. */
  const [place, setPlace] = useState<string>();
  const label = t('language', { name: LOCALE_NAMES[current] });

  useEffect(() => {
    const details = menu.current;
    if (place === undefined || !details) return;
    const listening = new AbortController();
    const closeFromOutside = ({ target }: Event): void => {
      details.open &&= details.contains(target as Node);
    };
    const closeByKey = ({ key }: KeyboardEvent): void => {
      if (key !== 'Escape') return;
      details.open = false;
      details.querySelector('summary')?.focus();
    };
    for (const type of ['pointerdown', 'focusin']) addEventListener(type, closeFromOutside, listening);
    addEventListener('keydown', closeByKey, listening);
    return (): void => listening.abort();
  }, [place]);

  async function choose(event: MouseEvent, locale: Locale): Promise<void> {
    rememberLocale(locale);
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    menu.current?.removeAttribute('open');
    if (locale === current) return;
    await finishWrites();
    location.assign(pageIn(locale) + placeOnPage());
  }

  return (
    <details
      ref={menu}
      className={styles.languages}
      // It can be opened before React starts.
      suppressHydrationWarning
      onToggle={(event) => setPlace(event.currentTarget.open ? placeOnPage() : undefined)}
    >
      <summary className={styles.tool} title={label}>
        <Icon of={Languages} label={label} />
      </summary>
      <ul>
        {LOCALES.map((locale) => (
          <li key={locale}>
            <link rel="alternate" hrefLang={locale} href={pageIn(locale)} />
            <a
              href={pageIn(locale) + (place ?? '')}
              lang={locale}
              hrefLang={locale}
              aria-current={locale === current || undefined}
              onClick={(event) => choose(event, locale)}
            >
              {LOCALE_NAMES[locale]}
              {locale === current && <Icon of={Check} />}
            </a>
          </li>
        ))}
      </ul>
      <link rel="alternate" hrefLang="x-default" href={pageIn(DEFAULT_LOCALE)} />
    </details>
  );
}
