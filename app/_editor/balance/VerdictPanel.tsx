import { Check, Info, TriangleAlert } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { verdictOf } from '../../../engine/analysis/balance/verdict.ts';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Icon } from '../../_ui/Icon.tsx';
import { Panel } from '../../_ui/Panel.tsx';
import styles from './BalanceTab.module.css';
import type { Balance } from './use-balance.ts';
import { useBalanceWords } from './use-words.ts';

const ICONS = { good: Check, bad: TriangleAlert, plain: Info };

export function VerdictPanel({ balance: { measured, fault } }: { readonly balance: Balance }): ReactNode {
  const t = useTranslations('editor.balance');
  const words = useBalanceWords();
  const terms = useTerms();
  if (!measured || fault) return null;
  const { score, headline, summary, remarks } = verdictOf(measured.report, words, terms);
  return (
    <Panel>
      <div role="status" className={styles.headline}>
        {score !== null && (
          <span className={styles.score}>
            <span className="visually-hidden">{t('score', { score })}</span>
            <span aria-hidden>{score}</span>
          </span>
        )}
        <div>
          <h2>{headline}</h2>
          <p>{summary}</p>
        </div>
      </div>
      <ul className={styles.remarks}>
        {remarks.map(({ tone, text }) => (
          <li key={text} data-tone={tone}>
            <Icon of={ICONS[tone]} />
            {text}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
