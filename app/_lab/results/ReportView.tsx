import { type ReactNode, useRef, useState } from 'react';
import { ChartGrid } from '../charts/Chart.tsx';
import { BoardHeat, type HeatChoice } from './BoardHeat.tsx';
import { FacesChart, IncomeChart, PointsChart, RulesChart } from './bar-charts.tsx';
import { LeadChart, LengthChart } from './histograms.tsx';
import { OddGames } from './OddGames.tsx';
import type { ReadingProps } from './reading.ts';
import { Verdict } from './Verdict.tsx';
import { WinsChart } from './WinsChart.tsx';

/** All that one job's games came to. A chart with nothing to draw is left out. */
export function ReportView({ reading }: ReadingProps): ReactNode {
  const [heat, setHeat] = useState<HeatChoice>({ map: 'starts' });
  const board = useRef<HTMLDivElement>(null);
  const { finished, winShares } = reading.report;
  const hasWinners = winShares[0].of > 0;

  function showArea(area: readonly string[]): void {
    setHeat({ map: 'unused', area });
    board.current?.focus({ preventScroll: true });
    board.current?.scrollIntoView({ block: 'center' });
  }

  return (
    <>
      <Verdict reading={reading} onShowArea={showArea} />
      <ChartGrid>
        {hasWinners && <WinsChart reading={reading} />}
        {finished > 0 && <LengthChart reading={reading} />}
        {hasWinners && <PointsChart reading={reading} />}
        {hasWinners && <LeadChart reading={reading} />}
      </ChartGrid>
      <BoardHeat ref={board} reading={reading} choice={heat} onChoose={setHeat} />
      <ChartGrid>
        <IncomeChart reading={reading} />
        <RulesChart reading={reading} />
      </ChartGrid>
      <FacesChart reading={reading} />
      <OddGames reading={reading} />
    </>
  );
}
