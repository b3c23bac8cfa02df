import { CircleAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { isError, type Path, type Problem } from '../../../scenario-schema/problems/finding.ts';
import { pointerOf } from '../../../scenario-schema/read/json-value.ts';
import { useProblemText } from '../../_i18n/use-problem-text.ts';
import { Icon } from '../../_ui/Icon.tsx';
import { isWithin } from '../pointers.ts';
import { useWorkbench } from '../workbench.ts';
import styles from './Builder.module.css';

export function useProblemsWithin(path: Path): Problem[] {
  return useWorkbench().check?.problems.filter((problem) => isWithin(problem.path, pointerOf(path))) ?? [];
}

/** The check's problems at a path; with `deep`, those below it too. A typed expression shows its own. */
export function Faults({ path, deep }: { readonly path: Path; readonly deep?: boolean }): ReactNode {
  const problemText = useProblemText();
  const problems = useProblemsWithin(path).filter((problem) => deep || problem.path === pointerOf(path));
  return [...new Map(problems.map((problem) => [problemText(problem), isError(problem)]))].map(([sentence, error]) => (
    <p key={sentence} role="status" className={error ? styles.error : styles.warning}>
      <Icon of={error ? CircleAlert : TriangleAlert} /> {sentence}
    </p>
  ));
}
