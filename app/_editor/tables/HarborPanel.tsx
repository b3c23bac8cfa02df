import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { harborPoolOf, type Layout } from '../../../scenario-schema/format/layout.ts';
import { HARBORS } from '../../../scenario-schema/format/names.ts';
import { sumOf } from '../../../scenario-schema/read/region-totals.ts';
import { HarborIcon } from '../../_board/drawings.tsx';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Panel } from '../../_ui/Panel.tsx';
import { useEditing } from '../editing.ts';
import { randomHarborsOf, setLayoutPart } from '../edits/placements.ts';
import { addCount, setCount } from '../edits/records.ts';
import styles from '../fields/Form.module.css';
import { CountTable, Total } from './CountTable.tsx';

/** A layout without a table of its own shows the standard mix, and gets a table with the first change. */
function tableOf(layout: Layout): NonNullable<Layout['harborTable']> {
  if (layout.harborTable) return layout.harborTable;
  const table = {};
  for (const harbor of harborPoolOf(layout)) addCount(table, harbor, 1);
  return table;
}

export function HarborPanel(): ReactNode {
  const t = useTranslations('editor.tables');
  const terms = useTerms();
  const { layout, edit } = useEditing();
  const table = tableOf(layout);
  const needed = randomHarborsOf(layout);
  if (needed === 0 && !layout.harborTable) {
    return (
      <Panel title={t('harbors')}>
        <p className={styles.help}>{t('noRandomHarbors')}</p>
      </Panel>
    );
  }
  return (
    <Panel title={t('harbors')} actions={<Total of="harbors" listed={sumOf(Object.values(table))} needed={needed} />}>
      <CountTable
        rows={HARBORS.map((key) => ({
          key,
          label: terms.harbor(key),
          picture: <HarborIcon harbor={key} />,
          count: table[key] ?? 0,
        }))}
        onChange={(harbor, count) =>
          edit((_, board) => setCount(setLayoutPart(board, 'harborTable', tableOf(board)) ?? {}, harbor, count))
        }
      />
    </Panel>
  );
}
