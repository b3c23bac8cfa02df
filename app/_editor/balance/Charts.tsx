import { useFormatter, useTranslations } from 'next-intl';
import { memo, type ReactNode } from 'react';
import type { Share } from '../../../engine/analysis/balance/shares.ts';
import { bestCorners, productName } from '../../../engine/analysis/balance/verdict.ts';
import type { Resource } from '../../../scenario-schema/format/names.ts';
import { labelHexes } from '../../../scenario-schema/geometry/labels.ts';
import { hexesAt } from '../../../scenario-schema/geometry/neighbors.ts';
import { RegionSwatch, ResourceIcon, SeatMark, TerrainSwatch } from '../../_board/drawings.tsx';
import { useTerms } from '../../_i18n/use-terms.ts';
import { type BarRow, BarTable } from '../../_ui/BarTable.tsx';
import { Panel } from '../../_ui/Panel.tsx';
import { useEditing } from '../editing.ts';
import styles from './BalanceTab.module.css';
import type { Measured } from './balance.worker.ts';
import { useBalanceWords } from './use-words.ts';

const BEST_CORNERS = 5;

export const Charts = memo(({ measured: { report, view } }: { readonly measured: Measured }): ReactNode => {
  const t = useTranslations('editor.balance.charts');
  const words = useBalanceWords();
  const format = useFormatter();
  const { scenario } = useEditing();
  const terms = useTerms(scenario);
  const labels = labelHexes(Object.keys(view.hexes));
  const figure = (value: number): string => format.number(value, { maximumFractionDigits: 1 });
  const shareRow = (key: string, { hexes, pips, fairShare }: Share): Omit<BarRow, 'name'> => ({
    key,
    bar: pips,
    tick: fairShare,
    figures: [hexes, pips, fairShare].map(figure),
  });
  const shareHeads = [t('hexes'), t('pips'), t('fairShare')];
  const resources = Object.entries(report.resources).map(([product, share]) => ({
    ...shareRow(product, share),
    name: productName(product, words, terms),
    icon: product === 'any' ? <TerrainSwatch terrain="gold" /> : <ResourceIcon resource={product as Resource} />,
  }));
  const regions = Object.entries(report.regions).map(([region, share]) => ({
    ...shareRow(region, share),
    name: terms.region(region),
    icon: <RegionSwatch region={region} scenario={scenario} />,
  }));
  const seats = report.draft.seats.map(({ score, meanScore, pips }, seat) => ({
    key: String(seat),
    name: words('seat', { seat: seat + 1 }),
    icon: <SeatMark seat={seat} />,
    bar: score,
    tick: meanScore,
    figures: [pips, score, meanScore].map(figure),
  }));
  const corners = bestCorners(report, BEST_CORNERS).map(([corner, pips]) => ({
    key: corner,
    name: t('between', { hexes: format.list(hexesAt(corner).flatMap((hex) => labels.get(hex) ?? [])) }),
    bar: pips,
    figures: [figure(pips), format.number(pips / 36, { minimumFractionDigits: 2, maximumFractionDigits: 2 })],
  }));
  const parts = Object.entries(report.parts).map(([name, { value, mean, percentile }]) => ({
    key: name,
    name: words(`parts.${name}`),
    bar: percentile ?? 0,
    figures: [
      figure(value),
      figure(mean),
      percentile === null ? t('same') : format.number(Math.floor(percentile) / 100, { style: 'percent' }),
    ],
  }));
  return (
    <div className={styles.charts}>
      <Panel title={t('shares')}>
        <p className="field-help">{t(resources.length > 0 ? 'sharesHelp' : 'nothingPays')}</p>
        {resources.length > 0 && <BarTable heads={[t('resource'), ...shareHeads]} rows={resources} />}
        {regions.length > 0 && <BarTable heads={[t('region'), ...shareHeads]} rows={regions} />}
      </Panel>
      <Panel title={t('draft')}>
        <p className="field-help">{t('draftHelp')}</p>
        <BarTable heads={[t('seat'), t('pips'), t('score'), t('usual')]} rows={seats} />
        {corners.length > 0 && <BarTable heads={[t('bestCorners'), t('pips'), t('cardsPerRoll')]} rows={corners} />}
      </Panel>
      <Panel title={t('parts')}>
        <p className="field-help">{t('partsHelp')}</p>
        <BarTable heads={[t('part'), t('here'), t('usual'), t('beats')]} rows={parts} most={100} />
        {report.index !== null && <p className="field-help">{words('index', { index: report.index })}</p>}
      </Panel>
    </div>
  );
});
