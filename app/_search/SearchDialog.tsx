import { Search, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type KeyboardEvent, type ReactNode, useEffect, useId, useLayoutEffect, useRef, useState } from 'react';
import { Button } from '../_ui/Button.tsx';
import { Icon } from '../_ui/Icon.tsx';
import { LONGEST_QUESTION } from './limits.ts';
import { ResultLink } from './ResultLink.tsx';
import styles from './SearchDialog.module.css';
import { SearchNotes } from './SearchNotes.tsx';
import { useSearch } from './use-search.ts';

interface SearchDialogProps {
  readonly question: string;
  readonly onAsk: (question: string) => void;
  readonly onClose: () => void;
}

const STEPS: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

/** Open for as long as it is mounted. The focus stays in the field while the arrow keys pick a result. */
export function SearchDialog({ question, onAsk, onClose }: SearchDialogProps): ReactNode {
  const t = useTranslations('search');
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const [picked, setPicked] = useState(0);
  const [entering, setEntering] = useState(false);
  const search = useSearch(question);
  const results = search.answer?.results ?? [];
  const activeId = results.length > 0 ? `${id}-${Math.min(picked, results.length - 1)}` : undefined;
  const answered = search.answer?.question === question;

  // A phone shows its keyboard only for a focus that is given within the tap.
  useLayoutEffect(() => {
    dialog.current?.showModal();
    field.current?.select();
  }, []);
  useEffect(() => {
    if (answered && activeId) document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
  }, [answered, activeId]);
  // Enter may come before the answer to what was typed.
  useEffect(() => {
    if (!entering || !answered) return;
    setEntering(false);
    if (activeId) document.getElementById(activeId)?.click();
  }, [entering, answered, activeId]);

  const close = (): void => dialog.current?.close();
  const ask = (next: string): void => {
    onAsk(next);
    setPicked(0);
    setEntering(false);
    field.current?.focus();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    // The key that ends a Korean syllable comes twice, and the first belongs to the input method.
    if (event.nativeEvent.isComposing) return;
    const step = STEPS[event.key];
    if (event.key === 'Enter') setEntering(true);
    else if (step && results.length > 0) setPicked((picked + step + results.length) % results.length);
    else return;
    event.preventDefault();
  };
  return (
    <dialog
      ref={dialog}
      aria-label={t('title')}
      className={styles.dialog}
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && close()}
      // The page's own shortcuts, such as the editor's, must not hear what is typed here.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div className={styles.bar}>
        <Icon of={Search} />
        <input
          ref={field}
          role="combobox"
          aria-label={t('title')}
          aria-autocomplete="list"
          aria-controls={id}
          aria-expanded={results.length > 0}
          aria-activedescendant={activeId}
          placeholder={t('placeholder')}
          inputMode="search"
          enterKeyHint="go"
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          maxLength={LONGEST_QUESTION}
          value={question}
          onChange={({ target }) => ask(target.value)}
          onKeyDown={onKeyDown}
        />
        <Button variant="quiet" icon={X} iconOnly onClick={close}>
          {t('close')}
        </Button>
      </div>
      <SearchNotes question={question} search={search} onAsk={ask} />
      <div id={id} role="listbox" aria-label={t('results')} hidden={results.length === 0} className={styles.results}>
        {results.map((result, at) => (
          <ResultLink
            key={at}
            id={`${id}-${at}`}
            result={result}
            active={`${id}-${at}` === activeId}
            onFollow={close}
          />
        ))}
      </div>
      <p className={styles.keys}>{t.rich('keys', { key: (name) => <kbd>{name}</kbd> })}</p>
    </dialog>
  );
}
