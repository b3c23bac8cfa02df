import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { isError, type Problem } from '../../../scenario-schema/problems/finding.ts';
import { useProblemText } from '../../_i18n/use-problem-text.ts';
import { ButtonLink } from '../../_ui/Button.tsx';
import { Dialog } from '../../_ui/Dialog.tsx';
import { Notice } from '../../_ui/Notice.tsx';
import { routesFor } from '../../_ui/routes.ts';
import styles from './Pioneers.module.css';

export interface ImportReport {
  readonly name: string;
  /** Absent when the map was refused. */
  readonly draftId?: string;
  readonly problems: readonly Problem[];
}

interface ImportReportsProps {
  readonly reports: readonly ImportReport[];
  readonly onClose: () => void;
}

function Report({ name, draftId, problems, onClose }: ImportReport & Pick<ImportReportsProps, 'onClose'>): ReactNode {
  const t = useTranslations('pioneers.import');
  const routes = routesFor(useLocale());
  const problemText = useProblemText();
  const shown = draftId ? problems : problems.filter(isError);
  const openDraft = draftId && (
    <ButtonLink variant="primary" size="small" href={routes.editDraft(draftId)} onClick={onClose}>
      {t('open')}
    </ButtonLink>
  );
  return (
    <section className={styles.report}>
      <Notice tone={draftId ? 'success' : 'error'} actions={openDraft}>
        {t(draftId ? 'done' : 'refused', { name, count: shown.length })}
      </Notice>
      <ul className={styles.notes}>
        {shown.map((problem) => (
          <li key={[problem.code, problem.line, problem.column, problem.message].join()}>
            {problem.endColumn + problem.endLine > 2 && <strong>{t('line', { line: problem.line })} </strong>}
            {problemText(problem)}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** What became of the Pioneers maps that were just opened. */
export function ImportReports({ reports, onClose }: ImportReportsProps): ReactNode {
  const t = useTranslations('pioneers.import');
  return (
    <Dialog open={reports.length > 0} title={t('title', { count: reports.length })} onClose={onClose}>
      {reports.map((report) => (
        <Report key={report.draftId ?? report.name} {...report} onClose={onClose} />
      ))}
    </Dialog>
  );
}
