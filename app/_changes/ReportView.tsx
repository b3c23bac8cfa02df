import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { ChangeReport, ChangeSection, ToldChange } from '../../engine/analysis/changes/report-types.ts';
import { Button } from '../_ui/Button.tsx';
import { Notice } from '../_ui/Notice.tsx';
import styles from './Changes.module.css';
import { markedWords } from './text-difference.ts';

const SHOWN_AT_FIRST = 15;

function Texts({ before, after }: ToldChange): ReactNode {
  const t = useTranslations('changes');
  const parts = markedWords(before ?? '', after ?? '');
  const side = (name: 'before' | 'after', Mark: 'del' | 'ins', other: 'added' | 'removed'): ReactNode => (
    <div>
      <dt>{t(name)}</dt>
      <dd>
        {parts
          .filter(({ kind }) => kind !== other)
          .map(({ kind, text }, index) =>
            kind === 'same' || !before || !after ? text : <Mark key={index}>{text}</Mark>,
          )}
      </dd>
    </div>
  );
  return (
    <dl className={styles.texts}>
      {before !== undefined && side('before', 'del', 'added')}
      {after !== undefined && side('after', 'ins', 'removed')}
    </dl>
  );
}

function Section({ title, changes }: ChangeSection): ReactNode {
  const t = useTranslations('changes');
  const [whole, setWhole] = useState(false);
  return (
    <div className={styles.section}>
      <h3>{title}</h3>
      <ul>
        {(whole ? changes : changes.slice(0, SHOWN_AT_FIRST)).map((change, index) => (
          <li key={index}>
            {change.sentence}
            {(change.before ?? change.after) !== undefined && <Texts {...change} />}
          </li>
        ))}
      </ul>
      {!whole && changes.length > SHOWN_AT_FIRST && (
        <Button size="small" onClick={() => setWhole(true)}>
          {t('showAll', { count: changes.length })}
        </Button>
      )}
    </div>
  );
}

/** The verdict, then what is handed in, then the sentences. */
export function ReportView({
  report,
  children,
}: {
  readonly report: ChangeReport;
  readonly children: ReactNode;
}): ReactNode {
  const [title, ...boards] = report.summary;
  return (
    <>
      <Notice tone={['same', 'sameWhenTried'].includes(report.boards) ? 'info' : 'warning'} title={title}>
        {boards.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </Notice>
      {children}
      {report.sections.map((section, index) => (
        <Section key={index} {...section} />
      ))}
    </>
  );
}
