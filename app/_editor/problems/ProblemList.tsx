import { ChevronDown, ChevronUp, CircleAlert, CircleCheck, Hexagon, TriangleAlert } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { memo, type ReactNode, useState } from 'react';
import { isError } from '../../../scenario-schema/problems/finding.ts';
import { useProblemText } from '../../_i18n/use-problem-text.ts';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Button } from '../../_ui/Button.tsx';
import { Icon } from '../../_ui/Icon.tsx';
import type { Workbench } from '../workbench.ts';
import styles from './ProblemList.module.css';
import type { Check } from './use-check.ts';

interface ProblemListProps {
  readonly check: Check | undefined;
  /** The text has changed since. */
  readonly stale: boolean;
  /** Examples are mended in the text. Elsewhere a list of nothing else starts folded, to leave the board in sight. */
  readonly inText: boolean;
  /** The visual tabs are out of date. */
  readonly textOnly: boolean;
  readonly onShow: Workbench['show'];
}

/** Stays at the foot of the window, so that a problem which comes or goes never moves the board. */
export const ProblemList = memo(function ProblemList({
  check,
  stale,
  inText,
  textOnly,
  onShow,
}: ProblemListProps): ReactNode {
  const t = useTranslations('editor.problems');
  const terms = useTerms();
  const word = useProblemText();
  const [foldedByHand, setFolded] = useState<boolean>();
  const problems = check?.problems ?? [];
  const folded = foldedByHand ?? (!inText && problems.every(({ code }) => code === 'exampleFails'));
  const errors = problems.filter(isError).length;
  const warnings = problems.length - errors;
  const tone = errors > 0 || check?.failed ? 'error' : warnings > 0 ? 'warning' : 'clear';
  const icons = { error: CircleAlert, warning: TriangleAlert, clear: CircleCheck };
  const summary = check?.failed ? t('failed') : problems.length > 0 ? t('counts', { errors, warnings }) : t('none');
  return (
    <section className={styles.dock} data-tone={tone} aria-label={t('title')} aria-busy={stale}>
      <div className={styles.bar}>
        <p role="status" className={styles[tone]}>
          {check && <Icon of={icons[tone]} />} {check ? summary : t('checking')}
        </p>
        {problems.length > 0 && (
          <Button
            variant="quiet"
            size="small"
            icon={folded ? ChevronUp : ChevronDown}
            aria-expanded={!folded}
            onClick={() => setFolded(!folded)}
          >
            {t(folded ? 'show' : 'hide')}
          </Button>
        )}
      </div>
      {problems.length > 0 && !folded && (
        <ul className={styles.list}>
          {problems.map((problem, index) => (
            <li key={index}>
              <button type="button" className={styles.problem} onClick={() => onShow('json', problem)}>
                <span className={styles[problem.severity]}>
                  <Icon of={icons[problem.severity]} label={t(problem.severity)} />
                </span>
                <span>
                  {word(problem)} <span className={styles.line}>{t('line', { line: problem.line })}</span>
                </span>
              </button>
              {problem.label && !textOnly && (
                <Button
                  size="small"
                  icon={Hexagon}
                  aria-label={t('showPlace', { place: terms.label(problem.label) })}
                  onClick={() => onShow('board', problem)}
                >
                  {problem.label.hex}
                </Button>
              )}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
});
