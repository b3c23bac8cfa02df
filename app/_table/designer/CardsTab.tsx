import { Plus, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import {
  type AnyCard,
  CARDS,
  GOODS,
  PROGRESS_DECKS,
  RESOURCES,
  TRACKS,
} from '../../../scenario-schema/format/names.ts';
import { Button } from '../../_ui/Button.tsx';
import { NumberField } from '../../_ui/NumberField.tsx';
import { Select } from '../../_ui/Select.tsx';
import { useBench } from './bench.ts';
import { SeatChips } from './Chips.tsx';
import styles from './Designer.module.css';
import { CounterFields, Tokens } from './Holdings.tsx';

const PROGRESS_CARDS = TRACKS.flatMap((track) => Object.keys(PROGRESS_DECKS[track]) as AnyCard[]);

function HeldCards(): ReactNode {
  const t = useTranslations('designer.cards');
  const { table, survey, seat, change } = useBench();
  const { terms } = table.w;
  const { cards = [], knightly } = survey.view.seats[seat];
  const kinds = knightly ? PROGRESS_CARDS : CARDS;
  const [wanted, setWanted] = useState<AnyCard>();
  const chosen = kinds.find((card) => card === wanted) ?? kinds[0];
  const held = [...cards, ...(knightly?.shownCards ?? [])];
  const countOf = (card: AnyCard): number => held.filter((each) => each === card).length;
  const add = (card: AnyCard, more: number): void => change({ type: 'cards', seat, card, count: countOf(card) + more });
  return (
    <>
      {held.length > 0 && (
        <ul className={styles.rows}>
          {[...new Set(held)].map((card) => (
            <li key={card}>
              <span>{t('held', { name: terms.card(card), count: countOf(card) })}</span>
              <Button size="small" icon={X} iconOnly onClick={() => add(card, -1)}>
                {t('take', { name: terms.card(card) })}
              </Button>
            </li>
          ))}
        </ul>
      )}
      <div className={styles.adder}>
        <Select
          label={t(knightly ? 'progress' : 'development')}
          value={chosen}
          options={kinds.map((value) => ({ value, label: terms.card(value) }))}
          onChange={setWanted}
        />
        <Button icon={Plus} onClick={() => add(chosen, 1)}>
          {t('give')}
        </Button>
      </div>
    </>
  );
}

/** All that one seat holds. */
export function CardsTab(): ReactNode {
  const t = useTranslations('designer.cards');
  const { table, survey, seat, change } = useBench();
  const { terms } = table.w;
  const { bank, seats } = survey.view;
  const { hand = {}, army, knightly, tokens } = seats[seat];
  return (
    <>
      <SeatChips />
      <div className={styles.fields}>
        {(knightly ? GOODS : RESOURCES).map((good) => (
          <NumberField
            key={good}
            label={terms.resource(good)}
            value={hand[good] ?? 0}
            min={0}
            max={(hand[good] ?? 0) + (bank[good] ?? 0)}
            onChange={(count) => change({ type: 'hand', seat, cards: { [good]: count } })}
          />
        ))}
        {knightly ? (
          <NumberField
            label={t('defenderPoints')}
            value={knightly.defenderPoints}
            min={0}
            max={100}
            onChange={(count) => change({ type: 'defenderPoints', seat, count })}
          />
        ) : (
          <NumberField
            label={t('army')}
            value={army}
            min={0}
            max={200}
            onChange={(count) => change({ type: 'army', seat, count })}
          />
        )}
        {knightly &&
          TRACKS.map((track) => (
            <NumberField
              key={track}
              label={t('level', { track: terms.track(track) })}
              value={knightly.improvements[track]}
              min={0}
              max={5}
              onChange={(level) => change({ type: 'improvement', seat, track, level })}
            />
          ))}
        <CounterFields of={(counter) => counter.seat === seat && !counter.place} />
      </div>
      <HeldCards />
      <Tokens holder={{ seat }} tokens={tokens} />
    </>
  );
}
