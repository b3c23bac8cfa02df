import { Download } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useCallback } from 'react';
import type { ExportChoices } from '../../../engine/convert/export-pioneers.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { labelHexes } from '../../../scenario-schema/geometry/labels.ts';
import type { Problem } from '../../../scenario-schema/problems/finding.ts';
import { offerFile } from '../../_browser/offer-file.ts';
import { useAnswer } from '../../_browser/use-answer.ts';
import { useProblemText } from '../../_i18n/use-problem-text.ts';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Button } from '../../_ui/Button.tsx';
import { Notice } from '../../_ui/Notice.tsx';
import { convert } from './convert.ts';
import styles from './Pioneers.module.css';

interface PioneersExportProps {
  readonly scenario: Scenario;
  /** Keep it the same object while it is unchanged. */
  readonly table: Omit<ExportChoices, 'language'>;
}

/** Shows what a Pioneers map of this table would lack, and then offers the file. */
export function PioneersExport({ scenario, table }: PioneersExportProps): ReactNode {
  const t = useTranslations('pioneers.export');
  const language = useLocale();
  const terms = useTerms();
  const problemText = useProblemText();
  const answer = useAnswer(
    useCallback(
      (signal: AbortSignal) => convert((api) => api.exportMap(scenario, { ...table, language }), signal),
      [scenario, table, language],
    ),
  );
  const result = answer.status === 'ready' ? answer.value : undefined;

  if (answer.stale) return <p role="status">{t('working')}</p>;
  if (!result) return <Notice tone="error">{t('failed')}</Notice>;
  const { text, problems } = result;
  if (text === undefined) return <Notice tone="error">{problems.map(problemText).join(' ')}</Notice>;

  function lineOf(problem: Problem): string {
    const { place, layout = 0 } = problem;
    if (place === undefined) return problemText(problem);
    const where = terms.place(place, labelHexes(Object.keys(scenario.layouts[layout].hexes)));
    return `${problemText(problem)} (${where})`;
  }
  const lines = [...new Set(problems.map(lineOf))];
  return (
    <div className={styles.report}>
      <p>{t('lacks', { count: lines.length })}</p>
      {lines.length > 0 && (
        <ul className={styles.notes}>
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
      <div>
        <Button icon={Download} onClick={() => offerFile(new Blob([text]), `${scenario.id}.game`)}>
          {t('download')}
        </Button>
      </div>
    </div>
  );
}
