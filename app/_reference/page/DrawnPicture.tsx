import type { ReactNode } from 'react';
import type { Block, Figure } from '../../../engine/rulebook/document.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { BoardPicture } from '../../_board/BoardPicture.tsx';
import { FigureView } from '../FigureView.tsx';

export interface PictureProps {
  readonly of: Figure | Extract<Block, { kind: 'board' }>;
  readonly scenario: Scenario;
}

export default function DrawnPicture({ of, scenario }: PictureProps): ReactNode {
  if ('view' in of) return <BoardPicture view={of.view} scenario={scenario} label={of.label} showLabels />;
  return <FigureView figure={of} scenario={scenario} />;
}
