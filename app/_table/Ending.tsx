import { Trophy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { GameView } from '../../engine/game/view-types.ts';
import { wordOutcome } from '../../engine/rulebook/narration/log-lines.ts';
import { isEnding } from '../../engine/rulebook/rule-reach.ts';
import type { Wording } from '../../engine/rulebook/wording.ts';
import { SeatMark } from '../_board/drawings.tsx';
import { Icon } from '../_ui/Icon.tsx';
import { Notice } from '../_ui/Notice.tsx';
import { EditRuleButton } from './OwnRules.tsx';
import styles from './Table.module.css';

interface EndingProps {
  readonly view: GameView;
  readonly w: Wording;
  /** The rules in play. */
  readonly ruleKeys: readonly string[];
  readonly editRule?: (key: string) => void;
}

/** Who won, or why the game stopped. One that stops without an outcome was about to pass the turn limit. */
export function Ending({ view, w, ruleKeys, editRule }: EndingProps): ReactNode {
  const t = useTranslations('table.end');
  const { outcome, seats, turnNumber } = view;
  if (!outcome) {
    return (
      <Notice tone="warning" title={t('turnLimitTitle', { turns: turnNumber - 1 })}>
        {t('turnLimit')}
      </Notice>
    );
  }
  const sentence = wordOutcome(outcome, w);
  if (outcome.kind !== 'finished') {
    const mend = outcome.kind === 'ruleError' && <EditRuleButton {...{ w, editRule }} rule={outcome.rule} />;
    return (
      <Notice tone="warning" title={sentence} actions={mend}>
        {t(outcome.kind)}
      </Notice>
    );
  }
  if (outcome.winner === null) return <Notice title={sentence} />;
  const { points } = seats[outcome.winner];
  const endings = [...w.rules.values()].filter(({ key, rule }) => ruleKeys.includes(key) && isEnding(rule));
  const rules = w.list(
    endings.map(({ key }) => w.rule(key)),
    'disjunction',
  );
  const byRule = points < view.victoryPoints && endings.length > 0;
  return (
    <div className={styles.winner} data-testid="winner">
      <Icon of={Trophy} />
      <SeatMark seat={outcome.winner} />
      <strong>{sentence}</strong>
      <span>{t(byRule ? 'wonByRule' : 'won', { points, rules, turn: turnNumber })}</span>
    </div>
  );
}
