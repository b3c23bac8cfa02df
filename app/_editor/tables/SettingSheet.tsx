import { useTranslations } from 'next-intl';
import { type ReactNode, use, useState } from 'react';
import { KEY, type WholeType } from '../../../scenario-schema/convert/table.ts';
import { playerCountsOf, type Scenario } from '../../../scenario-schema/format/scenario.ts';
import { sumOf } from '../../../scenario-schema/sum.ts';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Checkbox } from '../../_ui/Checkbox.tsx';
import { useEditing } from '../editing.ts';
import { byPlayerCount, isPlainFigure, KNIGHTS, setSetting, settingField, settingPath } from '../edits/settings.ts';
import { figureByPlayers } from '../fields/use-figures.ts';
import { Setting } from '../settings/Setting.tsx';
import { SettingsOwner, type SettingView, viewSetting } from '../settings/use-setting.ts';
import { Sheet } from './sheet/Sheet.tsx';
import type { SheetColumn } from './sheet/sheet.ts';
import { type GivenRow, type Heading, useColumns } from './use-columns.ts';

export type Figure = number | string;

/** What the cells of a setting take. */
export function cellTypeOf({ overlays = [] }: Scenario, key: string): WholeType {
  const { min, max } = settingField(key);
  return { type: 'whole', min, max, options: overlays.flatMap(({ options = {} }) => Object.keys(options)) };
}

/** A number for each player count, if that is all that the setting says. Otherwise its expression, for each. */
function figuresIn(scenario: Scenario, { value, resolve }: SettingView<Figure>): Map<number, Figure> {
  const isPlain = typeof value === 'string' && isPlainFigure(value) && !value.includes(KNIGHTS);
  const worked = isPlain ? figureByPlayers(scenario, resolve) : undefined;
  return new Map(playerCountsOf(scenario).map((players) => [players, worked?.get(players) ?? value]));
}

interface SettingSheetProps {
  readonly of: 'pieces' | 'bank' | 'deck';
  readonly heading: Heading;
  readonly rows: readonly GivenRow[];
}

/** A group of settings, one to a row. Where they depend on the number of players, each number has a column. */
export function SettingSheet({ of, heading, rows }: SettingSheetProps): ReactNode {
  const t = useTranslations('editor');
  const terms = useTerms();
  const columns = useColumns();
  const { scenario, edit } = useEditing();
  const overlayIndex = use(SettingsOwner);
  // The columns must not merge under the fingers of someone who is typing in them.
  const [heldApart, setHeldApart] = useState(false);
  const counts = playerCountsOf(scenario);
  const most = counts[counts.length - 1];
  const lines = rows.map((row) => {
    const view = viewSetting<Figure>(scenario, `${of}.${row.key}`, overlayIndex);
    return { ...row, view, figures: figuresIn(scenario, view) };
  });
  const differs = lines.some(({ figures }) => new Set(figures.values()).size > 1);
  const isSplit = counts.length > 1 && (heldApart || differs);
  const cellType = cellTypeOf(scenario, lines[0].view.field.key);
  const isPlain = lines.every(({ figures }) => typeof figures.get(most) === 'number');
  const totals = counts.map((players) => sumOf(lines.map(({ figures }) => Number(figures.get(players)))));

  function split(on: boolean): void {
    setHeldApart(on);
    if (on) return;
    edit((file) => {
      for (const { view, figures } of lines) {
        if (new Set(figures.values()).size > 1) setSetting(file, view.field, figures.get(most), overlayIndex);
      }
    });
  }
  return (
    <Sheet
      title={t(`tables.supplies.${of}`)}
      path={settingPath(of, overlayIndex)}
      columns={[
        columns.key(heading, rows),
        { ...columns.named('count'), ...cellType, required: true, hidden: isSplit },
        ...counts.map(
          (players): SheetColumn => ({
            id: `for${players}`,
            names: [terms.players([players]), `${players} jugadores`, `${players}인`],
            ...cellType,
            required: true,
            hidden: !isSplit,
          }),
        ),
      ]}
      rows={lines.map(({ view, figures, ...row }) => ({
        ...row,
        path: view.path,
        cells: {
          [KEY]: row.key,
          ...(isSplit
            ? Object.fromEntries([...figures].map(([players, figure]) => [`for${players}`, figure]))
            : { count: figures.get(most) }),
        },
        worked: () => figureByPlayers(scenario, view.resolve),
      }))}
      apply={(given, { scenario: file }) => {
        if (isSplit) setHeldApart(true);
        for (const { key, view, figures } of lines) {
          const row = given.find((each) => each[KEY] === key) ?? {};
          const wanted = (players: number): Figure =>
            (row[`for${players}`] ?? row.count ?? figures.get(players)) as Figure;
          if (counts.every((players) => wanted(players) === figures.get(players))) continue;
          const value = byPlayerCount(new Map(counts.map((players) => [players, wanted(players)])));
          setSetting(file, view.field, value, overlayIndex);
        }
      }}
      details={
        isPlain ? undefined : (key) => <Setting name={`${of}.${key}`} label={t('tables.columns.count')} splittable />
      }
    >
      {counts.length > 1 && <Checkbox label={t('fields.split')} checked={isSplit} onChange={split} />}
      {isPlain && of !== 'pieces' && (
        <p role="status" className="field-help">
          {t(new Set(totals).size > 1 ? 'tables.supplies.cardRange' : 'tables.supplies.cards', {
            from: Math.min(...totals),
            to: Math.max(...totals),
          })}
        </p>
      )}
    </Sheet>
  );
}
