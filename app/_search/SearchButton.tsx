'use client';
import { Search } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { Icon } from '../_ui/Icon.tsx';
import { OPEN_SEARCH } from './open-search.ts';
import styles from './SearchButton.module.css';
import { SearchDialog } from './SearchDialog.tsx';
import { isSearchShortcut, keepsItsKeys } from './shortcut.ts';

/** Holds the dialog, so a page has only one. Other controls call `openSearch`. */
export function SearchButton(): ReactNode {
  const t = useTranslations('search');
  const [open, setOpen] = useState(false);
  const [question, setQuestion] = useState('');
  useEffect(() => {
    const show = (): void => setOpen(true);
    const listen = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || !isSearchShortcut(event) || keepsItsKeys(event.target)) return;
      event.preventDefault();
      show();
    };
    window.addEventListener('keydown', listen);
    window.addEventListener(OPEN_SEARCH, show);
    return () => {
      window.removeEventListener('keydown', listen);
      window.removeEventListener(OPEN_SEARCH, show);
    };
  }, []);
  return (
    <>
      <button
        type="button"
        className={styles.button}
        title={t('title')}
        aria-haspopup="dialog"
        aria-keyshortcuts="/ Control+K"
        onClick={() => setOpen(true)}
      >
        <Icon of={Search} />
        <span>{t('button')}</span>
        <kbd aria-hidden>/</kbd>
      </button>
      {open && <SearchDialog question={question} onAsk={setQuestion} onClose={() => setOpen(false)} />}
    </>
  );
}
