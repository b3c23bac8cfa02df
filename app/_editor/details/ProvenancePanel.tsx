import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Layout } from '../../../scenario-schema/format/layout.ts';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Panel } from '../../_ui/Panel.tsx';
import { Select } from '../../_ui/Select.tsx';
import { useEditing } from '../editing.ts';
import { setProvenance } from '../edits/details.ts';
import styles from '../fields/Form.module.css';
import { WordingField } from '../fields/WordingField.tsx';
import { LayoutsButton } from '../layouts/LayoutsButton.tsx';

const SOURCES = ['unstated', 'own-design', 'second-hand', 'published'] as const;

export function ProvenancePanel(): ReactNode {
  const t = useTranslations('editor.details');
  const terms = useTerms();
  const { scenario, edit } = useEditing();
  return (
    <Panel title={t('provenance')} actions={<LayoutsButton />}>
      <div className={styles.stack}>
        <p className="field-help">{t('provenanceHelp')}</p>
        {scenario.layouts.map(({ players: counts, provenance }, index) => {
          const players = terms.players(counts);
          const set = (next: Layout['provenance']): void => edit((file) => setProvenance(file.layouts[index], next));
          return (
            <div key={index} className={styles.stack} data-path={`/layouts/${index}/provenance`}>
              <Select
                label={t('source', { players })}
                value={provenance?.kind ?? 'unstated'}
                options={SOURCES.map((value) => ({ value, label: t(`sources.${value}`) }))}
                onChange={(kind) => set(kind === 'unstated' ? undefined : { ...provenance, kind })}
              />
              {provenance && (
                <WordingField
                  label={t('sourceNote', { players })}
                  multiline
                  value={provenance.note}
                  onChange={(note) => set({ ...provenance, note })}
                />
              )}
            </div>
          );
        })}
      </div>
    </Panel>
  );
}
