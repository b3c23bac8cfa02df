import { useTranslations } from 'next-intl';
import { type ReactNode, useId } from 'react';
import { SeatMark } from '../../_board/SeatMark.tsx';
import { useBench } from './bench.ts';
import styles from './Designer.module.css';

export interface Chip<Value> {
  readonly value: Value;
  readonly label: string;
  /** With `iconOnly`, the label is for screen readers and a tooltip. */
  readonly icon?: ReactNode;
}

interface ChipsProps<Value> {
  readonly label: string;
  readonly chips: readonly Chip<Value>[];
  readonly value: Value | undefined;
  readonly onChange: (value: Value) => void;
  readonly showLabel?: boolean;
  readonly iconOnly?: boolean;
}

/** One choice among a few, each a single tap away. */
export function Chips<Value extends string | number | null>(props: ChipsProps<Value>): ReactNode {
  const { label, chips, value, onChange, showLabel, iconOnly } = props;
  const name = useId();
  return (
    <fieldset className={styles.chips}>
      <legend className={showLabel ? undefined : 'visually-hidden'}>{label}</legend>
      {chips.map((chip) => (
        <label key={`${chip.value}`} title={iconOnly ? chip.label : undefined}>
          <input type="radio" name={name} checked={chip.value === value} onChange={() => onChange(chip.value)} />
          {chip.icon}
          <span className={iconOnly && chip.icon ? 'visually-hidden' : undefined}>{chip.label}</span>
        </label>
      ))}
    </fieldset>
  );
}

export function useSeatChips(): Chip<number>[] {
  const { view, w } = useBench().table;
  return view.seats.map((_, seat) => ({ value: seat, label: w.terms.seat(seat), icon: <SeatMark seat={seat} /> }));
}

/** Picks the seat that the tools work for. */
export function SeatChips(): ReactNode {
  const t = useTranslations('designer');
  const { seat, pickSeat } = useBench();
  return <Chips label={t('player')} chips={useSeatChips()} value={seat} onChange={pickSeat} />;
}
