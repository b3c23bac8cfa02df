import { useTranslations } from 'next-intl';
import { type CSSProperties, type ReactNode, useMemo } from 'react';
import { type InkBoard, inkSceneOf } from '../../../engine/picture/ink/ink-scene.ts';
import { LEGEND_RADIUS, legendOf } from '../../../engine/picture/ink/legend.ts';
import { type Box, SIDE } from '../../../engine/picture/plane.ts';
import type { Translate } from '../../../engine/picture/terms.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { drawing } from '../../_board/drawing.tsx';
import { SceneFigure } from '../../_board/SceneFigure.tsx';
import { useTerms } from '../../_i18n/use-terms.ts';
import styles from './PaperBoard.module.css';

interface LegendProps {
  readonly board: InkBoard;
  readonly scenario: Scenario;
}

interface PaperBoardProps extends LegendProps {
  /** Its accessible name. */
  readonly label: string;
  /** In millimeters. It is as wide as its parent, unless that would make it taller. */
  readonly maxHeight: number;
  /** A part of the board to show in place of the whole. */
  readonly box?: Box;
}

interface FillingBoardProps extends Omit<PaperBoardProps, 'maxHeight' | 'box'> {
  readonly minHeight: number;
}

/** Of a hex, in millimeters. */
const LARGEST_SIDE = 18;

/** A dealt board in black line, with the label of each hex. */
export function PaperBoard({ board, scenario, label, maxHeight, box }: PaperBoardProps): ReactNode {
  const scene = useMemo(() => inkSceneOf(board, scenario, box), [board, scenario, box]);
  return (
    <div className={styles.board} style={{ '--board-max-height': `${maxHeight}mm` } as CSSProperties}>
      <SceneFigure scene={scene} box={scene.box} label={label} />
    </div>
  );
}

/** In a column of a fixed least height, it takes what the rest leaves, from `minHeight` millimeters up. */
export function FillingBoard({ board, scenario, label, minHeight }: FillingBoardProps): ReactNode {
  const scene = useMemo(() => inkSceneOf(board, scenario), [board, scenario]);
  const { width, height } = scene.box;
  const maxHeight = `min(${(height / SIDE) * LARGEST_SIDE}mm, var(--room-width) * ${height / width})`;
  return (
    <div className={styles.filling} style={{ flexBasis: `${minHeight}mm`, maxHeight }}>
      <SceneFigure scene={scene} box={scene.box} label={label} />
    </div>
  );
}

export function PaperLegend({ board, scenario }: LegendProps): ReactNode {
  const t = useTranslations('print.legend');
  const entries = legendOf(board, scenario, useTerms(scenario), t as Translate);
  return (
    <ul className={styles.legend} aria-label={t('title')}>
      {entries.map(({ sign, text }, index) => (
        <li key={index}>
          {drawing(sign, LEGEND_RADIUS, { size: '2.4em' })}
          {text}
        </li>
      ))}
    </ul>
  );
}
