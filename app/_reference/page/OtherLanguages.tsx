import { Languages } from 'lucide-react';
import { useLocale } from 'next-intl';
import type { ReactNode } from 'react';
import { rememberLocale } from '../../_i18n/chosen-locale.ts';
import { LOCALE_NAMES, LOCALES, type Locale } from '../../_i18n/locales.ts';
import { Button } from '../../_ui/Button.tsx';
import { Icon } from '../../_ui/Icon.tsx';
import { usePageIn } from '../../_ui/use-page-in.ts';
import styles from './Contents.module.css';

/** In pixels from the top of the screen: a little below where a link puts its rule. */
const READING_LINE = 80;

function anchorBeingRead(): string | undefined {
  return [...document.querySelectorAll('main :is([data-rule], [data-depth])')].findLast((element) => {
    const { top, height } = element.getBoundingClientRect();
    return height > 0 && top <= READING_LINE && !element.closest('details:not([open])');
  })?.id;
}

/** The header's switcher scrolls out of sight. This one stays at hand, and opens the rule that is being read. */
export function OtherLanguages(): ReactNode {
  const current = useLocale();
  const pageIn = usePageIn();
  const open = (locale: Locale): void => {
    const anchor = anchorBeingRead();
    rememberLocale(locale);
    location.assign(pageIn(locale) + location.search + (anchor ? `#${anchor}` : location.hash));
  };
  return (
    <div className={styles.languages}>
      <Icon of={Languages} />
      {LOCALES.filter((locale) => locale !== current).map((locale) => (
        <Button key={locale} size="small" variant="quiet" lang={locale} onClick={() => open(locale)}>
          {LOCALE_NAMES[locale]}
        </Button>
      ))}
    </div>
  );
}
