import { Scale, Trash2 } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { type Layout, numberCountsOf, type Region } from '../../../scenario-schema/format/layout.ts';
import { LIMITS } from '../../../scenario-schema/format/limits.ts';
import { NUMBERS } from '../../../scenario-schema/format/names.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { terrainsOf } from '../../../scenario-schema/format/terrains.ts';
import { regionTotals } from '../../../scenario-schema/read/region-totals.ts';
import { NumberToken, RegionSwatch, TerrainSwatch } from '../../_board/drawings.tsx';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Button } from '../../_ui/Button.tsx';
import { Checkbox } from '../../_ui/Checkbox.tsx';
import { Field } from '../../_ui/Field.tsx';
import { Panel } from '../../_ui/Panel.tsx';
import { Select } from '../../_ui/Select.tsx';
import { useEditing } from '../editing.ts';
import { withWording } from '../edits/records.ts';
import { fitRegion } from '../edits/region-tables.ts';
import {
  isLaidInOrder,
  parseOrder,
  removeRegion,
  setNumberCount,
  setNumbering,
  setRegionFaceDown,
  setTerrainCount,
} from '../edits/regions.ts';
import styles from '../fields/Form.module.css';
import { CountTable, Total } from './CountTable.tsx';

const NUMBERINGS = ['random', 'spiral', 'order', 'pile'] as const;

interface OrderFieldProps {
  readonly order: readonly number[];
  readonly onChange: (order: number[]) => void;
}

function OrderField({ order, onChange }: OrderFieldProps): ReactNode {
  const t = useTranslations('editor.tables');
  const [typed, setTyped] = useState<string>();
  function type(text: string): void {
    setTyped(text);
    const numbers = parseOrder(text);
    if (numbers && numbers.length <= LIMITS.hexes) onChange(numbers);
  }
  return (
    <Field
      label={t('order')}
      multiline
      help={t('orderHelp')}
      error={typed === undefined || parseOrder(typed) ? undefined : t('orderFault')}
      value={typed ?? order.join(', ')}
      onChange={type}
      onBlur={() => setTyped(undefined)}
    />
  );
}

export function RegionPanel({ id, region }: { readonly id: string; readonly region: Region }): ReactNode {
  const t = useTranslations('editor.tables');
  const locale = useLocale();
  const { scenario, layout, edit } = useEditing();
  const terms = useTerms(scenario);
  const totals = regionTotals(scenario, layout, id);
  const fits = totals.terrainsListed === totals.terrainsNeeded && totals.numbersListed === totals.numbersNeeded;
  const numbers = numberCountsOf(region);
  const numbering = region.numbering ?? 'random';
  const terrains = new Set([
    ...terrainsOf(scenario.overlays).map((each) => each.id),
    ...Object.keys(region.terrains ?? {}),
  ]);
  const change = (alter: (region: Region, scenario: Scenario, layout: Layout) => void): void =>
    edit((file, board) => board.regions?.[id] && alter(board.regions[id], file, board));

  const title = (
    <span className={styles.titled}>
      <RegionSwatch region={id} scenario={scenario} faceDown={region.faceDown} />
      {terms.region(id)}
    </span>
  );
  const actions = (
    <>
      <span className={styles.help}>{t('hexes', { count: totals.hexes })}</span>
      <Button
        variant="quiet"
        icon={Trash2}
        iconOnly
        onClick={() => edit((file, board) => removeRegion(file, board, id))}
      >
        {t('removeRegion', { region: terms.region(id) })}
      </Button>
    </>
  );
  return (
    <Panel title={title} actions={actions}>
      <div className={styles.stack}>
        {totals.hexes === 0 && <p className={styles.help}>{t('emptyRegion')}</p>}
        <div className={styles.pair}>
          <Field
            label={t('regionTitle')}
            value={terms.text(region.title)}
            placeholder={terms.region(id)}
            onChange={(typed) => change((own) => Object.assign(own, { title: withWording(own.title, locale, typed) }))}
          />
          <Select
            label={t('numbering')}
            value={numbering}
            options={NUMBERINGS.map((value) => ({ value, label: t(`numberings.${value}`) }))}
            onChange={(value) => change((own) => setNumbering(own, value))}
          />
        </div>
        <Checkbox
          label={t('faceDown')}
          checked={region.faceDown ?? false}
          onChange={(on) => change((own, file, board) => setRegionFaceDown(file, board, own, on))}
        />
        <div>
          <div className={styles.heading}>
            <h3>{t('terrains')}</h3>
            <Total of="terrains" listed={totals.terrainsListed} needed={totals.terrainsNeeded} />
          </div>
          <CountTable
            rows={[...terrains].map((key) => ({
              key,
              label: terms.terrain(key),
              picture: <TerrainSwatch terrain={key} scenario={scenario} />,
              count: region.terrains?.[key] ?? 0,
            }))}
            onChange={(terrain, count) => change((own) => setTerrainCount(own, terrain, count))}
          />
        </div>
        <div>
          <div className={styles.heading}>
            <h3>{t('numbers')}</h3>
            <Total of="numbers" listed={totals.numbersListed} needed={totals.numbersNeeded} />
          </div>
          {isLaidInOrder(region) ? (
            <OrderField
              order={region.order ?? []}
              onChange={(order) => change((own) => Object.assign(own, { order, numbers: undefined }))}
            />
          ) : (
            <CountTable
              rows={NUMBERS.map((key) => ({
                key,
                label: t('number', { number: key }),
                caption: '',
                picture: <NumberToken number={key} size={34} />,
                count: numbers.get(key) ?? 0,
              }))}
              onChange={(number, count) => change((own) => setNumberCount(own, number, count))}
            />
          )}
        </div>
        {!fits && (
          <Button icon={Scale} onClick={() => edit((file, board) => fitRegion(file, board, id))}>
            {t('fit')}
          </Button>
        )}
      </div>
    </Panel>
  );
}
