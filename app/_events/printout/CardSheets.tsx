import { Scissors } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo } from 'react';
import type { DealtTable } from '../../../engine/events/plan-event.ts';
import { legibleHeightIn } from '../../../engine/print/board-pages.ts';
import { roomOn } from '../../../engine/print/paper.ts';
import { fixtureOf } from '../../../scenario-schema/events/schedule.ts';
import type { Pack } from '../../../scenario-schema/format/pack.ts';
import { fingerprintOf } from '../../../scenario-schema/share/fingerprint.ts';
import { useText } from '../../_i18n/use-text.ts';
import { FillingBoard, PaperLegend } from '../../_print/paper/PaperBoard.tsx';
import { type Frame, Sheet } from '../../_print/paper/Sheet.tsx';
import { shortened } from '../../_print/paper/shortened.ts';
import { BoardPages } from '../../_print/sheets/BoardPages.tsx';
import { Listings } from '../../_print/sheets/Listings.tsx';
import { SheetHeading } from '../../_print/sheets/SheetHeading.tsx';
import { Icon } from '../../_ui/Icon.tsx';
import { useTermsOfPlay } from '../TableNotes.tsx';
import { useEventWords } from '../use-event-words.ts';
import styles from './Cards.module.css';

/** In millimeters: the heading, the terms and the legend; a slip without its rows; a row of it; a line of text. */
const HEIGHTS = { card: 44, slip: 27, row: 7.5, line: 4.8, leastBoard: 45 };
/** Latin letters on a line. */
const LINE_LENGTH = 105;
const COLUMNS = ['name', 'points', 'place', 'initials'] as const;

function linesIn(text: string): number {
  const widthOf = (line: string): number => line.replace(/[\u1100-\uffff]/g, '..').length;
  return text.split('\n').reduce((sum, line) => sum + Math.max(1, Math.ceil(widthOf(line) / LINE_LENGTH)), 0);
}

function ResultSlip({ heading, players }: { readonly heading: string; readonly players: number }): ReactNode {
  const t = useTranslations('events.slip');
  return (
    <div className={styles.slip}>
      <Icon of={Scissors} />
      <h3>{t('title')}</h3>
      <p>{heading}</p>
      <table>
        <thead>
          <tr>
            <th scope="col">{t('seat')}</th>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {t(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Array.from({ length: players }, (_, seat) => (
            <tr key={seat}>
              <th scope="row">{seat + 1}</th>
              {COLUMNS.map((column) => (
                <td key={column} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface CardSheetsProps {
  readonly frame: Frame;
  readonly pack: Pack;
  readonly round: number;
  readonly table: number;
  readonly dealt: DealtTable;
}

/** One table in one round: its card, with the result slip at the foot to cut off. */
export function CardSheets({ frame, pack, round, table, dealt }: CardSheetsProps): ReactNode {
  const t = useTranslations('events.print');
  const words = useEventWords(pack);
  const textOf = useText();
  const { board, listings, rules, seed } = dealt.card;
  const fixture = fixtureOf(pack.rounds[round], pack.rounds[round].tables[table]);
  const scenario = pack.scenarios[fixture.scenario];
  const code = useMemo(() => fingerprintOf(scenario), [scenario]);
  const title = `${words.round(round)} · ${words.tables([table])}`;
  const terms = [words.seating(fixture), ...useTermsOfPlay()(dealt.card)].join(' · ');
  const overlays = (scenario.overlays ?? []).map((overlay) => textOf(overlay.title)).filter(Boolean);
  const named =
    overlays.length > 0 ? [t('overlays', { overlays: shortened(overlays.join(', '), 2 * LINE_LENGTH) })] : [];
  const special = [...named, ...rules].join(' ');

  const { width, height } = roomOn(frame.paper);
  const listed = listings.reduce((sum, { entries }) => sum + 1.5 + entries.length / 2, 0);
  const lines =
    linesIn(terms) + (special ? linesIn(special) + 0.3 : 0) + (pack.notes ? linesIn(pack.notes) + 0.5 : 0) + listed;
  const left = height - HEIGHTS.card - HEIGHTS.slip - HEIGHTS.row * fixture.players - HEIGHTS.line * lines;
  const isLegible = legibleHeightIn(board.view, { width, height: left }) !== undefined;
  const titled = { ...frame, imprint: { ...frame.imprint, title: `${title} · ${frame.imprint.title}` } };
  return (
    <>
      <Sheet {...frame} label={title} className={styles.card}>
        <SheetHeading title={title}>
          <b>{words.scenario(fixture.scenario)}</b> ({code})
        </SheetHeading>
        <p>
          <b>{terms}</b>
        </p>
        {special && <p>{special}</p>}
        <p>
          {seed === undefined ? t(dealt.key ? 'hidden' : 'noSeed') : t('seed', { seed })} {t('byHand')}{' '}
          {!isLegible && t('enlarged')}
        </p>
        {pack.notes && <p className={styles.notes}>{pack.notes}</p>}
        <FillingBoard
          board={board}
          scenario={scenario}
          label={t('board', { table: title })}
          minHeight={HEIGHTS.leastBoard}
        />
        <PaperLegend board={board} scenario={scenario} />
        <Listings listings={listings} />
        <ResultSlip
          heading={[words.title, title, words.scenario(fixture.scenario)].join(' · ')}
          players={fixture.players}
        />
      </Sheet>
      {!isLegible && <BoardPages frame={titled} board={board} scenario={scenario} />}
    </>
  );
}
