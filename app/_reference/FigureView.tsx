import { Fragment, type ReactNode } from 'react';
import type { Figure } from '../../engine/rulebook/document.ts';
import { figureArt } from '../../engine/rulebook/page/figure-art.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { drawing } from '../_board/drawing.tsx';
import styles from './page/Document.module.css';

const NUMBER_SIZE = 34;

export function FigureView({ figure, scenario }: { readonly figure: Figure; readonly scenario: Scenario }): ReactNode {
  const size = 'number' in figure ? NUMBER_SIZE : undefined;
  const drawings = figureArt(figure, scenario).map((art, index) => (
    <Fragment key={index}>{drawing(...art, { size })}</Fragment>
  ));
  return 'hand' in figure && drawings.length > 0 ? <span className={styles.hand}>{drawings}</span> : drawings;
}
