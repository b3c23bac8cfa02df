import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo } from 'react';
import { type InkBoard, inkBoxOf } from '../../../engine/picture/ink/ink-scene.ts';
import { viewBoxOf } from '../../../engine/picture/plane.ts';
import { boardParts } from '../../../engine/print/board-pages.ts';
import { roomOn } from '../../../engine/print/paper.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { PaperBoard } from '../paper/PaperBoard.tsx';
import { type Frame, Sheet } from '../paper/Sheet.tsx';
import { SheetHeading } from './SheetHeading.tsx';
import styles from './Sheets.module.css';

interface BoardPagesProps {
  readonly frame: Frame;
  readonly board: InkBoard;
  readonly scenario: Scenario;
}

/** In millimeters. */
const HEADING_HEIGHT = 18;

/** A board too large for its sheet, a part to each page. A small plan shows where the part lies. */
export function BoardPages({ frame, board, scenario }: BoardPagesProps): ReactNode {
  const t = useTranslations('print.setUp');
  const { width, height } = roomOn(frame.paper);
  const parts = useMemo(
    () => boardParts(board.view, { width, height: height - HEADING_HEIGHT }),
    [board, width, height],
  );
  const whole = inkBoxOf(board.view);
  return parts.map((part, index) => {
    const title = t('part', { part: index + 1, parts: parts.length });
    return (
      <Sheet key={index} {...frame} label={title}>
        <SheetHeading title={title}>
          <svg viewBox={viewBoxOf(whole)} aria-hidden className={styles.plan}>
            <rect {...part} fill="#bbb" />
            <rect {...whole} fill="none" stroke="#000" vectorEffect="non-scaling-stroke" />
          </svg>
        </SheetHeading>
        <PaperBoard board={board} scenario={scenario} label={title} maxHeight={height - HEADING_HEIGHT} box={part} />
      </Sheet>
    );
  });
}
