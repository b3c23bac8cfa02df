import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Dialog } from '../../_ui/Dialog.tsx';
import { Field } from '../../_ui/Field.tsx';
import styles from './PickDialog.module.css';

export interface Pick {
  readonly key: string;
  readonly heading: string;
  readonly label: string;
  readonly help: string;
  /** Without this it cannot be picked, and `help` says why. */
  readonly pick?: () => void;
}

const SEARCHED_FROM = 12;

function Picks({ picks }: { readonly picks: readonly Pick[] }): ReactNode {
  const t = useTranslations('editor.builder');
  const [search, setSearch] = useState('');
  const matches = (text: string): boolean => text.toLowerCase().includes(search.trim().toLowerCase());
  const found = picks.filter(({ label, help }) => matches(label) || matches(help));
  const best = found.find(({ label }) => matches(label)) ?? found[0];
  return (
    <div className={styles.picks}>
      {picks.length >= SEARCHED_FROM && (
        <Field
          type="search"
          label={t('search')}
          value={search}
          onChange={setSearch}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            best?.pick?.();
          }}
        />
      )}
      {found.length === 0 && <p role="status">{t('nothingFound')}</p>}
      {[...new Set(found.map(({ heading }) => heading))].map((heading) => (
        <section key={heading}>
          <h3>{heading}</h3>
          {found
            .filter((each) => each.heading === heading)
            .map(({ key, label, help, pick }) => (
              <button key={key} type="button" aria-disabled={!pick} onClick={pick}>
                <strong>{label}</strong> <span>{help}</span>
              </button>
            ))}
        </section>
      ))}
    </div>
  );
}

interface PickDialogProps {
  readonly open: boolean;
  readonly title: string;
  /** Called only while it is open. */
  readonly picks: () => readonly Pick[];
  readonly onClose: () => void;
}

/** A menu whose entries each need a sentence. */
export function PickDialog({ picks, ...dialog }: PickDialogProps): ReactNode {
  return <Dialog {...dialog}>{dialog.open && <Picks picks={picks()} />}</Dialog>;
}
