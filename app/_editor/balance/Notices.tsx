import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Improvement } from '../../../engine/analysis/balance/rearrange.ts';
import { NO_REGION } from '../../../engine/analysis/balance/shuffling.ts';
import { shownScore } from '../../../engine/analysis/balance/verdict.ts';
import type { UnmetConstraint } from '../../../engine/board/deal-numbers.ts';
import { useProblemText } from '../../_i18n/use-problem-text.ts';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Notice } from '../../_ui/Notice.tsx';
import { useEditing } from '../editing.ts';
import type { Balance } from './use-balance.ts';

function Improved({ before, after, changes }: Improvement): ReactNode {
  const t = useTranslations('editor.balance.outcome');
  if (changes === 0) return <Notice>{t('unchanged')}</Notice>;
  const title = t('scores', { before: shownScore(before.score) ?? 0, after: shownScore(after.score) ?? 0 });
  return (
    <Notice tone="success" title={title}>
      <p>{t('gap', { before: before.parts.draftGap?.value ?? 0, after: after.parts.draftGap?.value ?? 0 })}</p>
      <p>{t('changes', { count: changes })}</p>
    </Notice>
  );
}

/** Why there is no measurement, and what came of the last action. */
export function Notices({ balance: { fault, outcome, job } }: { readonly balance: Balance }): ReactNode {
  const t = useTranslations('editor.balance');
  const problemText = useProblemText();
  const { scenario, readOnly } = useEditing();
  const terms = useTerms(scenario);
  const named = ({ region, constraint }: UnmetConstraint): Record<'region' | 'constraint', string> => ({
    region: terms.region(region),
    constraint: t(`constraints.names.${constraint}`),
  });
  if (readOnly) return null;
  if (job.status === 'failed') return <Notice tone="error">{t('failed')}</Notice>;
  if (fault) {
    const isUnmet = fault.code === 'constraintUnmet';
    return (
      <Notice tone="warning" title={t('cannotDeal')}>
        {isUnmet ? t('unmetDeal', named(fault.values as unknown as UnmetConstraint)) : problemText(fault)}
      </Notice>
    );
  }
  return (
    <>
      {outcome && 'changes' in outcome && <Improved {...outcome} />}
      {outcome?.unmet && (
        <Notice tone="warning">
          {t(outcome.unmet.region === NO_REGION ? 'outcome.redsTouch' : 'outcome.unmet', named(outcome.unmet))}
        </Notice>
      )}
    </>
  );
}
