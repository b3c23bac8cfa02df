import { Shuffle } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { EXPANSIONS, type Expansion } from '../../../scenario-schema/format/names.ts';
import { playerCountsOf } from '../../../scenario-schema/format/scenario.ts';
import { canonicalJson } from '../../../scenario-schema/share/canonical-json.ts';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Button } from '../../_ui/Button.tsx';
import { Checkbox } from '../../_ui/Checkbox.tsx';
import { Dialog } from '../../_ui/Dialog.tsx';
import { Field } from '../../_ui/Field.tsx';
import { Select } from '../../_ui/Select.tsx';
import { freshSeed } from '../SeedField.tsx';
import { type Seat, seatsFor } from '../seating.ts';
import type { Sitting } from '../sitting.ts';
import type { Opening } from '../table.ts';
import { OptionsFold } from './OptionsFold.tsx';
import { SeatFields } from './SeatFields.tsx';
import styles from './Setup.module.css';

type TableSetup = Pick<Opening, 'players' | 'with' | 'options' | 'seed' | 'position'>;

interface SetupDialogProps {
  readonly sitting: Sitting;
  /** Absent while there is no game to go on with. */
  readonly onReseat?: (seats: readonly Seat[]) => void;
  readonly onStart: (table: TableSetup, seats: readonly Seat[]) => void;
  readonly onClose: () => void;
}

const LONGEST_SEED = 100;

/** Who plays may change in the middle of a game. Everything else takes a new one. */
export function SetupDialog({ sitting, onReseat, onStart, onClose }: SetupDialogProps): ReactNode {
  const t = useTranslations('table.setup');
  const terms = useTerms();
  const { opening, checking } = sitting;
  const { scenario } = opening;
  const first = { players: opening.players, with: opening.with, options: opening.options, seed: opening.seed };
  const [table, setTable] = useState<TableSetup>(first);
  const [typedSeats, setSeats] = useState(sitting.seats);
  const change = (part: Partial<TableSetup>): void => setTable({ ...table, ...part });
  const isOptional = (expansion: Expansion): boolean => scenario.expansions?.[expansion] === 'optional';

  const shownSeats = seatsFor(table.players, typedSeats);
  const seats = shownSeats.map(({ player, name }) => ({ player, name: name?.trim() || undefined }));
  const sameGame = onReseat !== undefined && canonicalJson(table) === canonicalJson(first);

  function start(): void {
    const seed = typeof table.seed === 'string' ? table.seed.trim() || freshSeed() : table.seed;
    onStart({ ...table, seed, position: checking ? {} : undefined }, seats);
    onClose();
  }

  function goOn(): void {
    onReseat?.(seats);
    onClose();
  }

  const actions = (
    <>
      <Button variant={sameGame ? 'secondary' : 'primary'} onClick={start}>
        {t('start')}
      </Button>
      {sameGame && (
        <Button variant="primary" onClick={goOn}>
          {t('goOn')}
        </Button>
      )}
    </>
  );
  return (
    <Dialog open title={t('title')} onClose={onClose} actions={actions}>
      <div className={styles.form}>
        <Select
          label={t('players')}
          className={styles.count}
          value={table.players}
          options={playerCountsOf(scenario).map((value) => ({ value, label: `${value}` }))}
          onChange={(players) => change({ players })}
        />
        <SeatFields seats={shownSeats} namesOnly={checking} onChange={setSeats} />
        {EXPANSIONS.filter((expansion) => isOptional(expansion) || scenario.refuses?.[expansion]).map((expansion) => (
          <Checkbox
            key={expansion}
            label={t('with', { expansion: terms.expansion(expansion) })}
            help={terms.text(scenario.refuses?.[expansion]) || undefined}
            disabled={!isOptional(expansion)}
            checked={table.with.includes(expansion)}
            onChange={(on) =>
              change({ with: on ? [...table.with, expansion] : table.with.filter((other) => other !== expansion) })
            }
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
            onChange={(seed) => change({ seed })}
          />
          <Button icon={Shuffle} iconOnly onClick={() => change({ seed: freshSeed() })}>
            {t('shuffle')}
          </Button>
        </div>
        <OptionsFold scenario={scenario} table={table} onChange={(options) => change({ options })} />
      </div>
    </Dialog>
  );
}
