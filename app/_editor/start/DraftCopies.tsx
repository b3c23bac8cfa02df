import { Copy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { shapeOf } from '../../../scenario-schema/read/shape-of.ts';
import { Button } from '../../_ui/Button.tsx';
import { useCopyWords } from '../details/use-own-copy.ts';
import { editJson } from '../document/json-patch.ts';
import { retitleAsCopy } from '../edits/details.ts';
import styles from './StartScreen.module.css';
import { useDraftChoices } from './use-draft-choices.ts';

/** Nothing for a visitor who has no drafts. */
export function DraftCopies({ onStart }: { readonly onStart: (text: string) => void }): ReactNode {
  const t = useTranslations('editor.start');
  const words = useCopyWords();
  const drafts = useDraftChoices();
  if (drafts.length === 0) return null;
  const copy = (text: string): void =>
    onStart(shapeOf(text) ? editJson<Scenario>(text, (scenario) => retitleAsCopy(scenario, words)) : text);
  return (
    <section className={styles.section}>
      <h2>{t('drafts')}</h2>
      <ul className={styles.drafts}>
        {drafts.map(({ id, title, text }) => (
          <li key={id}>
            <Button icon={Copy} onClick={() => copy(text)}>
              {title}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
