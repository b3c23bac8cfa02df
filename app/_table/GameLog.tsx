import { useTranslations } from 'next-intl';
import { memo, type ReactNode, useState } from 'react';
import { wordLog } from '../../engine/rulebook/narration/log.ts';
import { wordEntry } from '../../engine/rulebook/narration/log-lines.ts';
import type { Wording } from '../../engine/rulebook/wording.ts';
import { LogLines } from '../_reference/LogLines.tsx';
import { Button } from '../_ui/Button.tsx';
import { Panel } from '../_ui/Panel.tsx';
import styles from './GameLog.module.css';
import type { Turn } from './history.ts';

const TURNS_AT_FIRST = 20;
const MORE_TURNS = 100;

const TurnView = memo(function TurnView({ turn, w }: { readonly turn: Turn; readonly w: Wording }): ReactNode {
  return (
    <div className={styles.turn}>
      <h3>{turn.start ? wordEntry(turn.start, w).text : w.t('log.founding')}</h3>
      <LogLines lines={wordLog(turn.entries, w)} />
    </div>
  );
});

/** Only the last turns are drawn until the reader asks for more, so that a long game stays quick. */
export function GameLog({ turns, w }: { readonly turns: readonly Turn[]; readonly w: Wording }): ReactNode {
  const t = useTranslations('table.log');
  const [shown, setShown] = useState(TURNS_AT_FIRST);
  if (turns.length === 0 && shown !== TURNS_AT_FIRST) setShown(TURNS_AT_FIRST);
  return (
    <Panel title={t('title')} className={styles.log}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div role="log" aria-live="off" aria-label={t('title')} tabIndex={0} className={styles.scroller}>
        <div className={styles.turns}>
          {turns.length === 0 && <p>{t('empty')}</p>}
          {turns.length > shown && (
            <Button size="small" onClick={() => setShown(shown + MORE_TURNS)}>
              {t('earlier')}
            </Button>
          )}
          {turns.slice(-shown).map((turn) => (
            <TurnView key={turn.start?.turnNumber ?? 0} turn={turn} w={w} />
          ))}
        </div>
      </div>
    </Panel>
  );
}
