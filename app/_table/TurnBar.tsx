import { EyeOff, Undo2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Die, EventDie, SeatMark } from '../_board/drawings.tsx';
import { Button } from '../_ui/Button.tsx';
import type { TableHandle } from './controls.ts';
import { rollOfTurn } from './history.ts';
import { peopleAt } from './seating.ts';
import styles from './Table.module.css';

const DIE_SIZE = 32;

export function TurnBar({ table }: { readonly table: TableHandle }): ReactNode {
  const t = useTranslations('table');
  const { view, w, turns, seats, viewer, actor, manner, canUndo, stalled, checking, send } = table;
  const { turn, turnNumber, phase, outcome } = view;
  const roll = rollOfTurn(turns);
  const people = peopleAt(seats).length;
  const status =
    outcome || stalled ? 'over' : turnNumber === 0 ? 'founding' : (phase ?? (checking ? 'checking' : 'turn'));
  return (
    <div className={styles.turnBar}>
      <p>
        {status !== 'over' && <SeatMark seat={turn} />}
        {t(`status.${status}`, { turn: turnNumber, seat: w.terms.seat(turn) })}
      </p>
      {roll && (
        <span
          role="img"
          aria-label={t('status.dice', { first: roll.dice[0], second: roll.dice[1], event: roll.event ?? 'none' })}
          className={styles.dice}
        >
          <Die value={roll.dice[0]} size={DIE_SIZE} red />
          <Die value={roll.dice[1]} size={DIE_SIZE} />
          {roll.event && <EventDie face={roll.event} size={DIE_SIZE} />}
        </span>
      )}
      {people > 1 && typeof viewer === 'number' && actor === null && (
        <Button size="small" icon={EyeOff} iconOnly onClick={() => send('putDown')}>
          {t('cover.putDown')}
        </Button>
      )}
      {(people > 0 || manner.designing) && (
        <Button size="small" icon={Undo2} iconOnly disabled={!canUndo} onClick={() => send('undo')}>
          {t('controls.undo')}
        </Button>
      )}
    </div>
  );
}
