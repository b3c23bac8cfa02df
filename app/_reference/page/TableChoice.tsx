import { useTranslations } from 'next-intl';
import { lazy, type ReactNode, Suspense, useId } from 'react';
import type { TableRules } from '../../../engine/rulebook/page/rules-page.ts';
import { Button } from '../../_ui/Button.tsx';
import { ExpansionCheckbox } from '../../_ui/ExpansionCheckbox.tsx';
import { Notice } from '../../_ui/Notice.tsx';
import { LoadFailure } from '../../_ui/Status.tsx';
import { useServedFold } from '../use-served-fold.ts';
import { PassageView } from './PassageView.tsx';
import styles from './TableChoice.module.css';
import type { Choice } from './table-choice.ts';
import type { ShownRules } from './use-table-rules.ts';

const OptionsForm = lazy(() => import('./OptionsForm.tsx').catch(() => ({ default: LoadFailure })));

export const TABLE_ANCHOR = 'this-table';

export interface TableLink {
  readonly href: string;
  readonly label: string;
}

interface TableChoiceProps {
  readonly tables: readonly TableRules[];
  /** The one of `tables` that the choice comes to. */
  readonly chosen: TableRules;
  readonly choice: Choice;
  readonly shown: ShownRules;
  readonly copies?: readonly TableLink[];
  readonly onChange: (choice: Choice) => void;
}

function Seats({ tables, chosen, choice, onChange }: TableChoiceProps): ReactNode {
  const t = useTranslations('reference');
  const group = useId();
  const counts = [...new Set(tables.map(({ players }) => players))];
  const offered = [...new Set(tables.flatMap((table) => (table.players === chosen.players ? table.with : [])))];
  return (
    <>
      <div role="radiogroup" aria-labelledby={group} className={styles.counts}>
        <span id={group}>{t('players')}</span>
        {counts.map((players) => (
          <label key={players}>
            <input
              type="radio"
              name={group}
              checked={players === chosen.players}
              onChange={() => onChange({ ...choice, players })}
            />
            {players}
          </label>
        ))}
      </div>
      {offered.map((expansion) => (
        <ExpansionCheckbox
          key={expansion}
          expansion={expansion}
          added={chosen.with}
          onChange={(added) => onChange({ ...choice, with: added })}
        />
      ))}
    </>
  );
}

function Options({ chosen, choice, shown, onChange }: TableChoiceProps): ReactNode {
  const t = useTranslations('reference');
  const load = useTranslations('ui.load');
  const [open, fold] = useServedFold();
  const changed = Object.keys(choice.options).length;
  return (
    <>
      <details {...fold} className={styles.options}>
        <summary>{t('options.title', { changed })}</summary>
        <Suspense>
          {open && <OptionsForm written={chosen} shown={shown.table} choice={choice} onChange={onChange} />}
        </Suspense>
      </details>
      {shown.trouble && (
        <Notice tone="error" title={t('options.notApplied')}>
          {shown.trouble.refusal ?? load('help')}
        </Notice>
      )}
      {changed > 0 && (
        <Button size="small" onClick={() => onChange({ ...choice, options: {} })}>
          {t('options.reset')}
        </Button>
      )}
    </>
  );
}

export function TableChoice(props: TableChoiceProps): ReactNode {
  const t = useTranslations('reference');
  const { shown, chosen, copies = [] } = props;
  const { aid, players } = shown.table;
  // Another table takes a while to draw, and the last one's target must not stand under the new count.
  const { target } = (players === chosen.players ? shown.table : chosen).book;
  return (
    <div id={TABLE_ANCHOR} className={styles.choice}>
      <div className={styles.controls}>
        <Seats {...props} />
      </div>
      <div aria-live="polite" className={styles.target}>
        {target && <PassageView passage={target} />}
      </div>
      <div className={styles.controls}>
        <Options {...props} />
      </div>
      {copies.length > 0 && (
        <noscript>
          <p>{aid?.table}</p>
          <details className={styles.options}>
            <summary>{t('otherTables')}</summary>
            <ul className={styles.copies}>
              {copies.map(({ href, label }) => (
                <li key={href}>
                  <a href={href}>{label}</a>
                </li>
              ))}
            </ul>
          </details>
        </noscript>
      )}
    </div>
  );
}
