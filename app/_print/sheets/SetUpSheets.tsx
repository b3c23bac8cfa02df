import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { legibleHeightIn } from '../../../engine/print/board-pages.ts';
import type { SetUpSheet } from '../../../engine/print/kit.ts';
import { roomOn } from '../../../engine/print/paper.ts';
import type { Block } from '../../../engine/rulebook/document.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { PassageView } from '../../_reference/page/PassageView.tsx';
import { FillingBoard, PaperLegend } from '../paper/PaperBoard.tsx';
import { type Frame, Sheet } from '../paper/Sheet.tsx';
import { BoardPages } from './BoardPages.tsx';
import { Listings } from './Listings.tsx';
import { SheetHeading } from './SheetHeading.tsx';
import styles from './Sheets.module.css';

interface SetUpSheetsProps {
  readonly frame: Frame;
  readonly scenario: Scenario;
  readonly setUp: SetUpSheet;
  readonly table: string;
  readonly target?: string;
}

/** In millimeters: what the heading and the legend take, and the least for a board that follows enlarged. */
const TEXT_HEIGHT = 65;
const OVERVIEW_HEIGHT = 70;

/** In words alone, to spare ink. */
function Counts({ blocks }: { readonly blocks: readonly Block[] }): ReactNode {
  return blocks.map((block, index) => (
    <p key={index} className={styles.counts}>
      {block.kind === 'paragraph' && block.text}
      {block.kind === 'tally' && <b>{`${block.title}: `}</b>}
      {block.kind === 'tally' &&
        block.items.map(({ count, text, lang, figure }, at) => (
          <span key={at} lang={lang}>
            {count}&nbsp;×&nbsp;{figure && 'number' in figure ? <i>{text}</i> : text}
          </span>
        ))}
    </p>
  ));
}

export function SetUpSheets({ frame, scenario, setUp, table, target }: SetUpSheetsProps): ReactNode {
  const t = useTranslations('print.setUp');
  const { board, seed, listings, parts, steps } = setUp;
  const { width, height } = roomOn(frame.paper);
  const legibleHeight = legibleHeightIn(board.view, { width, height: height - TEXT_HEIGHT });
  const title = t('title', { title: frame.imprint.title });
  return (
    <>
      <Sheet {...frame} label={title} className={styles.setUp}>
        <SheetHeading title={title}>
          {table}
          {seed !== undefined && <b>{` · ${t('seed', { seed })}`}</b>}
        </SheetHeading>
        <p>
          {target} {seed === undefined && t('secret')} {legibleHeight === undefined && t('overview')}
        </p>
        <FillingBoard
          board={board}
          scenario={scenario}
          label={t('board')}
          minHeight={legibleHeight ?? OVERVIEW_HEIGHT}
        />
        <PaperLegend board={board} scenario={scenario} />
        <Listings listings={listings} />
        {parts.map(({ anchor, title: name, blocks }, index) => (
          <div key={anchor} className={styles.listing}>
            <h3>{index === 0 ? name : t('pile', { region: name })}</h3>
            <Counts blocks={blocks} />
          </div>
        ))}
        {steps.length > 0 && (
          <div className={styles.listing}>
            <h3>{t('steps')}</h3>
            {steps.map(({ anchor, ...step }) => (
              <PassageView key={anchor} passage={step} />
            ))}
          </div>
        )}
      </Sheet>
      {legibleHeight === undefined && <BoardPages {...{ frame, board, scenario }} />}
    </>
  );
}
