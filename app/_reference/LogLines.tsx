import type { ReactNode } from 'react';
import type { LogLine } from '../../engine/rulebook/document.ts';
import { SeatMark } from '../_board/drawings.tsx';
import styles from './LogLines.module.css';

const MARK_SIZE = 16;

export function LogLines({ lines }: { readonly lines: readonly LogLine[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <ul className={styles.lines}>
      {lines.map(({ text, seat, heading }, index) => (
        <li key={index} className={heading ? styles.rule : undefined}>
          <span className={styles.mark}>{seat !== undefined && <SeatMark seat={seat} size={MARK_SIZE} />}</span>
          {text}
        </li>
      ))}
    </ul>
  );
}
