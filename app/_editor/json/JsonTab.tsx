import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Problem } from '../../../scenario-schema/problems/finding.ts';
import { useProblemText } from '../../_i18n/use-problem-text.ts';
import { Notice } from '../../_ui/Notice.tsx';
import { useTheme } from '../../_ui/use-theme.ts';
import type { TextHistory } from '../document/text-history.ts';
import type { Check } from '../problems/use-check.ts';
import styles from './JsonTab.module.css';
import type { TextEditor } from './text-editor.ts';

interface JsonTabProps {
  readonly history: TextHistory;
  /** Undefined until the present text has been checked. The old marks move with the text meanwhile. */
  readonly check: Check | undefined;
  readonly visited: Problem | undefined;
}

export function JsonTab({ history, check, visited }: JsonTabProps): ReactNode {
  const t = useTranslations('editor.json');
  const theme = useTheme();
  const word = useProblemText();
  const frame = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<TextEditor>();
  const [failed, setFailed] = useState(false);
  const label = t('label');

  useEffect(() => {
    let made: TextEditor | undefined;
    let element = frame.current;
    import('./text-editor.ts').then(
      ({ TextEditor }) => {
        if (!element) return;
        made = new TextEditor(element, history, label);
        setEditor(made);
      },
      () => setFailed(true),
    );
    return (): void => {
      element = null;
      made?.dispose();
    };
  }, [history, label]);
  useEffect(() => editor?.setTheme(theme), [editor, theme]);
  useEffect(() => check && editor?.mark(check.problems, word), [editor, check, word]);
  useEffect(() => visited && editor?.reveal(visited), [editor, visited]);

  if (failed) return <Notice tone="error">{t('failed')}</Notice>;
  return (
    <div className={styles.tab}>
      <div ref={frame} className={styles.frame} />
      <p className={styles.note}>{editor ? t('keys') : <span role="status">{t('loading')}</span>}</p>
    </div>
  );
}
