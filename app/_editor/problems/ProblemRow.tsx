import { CircleAlert, TriangleAlert, Wrench } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Terms, Translate } from '../../../engine/picture/terms.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { useProblemText } from '../../_i18n/use-problem-text.ts';
import { Button } from '../../_ui/Button.tsx';
import { Icon } from '../../_ui/Icon.tsx';
import { TAB_ICONS } from '../tabs.ts';
import type { Workbench } from '../workbench.ts';
import type { ListedProblem } from './checker.ts';
import type { FixLabel } from './fixes/fix.ts';
import styles from './ProblemList.module.css';
import { plainWording, whereaboutsOf } from './whereabouts.ts';

export const SEVERITY_ICONS = { error: CircleAlert, warning: TriangleAlert };

interface ProblemRowProps {
  readonly problem: ListedProblem;
  /** Absent while the visual tabs cannot show the file. */
  readonly scenario: Scenario | undefined;
  readonly terms: Terms;
  /** The user is at work in the text, so the problem leads there. */
  readonly inText: boolean;
  readonly onShow: Workbench['show'];
  readonly onFix: (name: FixLabel['name']) => void;
}

/** Words a problem, leads to its place, and offers its fixes. */
export function ProblemRow({ problem, scenario, terms, inText, onShow, onFix }: ProblemRowProps): ReactNode {
  const t = useTranslations('editor');
  const wordFix = useTranslations('editor.problems.fixes') as Translate;
  const problemText = useProblemText();
  const { tab, visit, trail } = whereaboutsOf(problem, scenario, terms);
  const visual = { tab, visit, icon: TAB_ICONS[tab], name: [t(`tabs.${tab}`), ...trail].join(' › ') };
  const text = {
    tab: 'json',
    visit: problem,
    icon: TAB_ICONS.json,
    name: t('problems.line', { line: problem.line }),
  } as const;
  const [first, second] = tab === 'json' ? [text] : inText ? [text, visual] : [visual, text];
  function sentence(): string {
    if (!scenario || inText) return problemText(problem);
    // An example's faults quote the file, and only there can they be mended.
    return problem.path.startsWith('/examples/')
      ? t('problems.staleExample')
      : plainWording(problem, scenario, terms, problemText);
  }
  return (
    <li>
      <button type="button" className={styles.problem} onClick={() => onShow(first.tab, first.visit)}>
        <span className={styles[problem.severity]}>
          <Icon of={SEVERITY_ICONS[problem.severity]} label={t(`problems.${problem.severity}`)} />
        </span>
        <span>
          {sentence()} <span className={styles.place}>{first.name}</span>
        </span>
      </button>
      <div className={styles.actions}>
        {problem.fixes.map(({ name, values }) => (
          <Button key={name} size="small" icon={Wrench} onClick={() => onFix(name)}>
            {wordFix(name, values)}
          </Button>
        ))}
        {second && (
          <Button
            variant="quiet"
            size="small"
            icon={second.icon}
            iconOnly
            onClick={() => onShow(second.tab, second.visit)}
          >
            {t('problems.goTo', { place: second.name })}
          </Button>
        )}
      </div>
    </li>
  );
}
