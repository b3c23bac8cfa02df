/** The settings that are tables. */

import { useTranslations } from 'next-intl';
import { type ReactNode, use } from 'react';
import { KEY } from '../../../scenario-schema/convert/table.ts';
import { CARDS, KNIGHTLY_PURCHASES, PIECES, PURCHASES, RESOURCES } from '../../../scenario-schema/format/names.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { expansionsOf } from '../../../scenario-schema/format/scenario.ts';
import { PieceIcon, ResourceIcon } from '../../_board/drawings.tsx';
import { useTerms } from '../../_i18n/use-terms.ts';
import { useEditing } from '../editing.ts';
import { KNIGHTS, setSetting, settingPath } from '../edits/settings.ts';
import form from '../fields/Form.module.css';
import { figureByPlayers } from '../fields/use-figures.ts';
import { Setting } from '../settings/Setting.tsx';
import { SettingsOwner, type SettingView, viewSetting } from '../settings/use-setting.ts';
import { cellTypeOf, type Figure, SettingSheet } from './SettingSheet.tsx';
import { Sheet } from './sheet/Sheet.tsx';
import { useColumns } from './use-columns.ts';

function inPlay<T extends string>(scenario: Scenario, pieces: readonly T[]): T[] {
  return pieces.filter((piece) => piece !== 'ship' || scenario.expansions?.seafarers);
}

function priceKey(purchase: string): string {
  return `${PURCHASES.some((each) => each === purchase) ? '' : 'citiesAndKnights.'}costs.${purchase}`;
}

export function CostSheet(): ReactNode {
  const t = useTranslations('editor.tables.supplies');
  const terms = useTerms();
  const columns = useColumns();
  const { scenario } = useEditing();
  const overlayIndex = use(SettingsOwner);
  const purchases = [...inPlay(scenario, PURCHASES), ...(scenario.expansions?.[KNIGHTS] ? KNIGHTLY_PURCHASES : [])];
  const rows = purchases.map((key) => ({ key, label: terms.piece(key) }));
  const view = (purchase: string, resource: string): SettingView<Figure> =>
    viewSetting(scenario, `${priceKey(purchase)}.${resource}`, overlayIndex);
  const byResource = <T,>(find: (resource: string) => T): Record<string, T> =>
    Object.fromEntries(RESOURCES.map((resource) => [resource, find(resource)]));
  return (
    <Sheet
      title={t('costs')}
      path={settingPath('costs', overlayIndex)}
      folds
      columns={[
        columns.key('purchase', rows),
        ...RESOURCES.map((id) => ({
          id,
          names: [terms.resource(id)],
          picture: <ResourceIcon resource={id} />,
          ...cellTypeOf(scenario, `costs.road.${id}`),
          blank: 0,
        })),
      ]}
      rows={rows.map(({ key, label }) => ({
        key,
        label,
        path: settingPath(priceKey(key), overlayIndex),
        cellPaths: byResource((resource) => view(key, resource).path),
        cells: { [KEY]: key, ...byResource((resource) => view(key, resource).value) },
        worked: (resource) => figureByPlayers(scenario, view(key, resource).resolve),
      }))}
      apply={(given, { scenario: file }) => {
        for (const row of given) {
          for (const resource of RESOURCES) {
            const { field, value } = view(String(row[KEY]), resource);
            if ((row[resource] ?? value) !== value) setSetting(file, field, row[resource], overlayIndex);
          }
        }
      }}
      details={(key) => (
        <div className={form.stack}>
          {RESOURCES.map((resource) => (
            <Setting key={resource} name={`${priceKey(key)}.${resource}`} label={terms.resource(resource)} splittable />
          ))}
        </div>
      )}
    />
  );
}

export function PieceSheet(): ReactNode {
  const terms = useTerms();
  const { scenario } = useEditing();
  const rows = inPlay(scenario, PIECES).map((key) => ({
    key,
    label: terms.piece(key),
    picture: <PieceIcon piece={key} seat={0} />,
  }));
  return <SettingSheet of="pieces" heading="piece" rows={rows} />;
}

export function BankSheet(): ReactNode {
  const terms = useTerms();
  const rows = RESOURCES.map((key) => ({ key, label: terms.resource(key), picture: <ResourceIcon resource={key} /> }));
  return <SettingSheet of="bank" heading="resource" rows={rows} />;
}

export function DeckSheet(): ReactNode {
  const t = useTranslations('editor.tables.supplies');
  const terms = useTerms();
  const { scenario } = useEditing();
  if (expansionsOf(scenario, 'required').includes(KNIGHTS)) return <p className="field-help">{t('noDeck')}</p>;
  return <SettingSheet of="deck" heading="card" rows={CARDS.map((key) => ({ key, label: terms.card(key) }))} />;
}
