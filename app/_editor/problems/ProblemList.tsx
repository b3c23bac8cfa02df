import { ChevronDown, ChevronUp, CircleCheck } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { memo, type ReactNode, useRef, useState } from 'react';
import { isError, type Problem } from '../../../scenario-schema/problems/finding.ts';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Button } from '../../_ui/Button.tsx';
import { Icon } from '../../_ui/Icon.tsx';
import type { Tab, Workbench } from '../workbench.ts';
import styles from './ProblemList.module.css';
import { ProblemRow, SEVERITY_ICONS } from './ProblemRow.tsx';
import type { Check, Checks } from './use-check.ts';

interface ProblemListProps {
  readonly check: Check | undefined;
  /** The text has changed since. */
  readonly stale: boolean;
  readonly tab: Tab;
  readonly onFix: Checks['mend'];
  readonly onShow: Workbench['show'];
}

const MOST_WARNINGS_OVER_BOARD = 2;

/** A board in the making has many warnings and breaks examples, and their list must not cover it. */
function startsFolded(problems: readonly Problem[], tab: Tab): boolean {
  const lacksLand = problems.every(({ code, values }) => code === 'noRoomToFound' && values.found === 0);
  if (tab === 'board' && lacksLand) return true;
  if (tab === 'json' || problems.some(isError)) return false;
  const coversBoard = tab === 'board' && problems.length > MOST_WARNINGS_OVER_BOARD;
  return coversBoard || problems.every(({ code }) => code === 'exampleFails');
}

/** Stays at the foot of the window, so that a problem which comes or goes never moves the board. */
export const ProblemList = memo(function ProblemList({
  check,
  stale,
  tab,
  onFix,
  onShow,
}: ProblemListProps): ReactNode {
  const t = useTranslations('editor.problems');
  const terms = useTerms(check?.shaped);
  const dock = useRef<HTMLElement>(null);
  const [foldedByHand, setFolded] = useState<boolean>();
  const problems = check?.problems ?? [];
  const folded = foldedByHand ?? startsFolded(problems, tab);
  const errors = problems.filter(isError).length;
  const warnings = problems.length - errors;
  const tone = errors > 0 || check?.failed ? 'error' : warnings > 0 ? 'warning' : 'clear';
  const icons = { ...SEVERITY_ICONS, clear: CircleCheck };
  const summary = check?.failed ? t('failed') : problems.length > 0 ? t('counts', { errors, warnings }) : t('none');
  return (
    <section
      ref={dock}
      tabIndex={-1}
      className={styles.dock}
      data-tone={tone}
      data-aside={tone === 'warning' && (tab === 'preview' || tab === 'lab')}
      aria-label={t('title')}
      aria-busy={stale}
    >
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
            <ProblemRow
              key={index}
              problem={problem}
              scenario={check?.shaped}
              terms={terms}
              inText={tab === 'json'}
              onShow={onShow}
              onFix={(name) => {
                // The button is about to go, or to stand for another problem.
                dock.current?.focus({ preventScroll: true });
                onFix(problem, name);
              }}
            />
          ))}
        </ul>
      )}
    </section>
  );
});
