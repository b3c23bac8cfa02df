import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { fixtureOf } from '../../../scenario-schema/events/schedule.ts';
import type { Pack, PackRound, PackTable } from '../../../scenario-schema/format/pack.ts';
import { TableFields } from '../../_table/setup/TableFields.tsx';
import { Checkbox } from '../../_ui/Checkbox.tsx';
import { ConfirmDialog } from '../../_ui/ConfirmDialog.tsx';
import { Select } from '../../_ui/Select.tsx';
import styles from '../Events.module.css';
import { useEventWords } from '../use-event-words.ts';
import { eventSeed, fitted, tidied } from './edits.ts';

interface TableDialogProps {
  readonly pack: Pack;
  readonly at: number;
  readonly index: number;
  readonly onChange: (round: PackRound) => void;
  readonly onClose: () => void;
}

export function TableDialog({ pack, at, index, onChange, onClose }: TableDialogProps): ReactNode {
  const t = useTranslations('events');
  const words = useEventWords(pack);
  const round = pack.rounds[at];
  const [table, setTable] = useState(() => {
    const stated = round.tables[index];
    return fixtureOf(round, fitted(stated, pack.scenarios[stated.scenario ?? round.scenario]));
  });
  const [toAll, setToAll] = useState(false);
  const stated: PackTable = { ...table, with: [...table.with], seed: table.seed.trim() || undefined };

  function apply(): void {
    const tables = round.tables.map((other, each) => {
      if (each === index) return tidied(stated, round);
      if (!toAll) return other;
      return tidied(
        fitted({ ...stated, players: other.players, seed: other.seed }, pack.scenarios[table.scenario]),
        round,
      );
    });
    onChange({ ...round, tables });
    onClose();
  }

  return (
    <ConfirmDialog
      open
      title={`${words.round(at)} · ${words.tables([index])}`}
      variant="primary"
      confirm={t('rounds.apply')}
      onConfirm={apply}
      onClose={onClose}
    >
      <div className={styles.stack}>
        <Select
          label={t('columns.scenario')}
          value={table.scenario}
          options={Object.keys(pack.scenarios).map((value) => ({ value, label: words.scenario(value) }))}
          onChange={(scenario) => setTable(fixtureOf(round, fitted({ ...stated, scenario }, pack.scenarios[scenario])))}
        />
        <TableFields
          key={table.scenario}
          scenario={pack.scenarios[table.scenario]}
          table={{ ...table, with: [...table.with] }}
          newSeed={eventSeed}
          onChange={(part) => setTable({ ...table, ...part })}
        />
        {round.tables.length > 1 && <Checkbox label={t('rounds.toAll')} checked={toAll} onChange={setToAll} />}
      </div>
    </ConfirmDialog>
  );
}
