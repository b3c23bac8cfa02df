import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { Hand } from '../../../scenario-schema/format/basics.ts';
import { GOODS, type Good } from '../../../scenario-schema/format/names.ts';
import { Button } from '../../_ui/Button.tsx';
import { Dialog } from '../../_ui/Dialog.tsx';
import type { Option } from './aiming.ts';
import { type CardPick, sizeOf } from './buttons.ts';
import { Counters } from './Counters.tsx';
import styles from './Dialogs.module.css';
import { useHandling } from './handling.ts';
import { MoveButton } from './MoveButton.tsx';
import { Refusal } from './Refusal.tsx';
import { ownHand } from './situation.ts';

interface CardPickerProps {
  readonly pick: CardPick;
  readonly passes: readonly Option[];
}

/** It opens by itself, and can be put aside for a look at the board. */
export function CardPicker({ pick: { count, limits, movesFor }, passes }: CardPickerProps): ReactNode {
  const t = useTranslations('moves.pick');
  const { situation, words, play } = useHandling();
  const [open, setOpen] = useState(true);
  const [chosen, setChosen] = useState<Hand>({});
  const size = sizeOf(chosen);
  const { kind = 'choose', shown } = situation.view.decision ?? {};
  const note = (good: Good): string =>
    shown ? t('theirs', { count: limits[good] ?? 0 }) : t('yours', { count: ownHand(situation)[good] ?? 0 });
  const actions = (
    <>
      <p role="status" className={styles.progress}>
        {t('progress', { size, count })}
      </p>
      {passes.map((option) => (
        <MoveButton key={option.move.type} option={option} />
      ))}
      <Button variant="primary" disabled={size !== count} onClick={() => play(movesFor(chosen))}>
        {t('confirm', { kind })}
      </Button>
    </>
  );
  return (
    <>
      <Button variant="primary" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('open')}
      </Button>
      <Dialog open={open} title={words.question({})} onClose={() => setOpen(false)} actions={actions}>
        <Counters
          legend={t('how')}
          goods={GOODS.filter((good) => limits[good])}
          chosen={chosen}
          canAdd={(good) => size < count && (chosen[good] ?? 0) < (limits[good] ?? 0)}
          note={note}
          onChange={setChosen}
        />
        <Refusal />
      </Dialog>
    </>
  );
}
