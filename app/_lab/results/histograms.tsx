import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Bar } from '../../../engine/playtest/report-types.ts';
import { sumOf } from '../../../scenario-schema/sum.ts';
import { Chart } from '../charts/Chart.tsx';
import { Columns } from '../charts/Columns.tsx';
import { Figures } from '../charts/Figures.tsx';
import type { ReadingProps } from './reading.ts';
import { useNumbers } from './use-numbers.ts';

const MOST_LABELS = 8;

interface HistogramProps {
  readonly title: string;
  readonly lead: string;
  readonly axis: string;
  readonly bars: readonly Bar[];
}

function Histogram({ title, lead, axis, bars }: HistogramProps): ReactNode {
  const t = useTranslations('lab.charts');
  const n = useNumbers();
  const total = sumOf(bars.map(({ games }) => games));
  const width = bars.length > 1 ? bars[1].from - bars[0].from : 1;
  const stride = [1, 2, 5].find((each) => bars.length <= each * MOST_LABELS) ?? 10;
  const columns = bars.map(({ from, to, games }) => ({
    key: from,
    label: from % (stride * width) === 0 || bars.length === 1 ? n.whole(from) : '',
    tip: `${n.range(from, to)}: ${n.percent(games / total)}`,
    bars: [{ value: games / total }],
  }));
  return (
    <Chart title={title} lead={lead}>
      <Columns packed columns={columns} tickText={n.percent} axis={axis} />
      <Figures
        caption={title}
        heads={[axis, t('heads.games'), t('heads.share')]}
        rows={() =>
          bars.map(({ from, to, games }) => [n.range(from, to), n.whole(games), n.finePercent(games / total)])
        }
      />
    </Chart>
  );
}

export function LengthChart({ reading }: ReadingProps): ReactNode {
  const t = useTranslations('lab.charts.length');
  const { median, histogram } = reading.report.length;
  return <Histogram title={t('title')} lead={t('lead', { median })} axis={t('axis')} bars={histogram} />;
}

export function LeadChart({ reading }: ReadingProps): ReactNode {
  const t = useTranslations('lab.charts.lead');
  const n = useNumbers();
  const { histogram, halfwayLeaderWins: halfway } = reading.report.lead;
  const lead = halfway.of > 0 ? t('lead', { share: n.percent(halfway.share) }) : t('noLeader');
  return <Histogram title={t('title')} lead={lead} axis={t('axis')} bars={histogram} />;
}
