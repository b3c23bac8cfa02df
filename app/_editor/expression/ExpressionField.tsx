import { ChevronDown } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type KeyboardEvent, type ReactNode, useEffect, useId, useLayoutEffect, useRef, useState } from 'react';
import type { Entry } from '../../../scenario-schema/assist/entries.ts';
import { faultAt } from '../../../scenario-schema/assist/scope-at.ts';
import { LIMITS } from '../../../scenario-schema/format/limits.ts';
import type { Path } from '../../../scenario-schema/problems/finding.ts';
import { pointerOf } from '../../../scenario-schema/read/json-value.ts';
import { useProblemText } from '../../_i18n/use-problem-text.ts';
import { Icon } from '../../_ui/Icon.tsx';
import { Labeled, type Labeling } from '../../_ui/Labeled.tsx';
import { useEditing } from '../editing.ts';
import styles from './ExpressionField.module.css';
import { Suggestions } from './Suggestions.tsx';
import { useSuggestions } from './use-suggestions.ts';

/** A half-typed word is not called a fault until the typing has paused this long. */
const PAUSE_MS = 600;

export interface ExpressionFieldProps extends Labeling {
  /** Where the expression is in the open scenario, or would be. Its scope comes from there. */
  readonly path: Path;
  readonly value: string;
  readonly placeholder?: string;
  readonly onChange: (source: string) => void;
  readonly onFocus?: () => void;
  readonly onBlur?: () => void;
}

/** A phone curls quotes as they are typed, and pasted text may break lines. The length stays the same. */
function straighten(typed: string): string {
  return typed.replace(/[‘’“”]/g, "'").replace(/[\n\t\u00a0]/g, ' ');
}

/** A typed expression, with completion and live errors. */
export function ExpressionField(props: ExpressionFieldProps): ReactNode {
  const { path, value, placeholder, error, onChange, onFocus, onBlur, ...labeling } = props;
  const t = useTranslations('editor.expression');
  const problemText = useProblemText();
  const { scenario } = useEditing();
  const { offer, wordsOf, follow, ask, move, close } = useSuggestions(path);
  const listId = useId();
  const area = useRef<HTMLTextAreaElement>(null);
  // The owner may tidy what it is given, which must not happen under the typist's fingers.
  const [draft, setDraft] = useState<{ source: string; caret: number }>();
  const [isTyping, setTyping] = useState(false);
  const source = draft?.source ?? value;
  const isOpen = offer !== undefined && offer.entries.length > 0;
  const fault = isTyping || source.trim() === '' ? undefined : faultAt(scenario, path, source);
  const { start, end } = fault?.span ?? { start: 0, end: fault ? source.length : 0 };

  useLayoutEffect(() => {
    // Setting the caret would end a composition, so it is set only where it has gone astray.
    if (draft && area.current?.selectionEnd !== draft.caret) area.current?.setSelectionRange(draft.caret, draft.caret);
  }, [draft]);
  useEffect(() => {
    if (!draft && !isTyping) return;
    const timer = setTimeout(() => setTyping(false), PAUSE_MS);
    return (): void => clearTimeout(timer);
  }, [draft, isTyping]);

  function write(next: string, caret: number): void {
    if (next.length > LIMITS.expressionLength) return;
    setDraft({ source: next, caret });
    setTyping(true);
    follow(next, caret);
    onChange(next);
  }

  function pick({ insert, after = '' }: Entry): void {
    if (!offer) return;
    const before = source.slice(0, offer.start) + insert;
    write(before + after + source.slice(offer.end), before.length);
  }

  function askHere(): void {
    area.current?.focus();
    ask(source, area.current?.selectionEnd ?? source.length);
  }

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    // Safari ends a composition before the key that ends it arrives, and marks that key with 229.
    if (event.nativeEvent.isComposing || event.keyCode === 229) return;
    const { key } = event;
    const isAtEnd = event.currentTarget.selectionStart === source.length;
    if (isOpen && (key === 'ArrowDown' || key === 'ArrowUp')) move(key === 'ArrowDown' ? 1 : -1);
    else if (isOpen && key === 'Enter') pick(offer.entries[offer.active]);
    else if (isOpen && key === 'Escape') close();
    else if ((key === ' ' && event.ctrlKey) || (key === 'ArrowDown' && (event.altKey || isAtEnd))) askHere();
    else if (key !== 'Enter') {
      if (/^(Arrow|Home|End|Page|Tab)/.test(key)) close();
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <Labeled {...labeling} error={error ?? (fault && problemText(fault))}>
      {({ className: _, ...control }) => (
        <div className={styles.box} data-path={pointerOf(path)}>
          {/* The same text, unseen: it gives the field its height, and holds the mark. */}
          <div aria-hidden className={styles.mirror}>
            {source.slice(0, start)}
            {end > start && <mark>{source.slice(start, end)}</mark>}
            {source.slice(end) || (source ? '' : placeholder)}
            {'\u200b'}
          </div>
          <textarea
            {...control}
            ref={area}
            rows={1}
            value={source}
            placeholder={placeholder}
            maxLength={LIMITS.expressionLength}
            spellCheck={false}
            autoCapitalize="off"
            autoComplete="off"
            autoCorrect="off"
            aria-autocomplete="list"
            aria-haspopup="listbox"
            aria-controls={isOpen ? listId : undefined}
            aria-activedescendant={isOpen ? `${listId}${offer.active}` : undefined}
            onChange={({ target }) => write(straighten(target.value), target.selectionEnd)}
            onKeyDown={onKeyDown}
            onClick={() => (source === '' ? askHere() : close())}
            onFocus={onFocus}
            onBlur={() => {
              setDraft(undefined);
              close();
              onBlur?.();
            }}
          />
          <button
            type="button"
            tabIndex={-1}
            aria-label={t('suggest')}
            aria-expanded={isOpen}
            onMouseDown={(event) => event.preventDefault()}
            onClick={isOpen ? close : askHere}
          >
            <Icon of={ChevronDown} />
          </button>
          {isOpen && (
            <Suggestions id={listId} entries={offer.entries} active={offer.active} wordsOf={wordsOf} onPick={pick} />
          )}
          <span aria-live="polite" className={offer && !isOpen ? styles.nothing : 'visually-hidden'}>
            {offer && t('count', { count: offer.entries.length })}
          </span>
        </div>
      )}
    </Labeled>
  );
}
