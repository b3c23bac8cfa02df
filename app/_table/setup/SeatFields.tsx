import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { SeatMark } from '../../_board/SeatMark.tsx';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Field } from '../../_ui/Field.tsx';
import { Select } from '../../_ui/Select.tsx';
import { PLAYERS, type Seat } from '../seating.ts';
import styles from './Setup.module.css';

const LONGEST_NAME = 20;

interface SeatFieldsProps {
  readonly seats: readonly Seat[];
  readonly namesOnly: boolean;
  readonly onChange: (seats: readonly Seat[]) => void;
}

export function SeatFields({ seats, namesOnly, onChange }: SeatFieldsProps): ReactNode {
  const t = useTranslations('table.setup');
  const terms = useTerms();
  return (
    <ol className={styles.seats}>
      {seats.map((seat, index) => {
        const color = terms.seat(index);
        const change = (part: Partial<Seat>): void => onChange(seats.with(index, { ...seat, ...part }));
        return (
          <li key={index}>
            <SeatMark seat={index} />
            <Field
              hideLabel
              label={t('name', { color })}
              placeholder={t('namePlaceholder', { color })}
              value={seat.name ?? ''}
              maxLength={LONGEST_NAME}
              autoComplete="off"
              onChange={(name) => change({ name })}
            />
            {!namesOnly && (
              <Select
                hideLabel
                label={t('player', { color })}
                value={seat.player}
                options={PLAYERS.map((value) => ({ value, label: t(`playerNames.${value}`) }))}
                onChange={(player) => change({ player })}
              />
            )}
          </li>
        );
      })}
    </ol>
  );
}
