import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Checkbox } from '../_ui/Checkbox.tsx';
import { Select } from '../_ui/Select.tsx';
import type { TableHandle } from './controls.ts';
import { peopleAt } from './seating.ts';
import styles from './Table.module.css';
import { type Playback, SPEED_NAMES } from './use-playback.ts';

interface GamePanelProps {
  readonly table: TableHandle;
  readonly playback: Playback;
  readonly children: ReactNode;
}

/** What concerns the game as a whole. */
export function GamePanel({ table: { seats, manner, send }, playback, children }: GamePanelProps): ReactNode {
  const t = useTranslations('table.controls');
  return (
    <fieldset aria-label={t('game')} className={styles.game}>
      {children}
      {!manner.designing && (
        <Select
          label={t('speed')}
          className={styles.speed}
          value={playback.speed}
          options={SPEED_NAMES.map((value) => ({ value, label: t(`speeds.${value}`) }))}
          onChange={playback.setSpeed}
        />
      )}
      {!manner.designing && (manner.showHidden || peopleAt(seats).length === 0) && (
        <Checkbox
          label={t('showHidden')}
          checked={manner.showHidden}
          onChange={(showHidden) => send('setManner', { showHidden })}
        />
      )}
    </fieldset>
  );
}
