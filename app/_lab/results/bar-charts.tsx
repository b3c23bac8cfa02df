import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { sumOf } from '../../../scenario-schema/sum.ts';
import { ResourceIcon, TokenIcon } from '../../_board/drawings.tsx';
import { BarTable } from '../../_ui/BarTable.tsx';
import { Chart } from '../charts/Chart.tsx';
import { Figures } from '../charts/Figures.tsx';
import type { ReadingProps } from './reading.ts';
import { useNumbers } from './use-numbers.ts';

export function PointsChart({ reading: { report, words } }: ReadingProps): ReactNode {
  const t = useTranslations('lab.charts.points');
  const n = useNumbers();
  const rows = report.points
    .toSorted((a, b) => b.mean - a.mean)
    .map((points) => ({
      key: 'rule' in points ? points.rule : points.source,
      name: words.pointSource(points),
      bar: points.mean,
      figures: [n.tenths(points.mean), n.percent(points.winners.share)],
    }));
  return (
    <Chart title={t('title')} lead={t('lead', { points: n.tenths(sumOf(rows.map(({ bar }) => bar))) })}>
      <BarTable heads={[t('source'), t('mean'), t('winners')]} rows={rows} />
    </Chart>
  );
}

export function IncomeChart({ reading: { report, w } }: ReadingProps): ReactNode {
  const t = useTranslations('lab.charts');
  const n = useNumbers();
  const total = sumOf(report.income.map(({ perGame }) => perGame));
  const rows = report.income.map(({ good, perGame }) => ({
    key: good,
    icon: <ResourceIcon resource={good} />,
    name: w.terms.resource(good),
    bar: perGame,
    figures: [n.tenths(perGame), n.percent(total && perGame / total)],
  }));
  return (
    <Chart title={t('income.title')} lead={t('income.lead')}>
      <BarTable heads={[t('income.good'), t('income.cards'), t('heads.share')]} rows={rows} />
      <Figures
        caption={t('income.bySeat')}
        heads={[t('income.good'), ...report.wins.map((_, seat) => t('seat', { number: seat + 1 }))]}
        rows={() => report.income.map(({ good, bySeat }) => [w.terms.resource(good), ...bySeat.map(n.tenths)])}
      />
    </Chart>
  );
}

export function RulesChart({ reading: { report, w } }: ReadingProps): ReactNode {
  const t = useTranslations('lab.charts');
  const n = useNumbers();
  const rows = report.ruleUse
    .filter(({ inPlay }) => inPlay)
    .map(({ rule, games }) => ({
      key: rule,
      name: w.rule(rule),
      bar: games.share,
      figures: [games.count === 0 ? t('never') : n.percent(games.share)],
    }));
  return (
    rows.length > 0 && (
      <Chart title={t('rules.title')} lead={t('rules.lead')}>
        <BarTable heads={[t('rules.rule'), t('heads.games')]} rows={rows} most={1} />
      </Chart>
    )
  );
}

export function FacesChart({ reading: { report, w, words, job } }: ReadingProps): ReactNode {
  const t = useTranslations('lab.charts');
  const n = useNumbers();
  const faces = report.faces.filter(({ count, times }) => count > 0 || times > 0);
  const rows = faces.map(({ token, face, times, games }) => ({
    key: `${token}/${face}`,
    icon: <TokenIcon kind={token} face={face} scenario={job.scenario} />,
    name:
      faces.filter((other) => other.token === token).length > 1
        ? `${w.terms.token(token)}: ${words.face(token, face)}`
        : w.terms.token(token),
    bar: games.share,
    figures: [games.count === 0 ? t('never') : n.percent(games.share), n.tenths(times / report.games)],
  }));
  return (
    rows.length > 0 && (
      <Chart title={t('faces.title')} lead={t('faces.lead')}>
        <BarTable heads={[t('faces.face'), t('heads.games'), t('faces.times')]} rows={rows} most={1} />
      </Chart>
    )
  );
}
