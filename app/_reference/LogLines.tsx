import type { ReactNode } from 'react';
import type { LogLine } from '../../engine/rulebook/document.ts';
import { SeatMark } from '../_board/SeatMark.tsx';
import { classNames } from '../_ui/class-names.ts';
import styles from './LogLines.module.css';

const MARK_SIZE = 16;

export function LogLines({ lines }: { readonly lines: readonly LogLine[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <ul className={styles.lines}>
      {lines.map(({ text, seat, heading, caused, refused }, index) => (
        <li
          key={index}
          className={classNames(heading && styles.rule, caused && styles.caused, refused && styles.refused)}
        >
          <span className={styles.mark}>{seat !== undefined && <SeatMark seat={seat} size={MARK_SIZE} />}</span>
          {text}
        </li>
      ))}
    </ul>
  );
}
