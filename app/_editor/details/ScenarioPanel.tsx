import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { LIMITS } from '../../../scenario-schema/format/limits.ts';
import { EXPANSIONS } from '../../../scenario-schema/format/names.ts';
import { playerCountsOf } from '../../../scenario-schema/format/scenario.ts';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Field } from '../../_ui/Field.tsx';
import { Panel } from '../../_ui/Panel.tsx';
import { Select } from '../../_ui/Select.tsx';
import { useEditing } from '../editing.ts';
import { withWording } from '../edits/records.ts';
import { setExpansion, setScenarioPart } from '../edits/settings.ts';
import { ChoiceList } from '../fields/ChoiceList.tsx';
import styles from '../fields/Form.module.css';
import { LayoutSelect } from '../fields/LayoutSelect.tsx';

const USES = ['unused', 'required', 'optional'] as const;
const PLAYER_COUNTS = Array.from({ length: LIMITS.maxPlayers + 1 }, (_, count) => count).slice(LIMITS.minPlayers);

export function ScenarioPanel(): ReactNode {
  const t = useTranslations('editor.details');
  const locale = useLocale();
  const terms = useTerms();
  const { scenario, layout, edit } = useEditing();
  const reword = (part: 'title' | 'summary', typed: string): void =>
    edit((file) => setScenarioPart(file, part, withWording(file[part], locale, typed)));
  const seated = playerCountsOf(scenario);
  const isFixed = (count: number): boolean =>
    layout.players.includes(count) ? layout.players.length === 1 : seated.includes(count);
  return (
    <Panel title={t('scenario')}>
      <div className={styles.stack}>
        <Field
          label={t('scenarioTitle')}
          value={terms.text(scenario.title)}
          onChange={(typed) => reword('title', typed)}
        />
        <Field
          label={t('summary')}
          multiline
          value={terms.text(scenario.summary)}
          onChange={(typed) => reword('summary', typed)}
        />
        <div className={styles.pair}>
          {EXPANSIONS.map((expansion) => (
            <Select
              key={expansion}
              label={terms.expansion(expansion)}
              value={scenario.expansions?.[expansion] ?? 'unused'}
              options={USES.map((value) => ({ value, label: t(`uses.${value}`) }))}
              onChange={(use) => edit((file) => setExpansion(file, expansion, use))}
            />
          ))}
          <LayoutSelect />
        </div>
        <ChoiceList
          label={t('players')}
          options={PLAYER_COUNTS.map((value) => ({ value, label: String(value), disabled: isFixed(value) }))}
          chosen={layout.players}
          onChange={(players) => edit((_, board) => Object.assign(board, { players }))}
        />
      </div>
    </Panel>
  );
}
