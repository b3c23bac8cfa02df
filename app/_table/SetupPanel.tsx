import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { BotName } from '../../engine/bots/bots.ts';
import { EXPANSIONS, type Expansion } from '../../scenario-schema/format/names.ts';
import { playerCountsOf, type Scenario } from '../../scenario-schema/format/scenario.ts';
import { useTerms } from '../_i18n/use-terms.ts';
import { Checkbox } from '../_ui/Checkbox.tsx';
import { Panel } from '../_ui/Panel.tsx';
import { Select } from '../_ui/Select.tsx';
import { SeedField } from './SeedField.tsx';
import styles from './Table.module.css';

export interface Setup {
  readonly players: number;
  readonly with: readonly Expansion[];
  readonly seed: string;
  readonly bot: BotName;
}

interface SetupPanelProps {
  readonly setup: Setup;
  readonly scenario: Scenario;
  readonly onChange: (change: Partial<Setup>) => void;
}

/** Listed here, since the engine's own list would bring the bots into the page. */
const BOTS: Record<BotName, true> = { planner: true, random: true };

export function isBotName(name: string | null): name is BotName {
  return name !== null && Object.hasOwn(BOTS, name);
}

export function SetupPanel({ setup, scenario, onChange }: SetupPanelProps): ReactNode {
  const t = useTranslations('table.setup');
  const terms = useTerms();
  const isOptional = (expansion: Expansion): boolean => scenario.expansions?.[expansion] === 'optional';
  return (
    <Panel title={t('title')}>
      <div className={styles.setup}>
        <Select
          label={t('players')}
          value={setup.players}
          options={playerCountsOf(scenario).map((value) => ({ value, label: `${value}` }))}
          onChange={(players) => onChange({ players })}
        />
        <Select
          label={t('bots')}
          value={setup.bot}
          options={(Object.keys(BOTS) as BotName[]).map((value) => ({ value, label: t(`botNames.${value}`) }))}
          onChange={(bot) => onChange({ bot })}
        />
        <SeedField label={t('seed')} help={t('seedHelp')} seed={setup.seed} onChange={(seed) => onChange({ seed })} />
      </div>
      {EXPANSIONS.filter((expansion) => isOptional(expansion) || scenario.refuses?.[expansion]).map((expansion) => (
        <Checkbox
          key={expansion}
          label={t('with', { expansion: terms.expansion(expansion) })}
          help={terms.text(scenario.refuses?.[expansion]) || undefined}
          disabled={!isOptional(expansion)}
          checked={setup.with.includes(expansion)}
          onChange={(on) =>
            onChange({ with: on ? [...setup.with, expansion] : setup.with.filter((other) => other !== expansion) })
          }
        />
      ))}
    </Panel>
  );
}
