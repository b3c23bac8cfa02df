import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { GameView } from '../../engine/game/view-types.ts';
import type { Wording } from '../../engine/rulebook/wording.ts';
import { TRACKS } from '../../scenario-schema/format/names.ts';
import styles from './Scores.module.css';

/** What lies beside the board: decks, piles, and the counters of the game and its places. */
export function Supplies({ view, w }: { readonly view: GameView; readonly w: Wording }): ReactNode {
  const t = useTranslations('table.supplies');
  const { knightly, deckSize, piles, numberPiles, counters, placeCounters } = view;
  const piled = Object.values(piles).flatMap((pile) => pile.map(({ kind }) => kind));
  const decks = knightly
    ? TRACKS.map((track) => t('progress', { track: w.terms.track(track), count: knightly.progressDecks[track] }))
    : [t('deck', { count: deckSize })];
  const items = [
    ...decks,
    ...[...new Set(piled)].map((kind) =>
      t('tokens', { name: w.terms.token(kind), count: piled.filter((other) => other === kind).length }),
    ),
    ...Object.entries(numberPiles).map(([region, pile]) =>
      t('numbers', { region: w.area(region), count: pile.length }),
    ),
    ...Object.entries(counters).map(([id, value]) => t('counter', { name: w.counter(id), value })),
    ...Object.entries(placeCounters).flatMap(([place, values]) =>
      Object.entries(values).map(([id, value]) =>
        t('placeCounter', { name: w.counter(id), place: w.place(place), value }),
      ),
    ),
  ];
  return (
    <ul aria-label={t('title')} className={`${styles.belongings} ${styles.supplies}`}>
      {items.map((item, index) => (
        <li key={index}>{item}</li>
      ))}
    </ul>
  );
}
