import { ChartSpline } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { seatColor } from '../../../engine/picture/seats.ts';
import { LEAST_FOR_A_MEAN } from '../../../engine/playtest/findings.ts';
import type { Mean, Share } from '../../../engine/playtest/report-types.ts';
import { sweepOf } from '../../../engine/playtest/sweep.ts';
import { SeatMark } from '../../_board/SeatMark.tsx';
import { Chart, ChartGrid } from '../charts/Chart.tsx';
import { Figures } from '../charts/Figures.tsx';
import { Lines, type Spot } from '../charts/Lines.tsx';
import type { Experiment } from '../run/experiment.ts';
import styles from './Results.module.css';
import type { Reading } from './reading.ts';
import { Sentences, Summary } from './Summary.tsx';
import { useNumbers } from './use-numbers.ts';

/** Beyond this many values, their figures would run into each other. */
const MOST_FIGURES = 9;

interface Axis {
  readonly axis: string;
  readonly labels: readonly string[];
}

interface CurveProps extends Axis {
  readonly measure: 'turns' | 'unfinished' | 'leadChanges';
  readonly values: readonly (Mean | Share)[];
  readonly text: (value: number) => string;
  readonly least?: number;
}

function Curve({ measure, values, text, least, axis, labels }: CurveProps): ReactNode {
  const t = useTranslations('lab');
  const title = t(`sweep.${measure}`);
  const spots = values.map((each): Spot | undefined => {
    const value = 'mean' in each ? each.mean : each.share;
    const figure = values.length > MOST_FIGURES ? '' : text(value);
    const interval = ('share' in each || each.of >= LEAST_FOR_A_MEAN) && { low: each.low, high: each.high };
    return each.of > 0 ? { value, text: figure, ...interval } : undefined;
  });
  return (
    <Chart title={title}>
      <Lines {...{ axis, labels, least }} lines={[{ key: measure, spots }]} tickText={text} />
      <Figures
        caption={title}
        heads={[axis, title, t('charts.heads.interval')]}
        rows={() =>
          spots.map((spot, index) => [
            labels[index],
            spot ? text(spot.value) : '–',
            spot?.low === undefined || spot.high === undefined
              ? '–'
              : t('charts.range', { from: text(spot.low), to: text(spot.high) }),
          ])
        }
      />
    </Chart>
  );
}

function SeatCurves({ wins, axis, labels }: Axis & { readonly wins: readonly (readonly Share[])[] }): ReactNode {
  const t = useTranslations('lab.charts');
  const n = useNumbers();
  const seats = [...wins[0].keys()];
  const even = 1 / seats.length;
  const lines = seats.map((seat) => ({
    key: seat,
    mark: <SeatMark seat={seat} size="1.1rem" />,
    color: seatColor(seat),
    spots: wins.map((shares) => (shares[seat].of > 0 ? { value: shares[seat].share } : undefined)),
  }));
  return (
    <Chart title={t('wins.sweptTitle')}>
      <Lines
        {...{ axis, labels, lines }}
        tickText={n.percent}
        reference={{ value: even, label: t('wins.even', { share: n.percent(even) }) }}
      />
      <p aria-hidden className={styles.seats}>
        {seats.map((seat) => (
          <span key={seat}>
            <SeatMark seat={seat} size="1.1rem" /> {t('seat', { number: seat + 1 })}
          </span>
        ))}
      </p>
      <Figures
        caption={t('wins.sweptTitle')}
        heads={[axis, ...seats.map((seat) => t('seat', { number: seat + 1 }))]}
        rows={() =>
          wins.map((shares, index) => [
            labels[index],
            ...shares.map((each) => (each.of > 0 ? `${n.finePercent(each.share)} (${n.interval(each)})` : '–')),
          ])
        }
      />
    </Chart>
  );
}

interface SweepProps {
  readonly experiment: Extract<Experiment, { mode: 'sweep' }>;
  readonly readings: readonly Reading[];
}

export function Sweep({ experiment: { field, values }, readings }: SweepProps): ReactNode {
  const t = useTranslations('lab.sweep');
  const n = useNumbers();
  const [first] = readings;
  const reports = readings.map(({ report }) => report);
  const sweep = sweepOf(field.key, values, reports);
  const { rows } = sweep;
  const axis = { axis: field.label, labels: readings.map(({ name }) => name) };
  const title = t('title', { option: field.label });
  return (
    <>
      <Summary icon={ChartSpline} title={title} lead={t('lead', { games: first.report.games })} reading={first}>
        <Sentences label={title} texts={first.words.sweep(sweep, first.job.scenario)} />
      </Summary>
      <ChartGrid>
        <Curve {...axis} measure="turns" values={rows.map((row) => row.turns)} text={n.whole} least={5} />
        <Curve {...axis} measure="unfinished" values={rows.map((row) => row.unfinished)} text={n.percent} least={0.1} />
        <SeatCurves {...axis} wins={rows.map((row) => row.winShares)} />
        <Curve {...axis} measure="leadChanges" values={rows.map((row) => row.leadChanges)} text={n.tenths} least={1} />
      </ChartGrid>
    </>
  );
}
