import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Checkbox } from '../../_ui/Checkbox.tsx';
import { NumberField } from '../../_ui/NumberField.tsx';
import { byPlayerCount } from '../edits/settings.ts';
import styles from './Form.module.css';

export interface FigureLabeling {
  readonly label: string;
  readonly help?: string;
  readonly hideLabel?: boolean;
  readonly min: number;
  readonly max: number;
  /** Offers a figure for each player count even while they agree. */
  readonly splittable?: boolean;
}

interface PlayerFiguresProps extends FigureLabeling {
  /** By player count. */
  readonly values: ReadonlyMap<number, number>;
  readonly onChange: (value: number | string) => void;
}

/** One field, or one for each player count where they differ. */
export function PlayerFigures({ values, splittable, onChange, min, max, ...labeling }: PlayerFiguresProps): ReactNode {
  const t = useTranslations('editor.fields');
  // The fields must not merge under the fingers of someone who is typing in them.
  const [heldApart, setHeldApart] = useState(false);
  const isSplit = values.size > 1 && (heldApart || new Set(values.values()).size > 1);
  const last = [...values.values()].at(-1) ?? min;

  function split(on: boolean): void {
    setHeldApart(on);
    if (!on) onChange(last);
  }
  function setFor(players: number, figure: number): void {
    setHeldApart(true);
    onChange(byPlayerCount(new Map(values).set(players, figure)));
  }

  return (
    <div className={styles.figure}>
      {isSplit ? (
        <fieldset className={styles.group}>
          <legend className={labeling.hideLabel ? 'visually-hidden' : undefined}>{labeling.label}</legend>
          <div className={styles.row}>
            {[...values].map(([players, value]) => (
              <NumberField
                key={players}
                label={t('withPlayers', { players })}
                {...{ min, max, value }}
                onChange={(figure) => setFor(players, figure)}
              />
            ))}
          </div>
        </fieldset>
      ) : (
        <NumberField {...labeling} {...{ min, max, value: last, onChange }} />
      )}
      {values.size > 1 && (splittable || isSplit) && <Checkbox label={t('split')} checked={isSplit} onChange={split} />}
    </div>
  );
}
