import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { looksOf } from '../../../engine/picture/looks.ts';
import { type Layout, numberCountsOf, type Region } from '../../../scenario-schema/format/layout.ts';
import { NUMBERS } from '../../../scenario-schema/format/names.ts';
import { terrainsOf } from '../../../scenario-schema/format/terrains.ts';
import { regionOf, regionTotals } from '../../../scenario-schema/read/region-totals.ts';
import { NumberToken, TerrainSwatch } from '../../_board/drawings.tsx';
import { useTerms } from '../../_i18n/use-terms.ts';
import { useEditing } from '../editing.ts';
import { fitRegion } from '../edits/region-tables.ts';
import { isLaidInOrder, setNumberCount, setTerrainCount } from '../edits/regions.ts';
import { NumberOrder } from './NumberOrder.tsx';
import { PoolSheet } from './PoolSheet.tsx';
import styles from './Tables.module.css';
import { FitButton, Total } from './Total.tsx';
import { namesOf } from './use-columns.ts';

export interface RegionProps {
  readonly id: string;
  readonly region: Region;
}

/** A region's terrains and numbers, each with its total against the board. */
export function RegionSheets({ id, region }: RegionProps): ReactNode {
  const t = useTranslations('editor.tables');
  const { scenario, layout, layoutIndex, edit } = useEditing();
  const terms = useTerms(scenario);
  const path = `/layouts/${layoutIndex}/regions/${id}`;
  const totals = regionTotals(scenario, layout, id);
  const own = (board: Layout): Region => regionOf(board, id) ?? {};
  const looks = looksOf(scenario).terrains;
  const terrains = new Set([
    ...terrainsOf(scenario.overlays).map((each) => each.id),
    ...Object.keys(region.terrains ?? {}),
  ]);
  const numberTitles = { title: t('numbers'), fullTitle: t('numbersOf', { region: terms.region(id) }) };
  const numberTotal = <Total of="numbers" listed={totals.numbersListed} needed={totals.numbersNeeded} />;
  return (
    <>
      <div className={styles.sheets}>
        <PoolSheet
          title={t('terrains')}
          fullTitle={t('terrainsOf', { region: terms.region(id) })}
          path={`${path}/terrains`}
          heading="terrain"
          rows={[...terrains].map((key) => ({
            key,
            label: terms.terrain(key),
            names: [terms.terrain(key), ...namesOf(looks.get(key)?.title)],
            picture: <TerrainSwatch terrain={key} scenario={scenario} size={28} />,
          }))}
          counts={region.terrains ?? {}}
          setCount={(board, terrain, count) => setTerrainCount(own(board), terrain, count)}
        >
          <Total of="terrains" listed={totals.terrainsListed} needed={totals.terrainsNeeded} />
        </PoolSheet>
        {isLaidInOrder(region) ? (
          <NumberOrder
            {...numberTitles}
            path={`${path}/order`}
            order={region.order ?? []}
            setOrder={(board, order) => Object.assign(own(board), { order, numbers: undefined })}
          >
            {numberTotal}
          </NumberOrder>
        ) : (
          <PoolSheet
            {...numberTitles}
            path={`${path}/numbers`}
            heading="number"
            rows={NUMBERS.map((number) => ({
              key: String(number),
              label: t('number', { number }),
              names: [String(number), t('number', { number })],
              hideLabel: true,
              picture: <NumberToken number={number} size={30} />,
            }))}
            counts={Object.fromEntries(numberCountsOf(region))}
            setCount={(board, number, count) => setNumberCount(own(board), Number(number), count)}
          >
            {numberTotal}
          </PoolSheet>
        )}
      </div>
      <div>
        <FitButton
          tables={2}
          fits={totals.terrainsListed === totals.terrainsNeeded && totals.numbersListed === totals.numbersNeeded}
          onFit={() => edit((file, board) => fitRegion(file, board, id))}
        />
      </div>
    </>
  );
}
