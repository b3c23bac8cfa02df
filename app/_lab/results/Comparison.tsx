import { GitCompareArrows } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { compareReports, type Difference, isMean } from '../../../engine/playtest/compare.ts';
import { Chart, ChartGrid } from '../charts/Chart.tsx';
import { FigureTable } from '../charts/Figures.tsx';
import type { Reading } from './reading.ts';
import { Sentences, Summary } from './Summary.tsx';
import { useNumbers } from './use-numbers.ts';
import { WinsChart } from './WinsChart.tsx';

export function Comparison({ earlier, now }: { readonly earlier: Reading; readonly now: Reading }): ReactNode {
  const t = useTranslations('lab.comparison');
  const n = useNumbers();
  const format = useFormatter();
  const comparison = compareReports(earlier.report, now.report);

  function rowOf(change: Difference): ReactNode[] {
    const [figure, scale] = isMean(change) ? [n.tenths, 1] : [n.finePercent, 100];
    const by = format.number(scale * change.difference, {
      signDisplay: 'exceptZero',
      minimumFractionDigits: 1,
      maximumFractionDigits: 1,
    });
    const shown = change.clear ? <strong>{t('clear', { by })}</strong> : by;
    return [now.words.measure(change), figure(change.before), figure(change.after), shown];
  }

  return (
    <>
      <Summary icon={GitCompareArrows} title={t('title')} lead={t('lead', { earlier: earlier.name })} reading={now}>
        <Sentences label={t('title')} texts={now.words.comparison(comparison, earlier.words)} />
      </Summary>
      <ChartGrid>
        <WinsChart reading={now} earlier={earlier} />
        {comparison.differences.length > 0 && (
          <Chart title={t('table')} lead={t('tableLead')}>
            <FigureTable
              caption={t('table')}
              heads={[t('measure'), t('first'), t('second'), t('change')]}
              rows={comparison.differences.map(rowOf)}
            />
          </Chart>
        )}
      </ChartGrid>
    </>
  );
}
