/** The dialogs that list things with what each does, and a button for it. */

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ruleOfCard } from '../../../engine/rulebook/sections/cards.ts';
import type { Track } from '../../../scenario-schema/format/names.ts';
import { TrackIcon } from '../../_board/drawings.tsx';
import { Dialog } from '../../_ui/Dialog.tsx';
import type { Option } from './aiming.ts';
import styles from './Dialogs.module.css';
import { useHandling } from './handling.ts';
import { MoveButton } from './MoveButton.tsx';
import { Refusal } from './Refusal.tsx';
import { RuleLink } from './RefusalNotice.tsx';

interface EntryProps {
  readonly title: ReactNode;
  readonly option: Option;
  readonly onPlayed: () => void;
  readonly children: ReactNode;
}

function Entry({ title, option, onPlayed, children }: EntryProps): ReactNode {
  const { intent } = useHandling();
  return (
    <li>
      <div>
        <h3>{title}</h3>
        <p>{children}</p>
      </div>
      <MoveButton option={option} primary onPlayed={onPlayed} />
      {JSON.stringify(intent.refused?.move) === JSON.stringify(option.move) && <Refusal />}
    </li>
  );
}

export function CardsDialog({ cards, onClose }: { readonly cards: readonly Option[]; onClose(): void }): ReactNode {
  const t = useTranslations('moves');
  const { situation, table, cite } = useHandling();
  const held = situation.view.seats[situation.menu.seat].cards ?? [];
  return (
    <Dialog open title={t('cards.title')} onClose={onClose}>
      <ul className={styles.entries}>
        {cards.map((option) => {
          if (option.move.type !== 'playCard') return null;
          const { card } = option.move;
          const rule = cite([ruleOfCard(card)]);
          const count = held.filter((each) => each === card).length;
          return (
            <Entry
              key={card}
              title={t('cards.held', { card: table.w.terms.card(card), count })}
              option={option}
              onPlayed={onClose}
            >
              {rule?.text || <RuleLink rule={rule} />}
            </Entry>
          );
        })}
      </ul>
    </Dialog>
  );
}

const ABILITIES: Readonly<Record<Track, string>> = {
  science: 'aqueduct',
  trade: 'merchant-guild',
  politics: 'fortress',
};

interface ImprovementsProps {
  readonly improvements: readonly Option[];
  readonly onClose: () => void;
}

export function ImprovementsDialog({ improvements, onClose }: ImprovementsProps): ReactNode {
  const t = useTranslations('moves');
  const { situation, table, cite } = useHandling();
  const levels = situation.view.seats[situation.menu.seat].knightly?.improvements;
  return (
    <Dialog open title={t('improvements.title')} onClose={onClose}>
      <ul className={styles.entries}>
        {improvements.map((option) => {
          if (option.move.type !== 'improve') return null;
          const { track } = option.move;
          const ability = cite([ABILITIES[track]]);
          const title = (
            <>
              <TrackIcon track={track} />{' '}
              {t('improvements.level', { track: table.w.terms.track(track), level: levels?.[track] ?? 0 })}
            </>
          );
          return (
            <Entry key={track} title={title} option={option} onPlayed={onClose}>
              {ability && `${ability.title}: ${ability.text}`}
            </Entry>
          );
        })}
      </ul>
    </Dialog>
  );
}
