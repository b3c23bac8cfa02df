import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { wordLog } from '../../engine/rulebook/narration/log.ts';
import { voiceOf } from '../../engine/rulebook/voice.ts';
import { Wording } from '../../engine/rulebook/wording.ts';
import { ZoomBoard } from '../_board/ZoomBoard.tsx';
import { useCatalogs } from '../_i18n/use-catalogs.ts';
import { Notice } from '../_ui/Notice.tsx';
import { Barbarians } from './Barbarians.tsx';
import type { TableHandle } from './controls.ts';
import { Dock } from './Dock.tsx';
import { useDesigner } from './designer/use-designer.tsx';
import { GameLog } from './GameLog.tsx';
import { GamePanel } from './GamePanel.tsx';
import { LastLines, ScoreStrip } from './Glance.tsx';
import { highlightsOf } from './history.ts';
import { useMoves } from './moves/use-moves.tsx';
import { OwnRules } from './OwnRules.tsx';
import { ReplayNotice } from './ReplayNotice.tsx';
import { Scores } from './Scores.tsx';
import { Supplies } from './Supplies.tsx';
import { peopleAt } from './seating.ts';
import styles from './Table.module.css';
import { TimelineBar } from './TimelineBar.tsx';
import { TurnBar } from './TurnBar.tsx';
import { usePlayback } from './use-playback.ts';
import type { OpenTable } from './use-table.ts';

const MOST_ENTRIES_TOLD = 12;

function useWording({ scenario, facts, seats }: OpenTable): Wording {
  const catalogs = useCatalogs();
  // The seats come anew with every move, and a new wording would word the whole log again.
  const names = JSON.stringify(seats.map(({ name }) => name ?? null));
  return useMemo(() => {
    const voice = voiceOf(catalogs, scenario);
    const given: (string | null)[] = JSON.parse(names);
    const seat = (index: number): string => given[index] ?? voice.terms.seat(index);
    return new Wording({ ...voice, terms: { ...voice.terms, seat } }, scenario, facts);
  }, [catalogs, scenario, facts, names]);
}

/** Tells a screen reader each step. */
function Narrator({
  table: { entries, from, w },
  silent,
}: {
  readonly table: TableHandle;
  readonly silent: boolean;
}): ReactNode {
  // The whole log comes again when the viewer changes; that is no step to tell.
  const retold = from === 0 && entries.length > MOST_ENTRIES_TOLD;
  const told = silent || retold ? [] : wordLog(entries.slice(-MOST_ENTRIES_TOLD), w);
  return (
    <p aria-live="polite" className="visually-hidden">
      {told.map(({ text }) => text).join(' ')}
    </p>
  );
}

interface TableViewProps {
  readonly table: Omit<TableHandle, 'w'>;
  /** Buttons for the game as a whole. */
  readonly actions: ReactNode;
  readonly standalone: boolean;
}

/** A game as one viewer sees it. */
export function TableView({ table: unworded, actions, standalone }: TableViewProps): ReactNode {
  const t = useTranslations('table');
  const w = useWording(unworded);
  const table = { ...unworded, w };
  const { scenario, facts, view, turns, seats, stalled, sitting, manner, checking } = table;
  const playback = usePlayback(unworded, table.send);
  const moves = useMoves(table);
  const designer = useDesigner(table);
  const highlights = useMemo(() => highlightsOf(turns, view), [turns, view]);
  const ended = stalled || view.outcome !== null;
  const watching = peopleAt(seats).length === 0;

  // On a phone the game needs the whole screen, so the site's heading is scrolled away.
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const fills = standalone && window.matchMedia('(max-width: 54rem), (max-height: 32rem)').matches;
    if (fills) frame.current?.parentElement?.scrollIntoView();
  }, [standalone, sitting]);

  return (
    <div ref={frame} className={styles.table} data-seated={!watching || manner.designing} data-checking={checking}>
      <div className={styles.notices}>
        {table.unsaved && <Notice tone="warning" title={t('saved.refused')} />}
        <ReplayNotice table={table} playback={playback} />
      </div>
      <div className={styles.stage}>
        <TurnBar table={table} />
        {!checking && <ScoreStrip table={table} />}
        <Barbarians view={view} />
        <div className={styles.board}>
          <ZoomBoard
            view={view.board}
            scenario={scenario}
            label={t('board')}
            highlights={highlights}
            tradeRates={facts.settings.tradeRates}
            placeCounters={view.placeCounters}
            showLabels
            {...(designer.board ?? moves.board)}
          />
        </div>
        <div className={styles.foot}>
          {!manner.designing && <LastLines table={table} />}
          {!checking && <TimelineBar table={table} playback={playback} />}
        </div>
        <Narrator table={table} silent={ended || (watching && playback.playing)} />
      </div>
      <div className={styles.lead}>
        {checking && designer.panel}
        <Dock table={table} playback={playback}>
          {!designer.board && moves.panel}
        </Dock>
        {!checking && designer.panel}
      </div>
      <GamePanel table={table} playback={playback}>
        {actions}
      </GamePanel>
      <div className={styles.side}>
        <Scores {...{ view, scenario, w, seats, ended, checking }} armies={facts.settings.largestArmy.enabled} />
        <GameLog turns={turns} w={w} />
        <Supplies view={view} w={w} />
        <OwnRules table={table} />
      </div>
    </div>
  );
}
