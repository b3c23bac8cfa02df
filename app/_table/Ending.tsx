import { Trophy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { GameView } from '../../engine/game/view-types.ts';
import { wordOutcome } from '../../engine/rulebook/log-lines.ts';
import type { Wording } from '../../engine/rulebook/wording.ts';
import { SeatMark } from '../_board/drawings.tsx';
import { Icon } from '../_ui/Icon.tsx';
import { Notice } from '../_ui/Notice.tsx';
import styles from './Table.module.css';

/** Who won, or why the game stopped. One that stops without an outcome was about to pass the turn limit. */
export function Ending({ view, w }: { readonly view: GameView; readonly w: Wording }): ReactNode {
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
    return (
      <Notice tone="warning" title={sentence}>
        {t(outcome.kind)}
      </Notice>
    );
  }
  if (outcome.winner === null) return <Notice title={sentence} />;
  return (
    <div className={styles.winner} data-testid="winner">
      <Icon of={Trophy} />
      <SeatMark seat={outcome.winner} />
      <strong>{sentence}</strong>
      <span>{t('won', { points: seats[outcome.winner].points, turn: turnNumber })}</span>
    </div>
  );
}
