import { useTranslations } from 'next-intl';
import type { CSSProperties, ReactNode } from 'react';
import type { GameView } from '../../engine/game/view-types.ts';
import { seatColor } from '../../engine/picture/seats.ts';
import type { Wording } from '../../engine/rulebook/wording.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { SeatMark } from '../_board/drawings.tsx';
import { Belongings } from './Belongings.tsx';
import styles from './Scores.module.css';
import { peopleAt, type Seat } from './seating.ts';

interface ScoresProps {
  readonly view: GameView;
  readonly scenario: Scenario;
  readonly w: Wording;
  readonly seats: readonly Seat[];
  readonly ended: boolean;
  /** A position is only looked at, so nobody plays its seats. */
  readonly checking: boolean;
  /** Whether played Knight cards count for anything. */
  readonly armies: boolean;
}

function SeatCard(props: ScoresProps & { readonly seat: number }): ReactNode {
  const t = useTranslations('table.seats');
  const { view, w, seats, seat, ended, checking, armies } = props;
  const { points, handSize, cardCount, routeLength, army, knightly } = view.seats[seat];
  const won = view.outcome?.kind === 'finished' && view.outcome.winner === seat;
  const onTurn = !ended && view.turn === seat;
  const people = checking ? [] : peopleAt(seats);
  const who = people.includes(seat) ? people.length === 1 && 'you' : people.length > 0 && 'bot';
  const share = Math.max(0, Math.min(1, points / view.victoryPoints));
  const figures = {
    cards: handSize,
    [knightly ? 'progressCards' : 'developmentCards']: cardCount,
    route: routeLength,
    ...(armies && { knights: army }),
    ...(knightly && { defense: knightly.defense }),
  };
  return (
    <li
      className={styles.seat}
      data-marked={won || onTurn}
      style={{ '--seat': seatColor(seat), '--share': share } as CSSProperties}
    >
      <div className={styles.name}>
        <SeatMark seat={seat} />
        <h3>{w.terms.seat(seat)}</h3>
        {who && <span className={styles.who}>{t(who)}</span>}
        {(won || onTurn) && <span className={styles.flag}>{t(won ? 'winner' : 'turn')}</span>}
        <p className={styles.points}>
          {t.rich('points', { points, target: view.victoryPoints, big: (digits) => <b>{digits}</b> })}
        </p>
      </div>
      <dl className={styles.figures}>
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{t(name as 'cards')}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Belongings {...props} />
    </li>
  );
}

export function Scores(props: ScoresProps): ReactNode {
  const t = useTranslations('table.seats');
  const { view } = props;
  return (
    <section aria-label={t('title')}>
      <h2 className="visually-hidden">{t('title')}</h2>
      <ol className={styles.seats}>
        {[...view.seats.keys()].map((seat) => (
          <SeatCard key={seat} {...props} seat={seat} />
        ))}
      </ol>
    </section>
  );
}
