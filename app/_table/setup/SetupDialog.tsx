import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { canonicalJson } from '../../../scenario-schema/share/canonical-json.ts';
import { Button } from '../../_ui/Button.tsx';
import { Dialog } from '../../_ui/Dialog.tsx';
import { type Seat, seatsFor } from '../seating.ts';
import type { Sitting } from '../sitting.ts';
import type { Opening } from '../table.ts';
import { SeatFields } from './SeatFields.tsx';
import { freshSeed } from './SeedField.tsx';
import { TableFields } from './TableFields.tsx';

type TableSetup = Pick<Opening, 'players' | 'with' | 'options' | 'seed' | 'position'>;

interface SetupDialogProps {
  readonly sitting: Sitting;
  /** Absent while there is no game to go on with. */
  readonly onReseat?: (seats: readonly Seat[]) => void;
  readonly onStart: (table: TableSetup, seats: readonly Seat[]) => void;
  readonly onClose: () => void;
}

/** Who plays may change in the middle of a game. Everything else takes a new one. */
export function SetupDialog({ sitting, onReseat, onStart, onClose }: SetupDialogProps): ReactNode {
  const t = useTranslations('table.setup');
  const { opening, checking } = sitting;
  const { scenario } = opening;
  const first = { players: opening.players, with: opening.with, options: opening.options, seed: opening.seed };
  const [table, setTable] = useState<TableSetup>(first);
  const [typedSeats, setSeats] = useState(sitting.seats);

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
      <TableFields scenario={scenario} table={table} onChange={(part) => setTable({ ...table, ...part })}>
        <SeatFields seats={shownSeats} namesOnly={checking} onChange={setSeats} />
      </TableFields>
    </Dialog>
  );
}
