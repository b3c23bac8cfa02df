import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { legibleHeightIn } from '../../../engine/print/board-pages.ts';
import type { OrganizersKey } from '../../../engine/print/kit.ts';
import { roomOn } from '../../../engine/print/paper.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { FillingBoard } from '../paper/PaperBoard.tsx';
import { type Frame, Sheet } from '../paper/Sheet.tsx';
import { Listings } from './Listings.tsx';
import { SheetHeading } from './SheetHeading.tsx';
import styles from './Sheets.module.css';

interface KeySheetProps {
  readonly frame: Frame;
  readonly scenario: Scenario;
  readonly secrets: OrganizersKey;
  /** Which table it is for, in words. */
  readonly table: string;
}

/** In millimeters. */
const BOARD_HEIGHT = 125;

/** The lists say everything. The board is drawn too where it has hidden hexes or numbers, and is legible. */
export function KeySheet({ frame, scenario, secrets: { board, seed, listings }, table }: KeySheetProps): ReactNode {
  const t = useTranslations('print');
  const room = { width: roomOn(frame.paper).width, height: BOARD_HEIGHT };
  const hidesHexes = listings.some(({ kind }) => kind === 'hexes' || kind === 'numbers');
  const height = hidesHexes ? legibleHeightIn(board.view, room) : undefined;
  return (
    <Sheet {...frame} label={t('parts.key')} className={styles.setUp}>
      <SheetHeading title={t('parts.key')}>
        {table}
        <b>{` · ${t('setUp.seed', { seed })}`}</b>
      </SheetHeading>
      <p className={styles.warning}>{t('key.warning')}</p>
      {height && <FillingBoard board={board} scenario={scenario} label={t('key.board')} minHeight={height} />}
      <Listings listings={listings} />
    </Sheet>
  );
}
