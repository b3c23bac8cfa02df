import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { isError } from '../../scenario-schema/problems/finding.ts';
import { useProblemText } from '../_i18n/use-problem-text.ts';
import { useTerms } from '../_i18n/use-terms.ts';
import { Button } from '../_ui/Button.tsx';
import { Notice } from '../_ui/Notice.tsx';
import styles from './Editor.module.css';
import { type Editing, EditingContext } from './editing.ts';
import { plainWording, whereaboutsOf } from './problems/whereabouts.ts';
import { TAB_ICONS } from './tabs.ts';
import { useWorkbench } from './workbench.ts';

/** Says why a tab cannot do its work, with the first error, and leads to where that is mended. */
export function FaultNotice({ title }: { readonly title: string }): ReactNode {
  const t = useTranslations('editor');
  const { check, show } = useWorkbench();
  const terms = useTerms(check?.shaped);
  const problemText = useProblemText();
  const fault = check?.problems.find(isError);
  const { tab = 'json', visit } = fault ? whereaboutsOf(fault, check?.shaped, terms) : {};
  const mend = (
    <Button size="small" icon={TAB_ICONS[tab]} onClick={() => show(tab, visit)}>
      {tab === 'json' ? t('showInText') : t('problems.goTo', { place: t(`tabs.${tab}`) })}
    </Button>
  );
  return (
    <Notice tone="warning" title={title} actions={mend}>
      {fault &&
        (check?.shaped
          ? plainWording(fault, check.shaped, terms, problemText)
          : t('faultAt', { line: fault.line, problem: problemText(fault) }))}
    </Notice>
  );
}

interface VisualTabProps {
  readonly editing: Editing | undefined;
  readonly children: ReactNode;
}

/** While the text is broken, the tools inside show the last good scenario and cannot be used. */
export function VisualTab({ editing, children }: VisualTabProps): ReactNode {
  const t = useTranslations('editor');
  if (!editing) return <FaultNotice title={t('neverRead')} />;
  return (
    <EditingContext value={editing}>
      {editing.readOnly && (
        <div className={styles.fault}>
          <FaultNotice title={t('readOnly')} />
        </div>
      )}
      <fieldset disabled={editing.readOnly} className={styles.tools}>
        {children}
      </fieldset>
    </EditingContext>
  );
}
