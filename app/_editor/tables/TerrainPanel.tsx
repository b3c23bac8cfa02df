import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { KEY } from '../../../scenario-schema/convert/table.ts';
import { RESOURCES } from '../../../scenario-schema/format/names.ts';
import { TerrainSwatch } from '../../_board/drawings.tsx';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Panel } from '../../_ui/Panel.tsx';
import { useEditing } from '../editing.ts';
import { overlayWithTerrain, removeTerrain, setTerrainRows, TRAITS, terrainRows } from '../edits/own-terrains.ts';
import form from '../fields/Form.module.css';
import { WordingField } from '../fields/WordingField.tsx';
import { Sheet } from './sheet/Sheet.tsx';
import type { SheetColumn } from './sheet/sheet.ts';
import styles from './Tables.module.css';
import { useColumns } from './use-columns.ts';
import { useHomeOverlay } from './use-home-overlay.tsx';

export function TerrainPanel(): ReactNode {
  const t = useTranslations('editor.tables');
  const [homeIn, homeMenu] = useHomeOverlay('terrains');
  const locale = useLocale();
  const columns = useColumns();
  const { scenario, edit } = useEditing();
  const terms = useTerms(scenario);
  const rows = terrainRows(scenario, locale);
  const answers = (['yes', 'no'] as const).map((id) => ({ id, names: [t(`terrain.${id}`)] }));
  const yields = [
    { id: 'nothing', names: [t('terrain.nothing')] },
    ...RESOURCES.map((id) => ({ id, names: [terms.resource(id)] })),
    { id: 'any', names: [t('terrain.any')] },
  ];
  return (
    <Panel title={t('parts.terrains')}>
      <div className={form.stack}>
        <p className="field-help">{t('terrain.help')}</p>
        {homeMenu && <div className={styles.adder}>{homeMenu}</div>}
        <Sheet
          title={t('terrains')}
          fullTitle={t('parts.terrains')}
          folds
          columns={[
            { ...columns.named('title'), type: 'text' },
            ...columns.looks,
            { ...columns.named('produces'), type: 'choice', choices: yields },
            { ...columns.named('numbers'), type: 'numbers' },
            ...TRAITS.map((trait): SheetColumn => ({ ...columns.named(trait), type: 'switch', choices: answers })),
            ...columns.unseen('title', rows),
          ]}
          rows={rows.map((cells) => {
            const key = String(cells[KEY]);
            const holder = overlayWithTerrain(scenario, key);
            return {
              key,
              label: terms.terrain(key),
              hideLabel: true,
              picture: <TerrainSwatch terrain={key} scenario={scenario} size={48} />,
              path: `/overlays/${holder && scenario.overlays?.indexOf(holder)}/terrains/${key}`,
              cells,
            };
          })}
          apply={(given, { scenario: file }) => setTerrainRows(file, given, locale, () => homeIn(file))}
          adding={{ label: t('terrain.add'), row: {} }}
          remove={removeTerrain}
          details={(id) => (
            <WordingField
              label={t('columns.title')}
              value={overlayWithTerrain(scenario, id)?.terrains?.[id].title}
              onChange={(title) =>
                edit((file) => Object.assign(overlayWithTerrain(file, id)?.terrains?.[id] ?? {}, { title }))
              }
            />
          )}
        />
        {rows.length > 0 && (
          <dl className={styles.legend}>
            {(['numbers', ...TRAITS] as const).map((trait) => (
              <div key={trait}>
                <dt>{t(`columns.${trait}`)}</dt>
                <dd>{t(`terrain.traits.${trait}`)}</dd>
              </div>
            ))}
          </dl>
        )}
      </div>
    </Panel>
  );
}
