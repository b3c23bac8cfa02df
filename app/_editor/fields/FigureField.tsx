import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { Figures } from '../../../engine/setup/figures.ts';
import { playerCountsOf } from '../../../scenario-schema/format/scenario.ts';
import { Checkbox } from '../../_ui/Checkbox.tsx';
import { NumberField } from '../../_ui/NumberField.tsx';
import { useEditing } from '../editing.ts';
import { byPlayerCount, readsOnlyPlayers } from '../edits/settings.ts';
import styles from './Form.module.css';
import { FormulaField } from './FormulaField.tsx';
import { figuresFor } from './use-figures.ts';

interface FigureFieldProps {
  readonly label: string;
  readonly help?: string;
  readonly hideLabel?: boolean;
  /** As the file has it: a number, or an expression. */
  readonly value: number | string;
  /** Finds what it comes to at one table. */
  readonly resolve: (figures: Figures) => unknown;
  readonly min: number;
  readonly max: number;
  /** Offers a figure for each player count even while there is only one. */
  readonly splittable?: boolean;
  readonly onChange: (value: number | string) => void;
}

/** A number in the file. An expression of the player count shows as a plain figure for each count. */
export function FigureField({
  value,
  resolve,
  splittable,
  onChange,
  min,
  max,
  ...labeling
}: FigureFieldProps): ReactNode {
  const t = useTranslations('editor.fields');
  const { scenario } = useEditing();
  // The fields must not merge or turn into a formula under the fingers of someone who is typing in them.
  const [mode, setMode] = useState<'split' | 'formula'>();
  const counts = playerCountsOf(scenario);
  const values = new Map<number, number>(
    typeof value === 'number'
      ? counts.map((players) => [players, value])
      : figuresFor(scenario).map((figures) => [figures.players, Number(resolve(figures))]),
  );

  if (mode === 'formula' || (typeof value === 'string' && (values.size === 0 || !readsOnlyPlayers(value)))) {
    const retype = (typed: string): void =>
      onChange(/^\d+$/.test(typed) && +typed >= min && +typed <= max ? +typed : typed);
    return (
      <FormulaField
        {...labeling}
        value={String(value)}
        onChange={retype}
        onFocus={() => setMode('formula')}
        onBlur={() => setMode(undefined)}
      />
    );
  }

  const isSplit = counts.length > 1 && (mode === 'split' || typeof value === 'string');
  const last = values.get(counts[counts.length - 1]) ?? min;
  function split(on: boolean): void {
    setMode(on ? 'split' : undefined);
    if (!on) onChange(last);
  }
  function setFor(players: number, figure: number): void {
    setMode('split');
    onChange(byPlayerCount(new Map(values).set(players, figure)));
  }

  return (
    <div className={styles.figure}>
      {isSplit ? (
        <fieldset className={styles.group}>
          <legend className={labeling.hideLabel ? 'visually-hidden' : undefined}>{labeling.label}</legend>
          <div className={styles.row}>
            {counts.map((players) => (
              <NumberField
                key={players}
                label={t('withPlayers', { players })}
                {...{ min, max, value: values.get(players) }}
                onChange={(figure) => setFor(players, figure)}
              />
            ))}
          </div>
        </fieldset>
      ) : (
        <NumberField {...labeling} {...{ min, max, value: last, onChange }} />
      )}
      {counts.length > 1 && (splittable || isSplit) && (
        <Checkbox label={t('split')} checked={isSplit} onChange={split} />
      )}
    </div>
  );
}
