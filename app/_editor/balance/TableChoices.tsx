import { Dices } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { expansionsOf } from '../../../scenario-schema/format/scenario.ts';
import { freshSeed, SeedField } from '../../_table/setup/SeedField.tsx';
import { Button } from '../../_ui/Button.tsx';
import { ExpansionCheckbox } from '../../_ui/ExpansionCheckbox.tsx';
import { Select } from '../../_ui/Select.tsx';
import { useEditing } from '../editing.ts';
import { randomHarborsOf } from '../edits/placements.ts';
import { LayoutSelect } from '../fields/LayoutSelect.tsx';
import styles from './BalanceTab.module.css';
import { isDealt } from './locks.ts';
import type { Balance } from './use-balance.ts';

/** Which board is measured, and for which table. */
export function TableChoices({ balance: { table, choose } }: { readonly balance: Balance }): ReactNode {
  const t = useTranslations('editor.balance');
  const { scenario, layout } = useEditing();
  const dealsSome = randomHarborsOf(layout) > 0 || Object.values(layout.hexes).some((hex) => isDealt(layout, hex));
  return (
    <div className={styles.choices}>
      {dealsSome && (
        <>
          <SeedField label={t('seed')} seed={table.seed} onChange={(seed) => choose({ seed })} />
          <Button icon={Dices} onClick={() => choose({ seed: freshSeed() })}>
            {t('newDeal')}
          </Button>
        </>
      )}
      <LayoutSelect />
      <Select
        label={t('players')}
        value={table.players}
        options={layout.players.toSorted().map((value) => ({ value, label: String(value) }))}
        onChange={(players) => choose({ players })}
      />
      {expansionsOf(scenario, 'optional').map((expansion) => (
        <ExpansionCheckbox
          key={expansion}
          expansion={expansion}
          className={styles.wide}
          added={table.with}
          onChange={(added) => choose({ with: added })}
        />
      ))}
    </div>
  );
}
