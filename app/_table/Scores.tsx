import { Medal } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { CSSProperties, ReactNode } from 'react';
import type { GameView, SeatView, TokenView } from '../../engine/game/view-types.ts';
import { seatColor } from '../../engine/picture/seats.ts';
import type { Wording } from '../../engine/rulebook/wording.ts';
import { AWARDS, CARDS, RESOURCES } from '../../scenario-schema/format/names.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { ResourceIcon, SeatMark, TokenIcon } from '../_board/drawings.tsx';
import { Icon } from '../_ui/Icon.tsx';
import styles from './Scores.module.css';

interface ScoresProps {
  readonly view: GameView;
  readonly scenario: Scenario;
  readonly w: Wording;
  readonly ended: boolean;
}

/** Alike tokens as one, with their count. */
function stacksOf(tokens: readonly TokenView[]): Map<string, TokenView & { count: number }> {
  const stacks = new Map<string, TokenView & { count: number }>();
  for (const token of tokens) {
    const key = `${token.kind}/${token.face ?? ''}`;
    stacks.set(key, { ...token, count: (stacks.get(key)?.count ?? 0) + 1 });
  }
  return stacks;
}

function Belongings({ view, scenario, w, seat }: ScoresProps & { readonly seat: number }): ReactNode {
  const t = useTranslations('table.seats');
  const { hand, cards = [], tokens, counters }: SeatView = view.seats[seat];
  // A face-down token's face is shown along with the hand, even where all have seen it.
  const lying = tokens.map((token) => (token.faceUp || hand ? token : { ...token, face: undefined }));
  const tokenName = ({ kind, face }: TokenView): string => {
    const name = w.terms.token(kind);
    const telling = face !== undefined && Object.keys(w.tokenTable(kind)?.faces ?? {}).length > 1;
    return telling ? t('face', { name, face: w.face(kind, face) }) : name;
  };
  const items = [
    ...AWARDS.filter((award) => view.holders[award] === seat).map((award) => (
      <li key={award} className={styles.award}>
        <Icon of={Medal} />
        {w.terms.award(award)}
      </li>
    )),
    ...[...stacksOf(lying)].map(([key, stack]) => (
      <li key={key}>
        <TokenIcon kind={stack.kind} face={stack.face} faceUp={stack.faceUp} scenario={scenario} />
        {t('counted', { count: stack.count, name: tokenName(stack) })}
      </li>
    )),
    ...Object.entries(counters).map(([id, value]) => (
      <li key={`counter ${id}`}>{t('counter', { name: w.counter(id), value })}</li>
    )),
    ...RESOURCES.filter((resource) => hand?.[resource]).map((resource) => (
      <li key={resource}>
        {hand?.[resource]}
        <ResourceIcon resource={resource} label={w.terms.resource(resource)} />
      </li>
    )),
    ...CARDS.filter((card) => cards.includes(card)).map((card) => (
      <li key={card}>
        {t('counted', { count: cards.filter((held) => held === card).length, name: w.terms.card(card) })}
      </li>
    )),
  ];
  return items.length > 0 && <ul className={styles.belongings}>{items}</ul>;
}

function SeatCard(props: ScoresProps & { readonly seat: number }): ReactNode {
  const t = useTranslations('table.seats');
  const { view, w, seat, ended } = props;
  const { points, handSize, cardCount, routeLength, army } = view.seats[seat];
  const won = view.outcome?.kind === 'finished' && view.outcome.winner === seat;
  const onTurn = !ended && view.turn === seat;
  const share = Math.max(0, Math.min(1, points / view.victoryPoints));
  const figures = { cards: handSize, developmentCards: cardCount, route: routeLength, knights: army };
  return (
    <li
      className={styles.seat}
      data-marked={won || onTurn}
      style={{ '--seat': seatColor(seat), '--share': share } as CSSProperties}
    >
      <div className={styles.name}>
        <SeatMark seat={seat} />
        <h3>{w.terms.seat(seat)}</h3>
        {(won || onTurn) && <span className={styles.flag}>{t(won ? 'winner' : 'turn')}</span>}
        <p className={styles.points}>
          {t.rich('points', { points, target: view.victoryPoints, big: (digits) => <b>{digits}</b> })}
        </p>
      </div>
      <dl className={styles.figures}>
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{t(name as keyof typeof figures)}</dt>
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
  const { view, w } = props;
  const counters = [
    ...Object.entries(view.counters).map(([id, value]) => t('counter', { name: w.counter(id), value })),
    ...Object.entries(view.placeCounters).flatMap(([place, values]) =>
      Object.entries(values).map(([id, value]) =>
        t('placeCounter', { name: w.counter(id), place: w.place(place), value }),
      ),
    ),
  ];
  return (
    <section aria-label={t('title')}>
      <h2 className="visually-hidden">{t('title')}</h2>
      <ol className={styles.seats}>
        {[...view.seats.keys()].map((seat) => (
          <SeatCard key={seat} {...props} seat={seat} />
        ))}
      </ol>
      {counters.length > 0 && <p className={styles.counters}>{w.list(counters, 'unit')}</p>}
    </section>
  );
}
