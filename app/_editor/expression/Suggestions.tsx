import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Entry } from '../../../scenario-schema/assist/entries.ts';
import styles from './ExpressionField.module.css';
import type { EntryWords } from './use-entry-words.ts';

interface SuggestionsProps {
  /** An option's id is this and its index. */
  readonly id: string;
  readonly entries: readonly Entry[];
  readonly active: number;
  readonly wordsOf: (entry: Entry) => EntryWords;
  readonly onPick: (entry: Entry) => void;
}

/** The list under an expression, with help for the highlighted word. The focus stays in the field. */
export function Suggestions({ id, entries, active, wordsOf, onPick }: SuggestionsProps): ReactNode {
  const t = useTranslations('editor.expression');
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => void panel.current?.scrollIntoView({ block: 'nearest' }), []);
  useEffect(() => void document.getElementById(`${id}${active}`)?.scrollIntoView({ block: 'nearest' }), [id, active]);
  const entry = entries[active];
  const { gives, help } = wordsOf(entry);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: this only keeps the focus in the field.
    <div ref={panel} className={styles.panel} onMouseDown={(event) => event.preventDefault()}>
      <div id={id} role="listbox" tabIndex={0} aria-label={t('suggestions')} className={styles.list}>
        {entries.map((each, index) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the field takes the keys.
          <div
            key={`${each.kind} ${each.name}`}
            id={`${id}${index}`}
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            aria-describedby={index === active && (gives || help) ? `${id}help` : undefined}
            onClick={() => onPick(each)}
          >
            <code>{each.signature ?? each.insert}</code> <span>{wordsOf(each).title}</span>
          </div>
        ))}
      </div>
      {(gives || help) && (
        <p id={`${id}help`} className={styles.help}>
          {gives && <b>{gives}</b>} {help}
        </p>
      )}
    </div>
  );
}
