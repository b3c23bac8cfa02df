import { Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Layout, Region } from '../../../scenario-schema/format/layout.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { regionTotals } from '../../../scenario-schema/read/region-totals.ts';
import { RegionSwatch } from '../../_board/drawings.tsx';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Button } from '../../_ui/Button.tsx';
import { Checkbox } from '../../_ui/Checkbox.tsx';
import { Panel } from '../../_ui/Panel.tsx';
import { Select } from '../../_ui/Select.tsx';
import { ConstraintFields } from '../balance/ConstraintFields.tsx';
import { useEditing } from '../editing.ts';
import { removeRegion, setNumbering, setRegionFaceDown } from '../edits/regions.ts';
import form from '../fields/Form.module.css';
import { WordingField } from '../fields/WordingField.tsx';
import { type RegionProps, RegionSheets } from './RegionSheets.tsx';

const NUMBERINGS = ['random', 'spiral', 'order', 'pile'] as const;

export function RegionPanel({ id, region }: RegionProps): ReactNode {
  const t = useTranslations('editor.tables');
  const { scenario, layout, layoutIndex, edit } = useEditing();
  const terms = useTerms(scenario);
  const path = `/layouts/${layoutIndex}/regions/${id}`;
  const { hexes, terrainsNeeded, numbersNeeded } = regionTotals(scenario, layout, id);
  const change = (alter: (region: Region, scenario: Scenario, layout: Layout) => void): void =>
    edit((file, board) => board.regions?.[id] && alter(board.regions[id], file, board));

  const title = (
    <span className={form.titled}>
      <RegionSwatch region={id} scenario={scenario} faceDown={region.faceDown} />
      {terms.region(id)}
    </span>
  );
  const actions = (
    <>
      <span className="field-help">{t('hexes', { count: hexes })}</span>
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
      <div className={form.stack} data-path={path}>
        {hexes === 0 && <p className="field-help">{t('emptyRegion')}</p>}
        <div className={form.pair}>
          <WordingField
            label={t('columns.title')}
            value={region.title}
            placeholder={terms.region(id)}
            onChange={(text) => change((own) => Object.assign(own, { title: text }))}
          />
          <div data-path={`${path}/numbering`}>
            <Select
              label={t('numbering')}
              value={region.numbering ?? 'random'}
              options={NUMBERINGS.map((value) => ({ value, label: t(`numberings.${value}`) }))}
              onChange={(value) => change((own) => setNumbering(own, value))}
            />
          </div>
        </div>
        <Checkbox
          label={t('faceDown')}
          checked={region.faceDown ?? false}
          onChange={(on) => change((own, file, board) => setRegionFaceDown(file, board, own, on))}
        />
        {hexes > 0 && terrainsNeeded + numbersNeeded === 0 && <p className="field-help">{t('nothingDealt')}</p>}
        <RegionSheets {...{ id, region }} />
        <details className={form.fold}>
          <summary>{t('constraints')}</summary>
          <ConstraintFields region={id} />
        </details>
      </div>
    </Panel>
  );
}
