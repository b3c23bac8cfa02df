import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo } from 'react';
import type { GameView } from '../../engine/game/view-types.ts';
import { wordLog } from '../../engine/rulebook/narration/log.ts';
import { voiceOf } from '../../engine/rulebook/voice.ts';
import { Wording } from '../../engine/rulebook/wording.ts';
import { Board } from '../_board/Board.tsx';
import { Die, EventDie, SeatMark } from '../_board/drawings.tsx';
import { Enlargeable } from '../_reference/Enlargeable.tsx';
import { useCatalogs } from '../_reference/use-catalogs.ts';
import { Barbarians } from './Barbarians.tsx';
import type { TableHandle } from './controls.ts';
import { useDesigner } from './designer/use-designer.tsx';
import { Ending } from './Ending.tsx';
import { GameLog } from './GameLog.tsx';
import { highlightsOf, type Roll, rollOfTurn } from './history.ts';
import { useMoves } from './moves/use-moves.tsx';
import { Scores } from './Scores.tsx';
import { Supplies } from './Supplies.tsx';
import styles from './Table.module.css';

const DIE_SIZE = 34;
const MOST_ENTRIES_TOLD = 12;

function TurnBar({ view, w, roll }: { readonly view: GameView; readonly w: Wording; readonly roll?: Roll }): ReactNode {
  const t = useTranslations('table.status');
  const { turn, turnNumber, phase } = view;
  return (
    <div className={styles.turnBar}>
      <p>
        <SeatMark seat={turn} />
        {t(turnNumber === 0 ? 'founding' : (phase ?? 'turn'), { turn: turnNumber, seat: w.terms.seat(turn) })}
      </p>
      {roll && (
        <span
          role="img"
          aria-label={t('dice', { first: roll.dice[0], second: roll.dice[1], event: roll.event ?? 'none' })}
          className={styles.dice}
        >
          <Die value={roll.dice[0]} size={DIE_SIZE} red />
          <Die value={roll.dice[1]} size={DIE_SIZE} />
          {roll.event && <EventDie face={roll.event} size={DIE_SIZE} />}
        </span>
      )}
    </div>
  );
}

interface TableViewProps {
  readonly table: Omit<TableHandle, 'w'>;
  /** Tell a screen reader each step. It would be a flood while the game runs. */
  readonly narrate: boolean;
}

/** A game as one viewer sees it. It knows nothing of who makes the moves. */
export function TableView({ table, narrate }: TableViewProps): ReactNode {
  const t = useTranslations('table');
  const { scenario, facts, view, turns, entries, from, stalled } = table;
  const catalogs = useCatalogs();
  const w = useMemo(() => new Wording(voiceOf(catalogs, scenario), scenario, facts), [catalogs, scenario, facts]);
  const highlights = useMemo(() => highlightsOf(turns, view), [turns, view]);
  const moves = useMoves({ ...table, w });
  const designer = useDesigner({ ...table, w });
  const ended = stalled || view.outcome !== null;
  // The whole log comes again when the viewer changes; that is no step to tell.
  const retold = from === 0 && entries.length > MOST_ENTRIES_TOLD;
  const told = narrate && !ended && !retold ? wordLog(entries.slice(-MOST_ENTRIES_TOLD), w) : [];
  return (
    <div className={styles.table}>
      <div className={styles.stage}>
        <div aria-live="polite">{ended && <Ending view={view} w={w} ruleKeys={facts.ruleKeys} />}</div>
        {!ended && <TurnBar view={view} w={w} roll={rollOfTurn(turns)} />}
        <Barbarians view={view} />
        <Enlargeable>
          <Board
            view={view.board}
            scenario={scenario}
            label={t('board')}
            highlights={highlights}
            tradeRates={facts.settings.tradeRates}
            placeCounters={view.placeCounters}
            showLabels
            {...(designer.board ?? moves.board)}
          />
        </Enlargeable>
        <Supplies view={view} w={w} />
        <p aria-live="polite" className="visually-hidden">
          {told.map(({ text }) => text).join(' ')}
        </p>
      </div>
      <div className={styles.side}>
        {moves.panel}
        {designer.panel}
        <Scores view={view} scenario={scenario} w={w} ended={ended} armies={facts.settings.largestArmy.enabled} />
        <GameLog turns={turns} w={w} />
      </div>
    </div>
  );
}
