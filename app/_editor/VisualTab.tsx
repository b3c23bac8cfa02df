import { Braces } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { isError } from '../../scenario-schema/problems/finding.ts';
import { useProblemText } from '../_i18n/use-problem-text.ts';
import { Button } from '../_ui/Button.tsx';
import { Notice } from '../_ui/Notice.tsx';
import styles from './Editor.module.css';
import { type Editing, EditingContext } from './editing.ts';
import type { Check } from './problems/use-check.ts';

interface FaultNoticeProps {
  readonly title: string;
  readonly check: Check | undefined;
  readonly onShowFault: () => void;
}

/** Says why a tab cannot do its work, with the first error. */
export function FaultNotice({ title, check, onShowFault }: FaultNoticeProps): ReactNode {
  const t = useTranslations('editor');
  const word = useProblemText();
  const fault = check?.problems.find(isError);
  const mend = (
    <Button size="small" icon={Braces} onClick={onShowFault}>
      {t('showInText')}
    </Button>
  );
  return (
    <Notice tone="warning" title={title} actions={mend}>
      {fault && t('faultAt', { line: fault.line, problem: word(fault) })}
    </Notice>
  );
}

interface VisualTabProps extends Omit<FaultNoticeProps, 'title'> {
  readonly editing: Editing | undefined;
  readonly children: ReactNode;
}

/** While the text is broken, the tools inside show the last good scenario and cannot be used. */
export function VisualTab({ editing, children, ...fault }: VisualTabProps): ReactNode {
  const t = useTranslations('editor');
  if (!editing) return <FaultNotice title={t('neverRead')} {...fault} />;
  return (
    <EditingContext value={editing}>
      {editing.readOnly && (
        <div className={styles.fault}>
          <FaultNotice title={t('readOnly')} {...fault} />
        </div>
      )}
      <fieldset disabled={editing.readOnly} className={styles.tools}>
        {children}
      </fieldset>
    </EditingContext>
  );
}
