/** The scores and the log may be out of sight, so their gist is repeated beside the board. */
import { RectangleVertical } from 'lucide-react';
import type { ReactNode } from 'react';
import { wordLog } from '../../engine/rulebook/narration/log.ts';
import { SeatMark } from '../_board/SeatMark.tsx';
import { LogLines } from '../_reference/LogLines.tsx';
import { Icon } from '../_ui/Icon.tsx';
import type { TableHandle } from './controls.ts';
import styles from './Glance.module.css';

const LINES_SHOWN = 2;

export function ScoreStrip({ table: { view } }: { readonly table: TableHandle }): ReactNode {
  return (
    <div aria-hidden className={styles.strip}>
      {view.seats.map(({ points, handSize }, seat) => (
        <span key={seat} data-marked={seat === view.turn && !view.outcome}>
          <SeatMark seat={seat} size={16} />
          <b>{points}</b>
          <small>
            <Icon of={RectangleVertical} />
            {handSize}
          </small>
        </span>
      ))}
    </div>
  );
}

export function LastLines({ table: { turns, w } }: { readonly table: TableHandle }): ReactNode {
  const lines = turns.slice(-2).flatMap(({ entries }) => wordLog(entries, w));
  return (
    <div aria-hidden className={styles.lines}>
      <LogLines lines={lines.slice(-LINES_SHOWN).reverse()} />
    </div>
  );
}
