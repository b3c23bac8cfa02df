import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { EXPANSIONS, type Expansion } from '../../../scenario-schema/format/names.ts';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Panel } from '../../_ui/Panel.tsx';
import { Select } from '../../_ui/Select.tsx';
import { useEditing } from '../editing.ts';
import { setRefusal } from '../edits/details.ts';
import { type ExpansionUse, setExpansion } from '../edits/settings.ts';
import styles from '../fields/Form.module.css';
import { WordingField } from '../fields/WordingField.tsx';

const USES = ['unused', 'required', 'optional'] as const;

export function ExpansionsPanel(): ReactNode {
  const t = useTranslations('editor.details');
  const terms = useTerms();
  const { scenario, edit } = useEditing();
  const { expansions = {}, refuses = {} } = scenario;
  const setUse = (expansion: Expansion, use: ExpansionUse): void =>
    edit((file) => {
      setExpansion(file, expansion, use);
      if (use !== 'unused') setRefusal(file, expansion, undefined);
    });
  return (
    <Panel title={t('expansions')}>
      <div className={styles.pair} data-path="/expansions">
        {EXPANSIONS.map((expansion) => (
          <div key={expansion} className={styles.stack} data-path={`/expansions/${expansion}`}>
            <Select
              label={terms.expansion(expansion)}
              value={expansions[expansion] ?? 'unused'}
              options={USES.map((value) => ({ value, label: t(`uses.${value}`) }))}
              onChange={(use) => setUse(expansion, use)}
            />
            {(!expansions[expansion] || refuses[expansion]) && (
              <WordingField
                label={t('refusal', { expansion: terms.expansion(expansion) })}
                help={t('refusalHelp')}
                data-path={`/refuses/${expansion}`}
                value={refuses[expansion]}
                onChange={(reason) => edit((file) => setRefusal(file, expansion, reason))}
              />
            )}
          </div>
        ))}
      </div>
    </Panel>
  );
}
