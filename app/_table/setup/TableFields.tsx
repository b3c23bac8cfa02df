import { Shuffle } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { EXPANSIONS, type Expansion } from '../../../scenario-schema/format/names.ts';
import { playerCountsOf, type Scenario } from '../../../scenario-schema/format/scenario.ts';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Button } from '../../_ui/Button.tsx';
import { ExpansionCheckbox } from '../../_ui/ExpansionCheckbox.tsx';
import { Field } from '../../_ui/Field.tsx';
import { Select } from '../../_ui/Select.tsx';
import type { Opening } from '../table.ts';
import { OptionsFold } from './OptionsFold.tsx';
import { freshSeed } from './SeedField.tsx';
import styles from './Setup.module.css';

/** With the scenario, all that a deal depends on. */
export interface ChosenTable extends Pick<Opening, 'players' | 'with' | 'options'> {
  readonly seed: string;
}

interface TableFieldsProps {
  readonly scenario: Scenario;
  readonly table: Pick<Opening, keyof ChosenTable>;
  readonly onChange: (part: Partial<ChosenTable>) => void;
  /** Makes the seed that the button offers. */
  readonly newSeed?: () => string;
  /** Follows the number of players. */
  readonly children?: ReactNode;
}

const LONGEST_SEED = 100;

/** Players, expansions, seed and options. It needs the namespaces `table` and `reference`. */
export function TableFields({ scenario, table, onChange, newSeed = freshSeed, children }: TableFieldsProps): ReactNode {
  const t = useTranslations('table.setup');
  const terms = useTerms();
  const isOptional = (expansion: Expansion): boolean => scenario.expansions?.[expansion] === 'optional';
  return (
    <div className={styles.form}>
      <Select
        label={t('players')}
        className={styles.count}
        value={table.players}
        options={playerCountsOf(scenario).map((value) => ({ value, label: `${value}` }))}
        onChange={(players) => onChange({ players })}
      />
      {children}
      {EXPANSIONS.filter((expansion) => isOptional(expansion) || scenario.refuses?.[expansion]).map((expansion) => (
        <ExpansionCheckbox
          key={expansion}
          expansion={expansion}
          help={terms.text(scenario.refuses?.[expansion]) || undefined}
          disabled={!isOptional(expansion)}
          added={table.with}
          onChange={(added) => onChange({ with: added })}
        />
      ))}
      <div className={styles.seed}>
        <Field
          label={t('seed')}
          help={t('seedHelp')}
          value={`${table.seed}`}
          maxLength={LONGEST_SEED}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          onChange={(seed) => onChange({ seed })}
        />
        <Button icon={Shuffle} iconOnly onClick={() => onChange({ seed: newSeed() })}>
          {t('shuffle')}
        </Button>
      </div>
      <OptionsFold scenario={scenario} table={table} onChange={(options) => onChange({ options })} />
    </div>
  );
}
