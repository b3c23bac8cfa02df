import { ChevronDown, ChevronRight, CircleAlert, TriangleAlert } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { shapeOf, triggerOf } from '../../../scenario-schema/check/rules.ts';
import type { Rule } from '../../../scenario-schema/format/rule.ts';
import { isError, type Path } from '../../../scenario-schema/problems/finding.ts';
import { Icon } from '../../_ui/Icon.tsx';
import { useWording } from '../fields/use-figures.ts';
import { useProblemsWithin } from './Faults.tsx';
import { wordOfEffect } from './model/effects.ts';
import { TRIGGERS } from './model/shapes.ts';
import styles from './Rules.module.css';
import { useLabels } from './use-labels.ts';

interface RuleSummaryProps {
  readonly rule: Rule;
  readonly path: Path;
  readonly title: string;
  readonly open: boolean;
  readonly onToggle: () => void;
}

/** A rule in one line, which unfolds it. */
export function RuleSummary({ rule, path, title, open, onToggle }: RuleSummaryProps): ReactNode {
  const t = useTranslations('editor.builder.summary');
  const wording = useWording();
  const labels = useLabels(path);
  const problems = useProblemsWithin(path);
  const hasError = problems.some(isError);
  const shape = shapeOf(rule);
  const { name } = triggerOf(rule);
  const trigger = shape === 'action' ? '' : labels.word(`${shape}.${name}`, TRIGGERS[shape][name]).label;
  const effects = ('do' in rule ? rule.do : [])
    .map(wordOfEffect)
    .map((each) => labels.word(`effect.${each.name}`, each.word).label);
  return (
    <button type="button" className={styles.summary} aria-expanded={open} onClick={onToggle}>
      <Icon of={open ? ChevronDown : ChevronRight} />
      <strong>{title}</strong>{' '}
      {problems.length > 0 && (
        <span className={styles.problems} data-tone={hasError ? 'error' : 'warning'}>
          <Icon of={hasError ? CircleAlert : TriangleAlert} /> {t('problems', { count: problems.length })}
        </span>
      )}{' '}
      <span className={styles.gist}>
        {t(shape, { trigger, count: effects.length, effects: wording.list([...new Set(effects)], 'unit') })}
      </span>
    </button>
  );
}
