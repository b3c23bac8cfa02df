/** What the parts that act on a table are given, and what they give back. */
import type { ReactNode } from 'react';
import type { Wording } from '../../engine/rulebook/wording.ts';
import type { BoardProps } from '../_board/Board.tsx';
import type { Origin } from '../_ui/source.ts';
import type { Ask, Send } from './calls.ts';
import type { Opening } from './table.ts';
import type { OpenTable } from './use-table.ts';

export interface TableHandle extends OpenTable {
  /** It calls seats by their names. */
  readonly w: Wording;
  readonly origin: Origin;
  /** The page was opened to check a position. */
  readonly checking: boolean;
  readonly ask: Ask;
  /** Settles once the news are on their way to the screen. */
  readonly send: Send;
  /** Deals again, with no moves unless the change has some. */
  readonly restart: (change: Partial<Opening>) => void;
  /** Opens `overlay/rule` in the editor. Absent unless the game is of a draft. */
  readonly editRule?: (key: string) => void;
}

export interface Controls {
  /** Absent while this part has no use for the board. */
  readonly board?: Pick<BoardProps, 'targets' | 'pointable' | 'quietTargets' | 'selected' | 'marks' | 'onPick'>;
  readonly panel?: ReactNode;
}
