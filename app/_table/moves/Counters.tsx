import { Minus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Hand } from '../../../scenario-schema/format/basics.ts';
import type { Good } from '../../../scenario-schema/format/names.ts';
import { ResourceIcon } from '../../_board/drawings.tsx';
import { Button } from '../../_ui/Button.tsx';
import styles from './Dialogs.module.css';
import { useHandling } from './handling.ts';

interface CountersProps {
  readonly legend: string;
  readonly goods: readonly Good[];
  readonly chosen: Hand;
  readonly canAdd: (good: Good) => boolean;
  /** Under each card, such as how many there are. */
  readonly note: (good: Good) => string;
  readonly onChange: (chosen: Hand) => void;
}

/** A row of cards. Pressing one adds it, and the button below takes it back. */
export function Counters({ legend, goods, chosen, canAdd, note, onChange }: CountersProps): ReactNode {
  const t = useTranslations('moves.pick');
  const { terms } = useHandling().table.w;
  const change = (good: Good, by: number): void => {
    const counts = Object.entries({ ...chosen, [good]: (chosen[good] ?? 0) + by });
    onChange(Object.fromEntries(counts.filter(([, count]) => count > 0)));
  };
  return (
    <fieldset className={styles.goods}>
      <legend>{legend}</legend>
      {goods.map((good) => {
        const [name, count] = [terms.resource(good), chosen[good] ?? 0];
        return (
          <div key={good}>
            <button
              type="button"
              className={styles.card}
              aria-label={t('add', { name, count, note: note(good) })}
              aria-disabled={canAdd(good) ? undefined : true}
              data-chosen={count > 0 ? '' : undefined}
              onClick={() => canAdd(good) && change(good, 1)}
            >
              {count > 0 && <b>{count}</b>}
              <ResourceIcon resource={good} size="2rem" />
              {name}
              <small>{note(good)}</small>
            </button>
            <Button
              size="small"
              icon={Minus}
              iconOnly
              aria-disabled={count > 0 ? undefined : true}
              onClick={() => change(good, -1)}
            >
              {t('remove', { name })}
            </Button>
          </div>
        );
      })}
    </fieldset>
  );
}
