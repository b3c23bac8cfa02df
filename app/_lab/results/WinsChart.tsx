import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { seatColor } from '../../../engine/picture/seats.ts';
import { SeatMark } from '../../_board/SeatMark.tsx';
import { Chart } from '../charts/Chart.tsx';
import { Columns } from '../charts/Columns.tsx';
import { Figures } from '../charts/Figures.tsx';
import type { Reading, ReadingProps } from './reading.ts';
import { useNumbers } from './use-numbers.ts';

/** With `earlier`, each seat has its bar beside the present one. */
export function WinsChart({ reading, earlier }: ReadingProps & { readonly earlier?: Reading }): ReactNode {
  const t = useTranslations('lab.charts');
  const n = useNumbers();
  const shown = earlier ? [earlier, reading] : [reading];
  const seats = [...reading.report.winShares.keys()];
  const even = 1 / seats.length;
  const columns = seats.map((seat) => ({
    key: seat,
    label: (
      <>
        <SeatMark seat={seat} />
        {seats.length > 5 ? seat + 1 : t('seat', { number: seat + 1 })}
      </>
    ),
    bars: shown.map((each) => {
      const { share, low, high, of } = each.report.winShares[seat];
      const fits = shown.length * seats.length <= 8;
      const figures = of > 0 && { low, high, text: fits ? n.percent(share) : undefined };
      return { value: share, color: seatColor(seat), hatched: each === earlier, ...figures };
    }),
  }));
  const title = t(earlier ? 'wins.comparedTitle' : 'wins.title');
  return (
    <Chart title={title} lead={earlier ? t('wins.comparedLead', { earlier: earlier.name }) : t('wins.lead')}>
      <Columns
        columns={columns}
        tickText={n.percent}
        reference={{ value: even, label: t('wins.even', { share: n.percent(even) }) }}
      />
      <Figures
        caption={title}
        heads={[t('heads.seat'), t('heads.wins'), t('heads.share'), t('heads.interval')]}
        rows={() =>
          seats.flatMap((seat) =>
            shown.map(({ name, report }) => {
              const wins = report.winShares[seat];
              const label = t('seat', { number: seat + 1 }) + (earlier ? ` · ${name}` : '');
              return [label, n.whole(wins.count), n.finePercent(wins.share), n.interval(wins)];
            }),
          )
        }
      />
    </Chart>
  );
}
