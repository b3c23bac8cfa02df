import { type ReactNode, useCallback, useState } from 'react';
import type { ChangeFault } from '../../../engine/designing/change-fault.ts';
import type { Change } from '../../../scenario-schema/format/change.ts';
import { placesOf } from '../../_board/targets.ts';
import type { Controls, TableHandle } from '../controls.ts';
import { AnswersTab } from './AnswersTab.tsx';
import { BoardTab, type Spot } from './BoardTab.tsx';
import { BenchContext } from './bench.ts';
import { FIRST_BRUSH, strokeAt, targetsOfBrush } from './brush.ts';
import { CardsTab } from './CardsTab.tsx';
import { DesignerPanel, DesignerSwitch, type Tab } from './DesignerPanel.tsx';
import { PiecesTab } from './PiecesTab.tsx';
import { TurnTab } from './TurnTab.tsx';
import { useInquiry } from './use-inquiry.tsx';
import { useReply } from './use-reply.ts';

/** The designer's tools. While it takes the board, moves cannot be pointed at. */
export function useDesigner(table: TableHandle): Controls {
  const { ask, send, view, manner, checking } = table;
  const [tab, setTab] = useState<Tab>(checking ? 'pieces' : 'turn');
  const [pickedSeat, pickSeat] = useState(0);
  const [brush, setBrush] = useState(FIRST_BRUSH);
  const [spot, setSpot] = useState<Spot>({ kind: 'hex' });
  const [refused, setRefused] = useState<{ readonly fault: ChangeFault; readonly at: number; readonly tab: Tab }>();
  const seat = Math.min(pickedSeat, view.seats.length - 1);
  // Another view is another position, to be asked about again.
  const askSurvey = useCallback(() => ask('survey', spot.place), [ask, view, spot.place]);
  const survey = useReply(manner.designing ? askSurvey : undefined);
  const inquiry = useInquiry(table, seat, pickSeat, manner.designing && tab === 'answers');
  // The switch keeps its place, and so the focus, when the tools come and go.
  const framed = (tools: ReactNode): ReactNode => (
    <>
      <DesignerSwitch table={table} />
      {tools}
    </>
  );
  if (!survey || survey.view.seats.length !== view.seats.length) return { panel: framed(null) };

  async function change(asked: Change): Promise<void> {
    const fault = await send('changeByHand', asked);
    setRefused(fault ? { fault, at: table.at, tab } : undefined);
  }

  const boards: Partial<Record<Tab, () => Controls['board']>> = {
    pieces: () => ({
      targets: targetsOfBrush(brush, view.board),
      quietTargets: brush.tool !== 'eraser',
      onPick: (place) => change(strokeAt(place, brush, seat, view.board)),
    }),
    board: () => ({
      targets: placesOf(view.board, [spot.kind]),
      quietTargets: true,
      selected: spot.place ? [spot.place] : [],
      onPick: (place) => setSpot({ ...spot, place }),
    }),
  };
  const isOpen = survey.open === 'all';
  const fault = refused?.at === table.at && refused.tab === tab ? refused.fault : undefined;
  return {
    board: tab === 'answers' ? inquiry.board : isOpen ? boards[tab]?.() : undefined,
    panel: framed(
      <BenchContext value={{ table, survey, seat, pickSeat, change }}>
        <DesignerPanel tab={tab} onTab={setTab} fault={fault}>
          {tab === 'pieces' && isOpen && <PiecesTab brush={brush} onBrush={setBrush} />}
          {tab === 'board' && isOpen && <BoardTab spot={spot} onSpot={setSpot} />}
          {tab === 'cards' && isOpen && <CardsTab />}
          {tab === 'turn' && <TurnTab />}
          {tab === 'answers' && <AnswersTab inquiry={inquiry} />}
        </DesignerPanel>
      </BenchContext>,
    ),
  };
}
