import { Medal } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { GameView, TokenView } from '../../engine/game/view-types.ts';
import type { Wording } from '../../engine/rulebook/wording.ts';
import { ALL_CARDS, AWARDS, GOODS, TRACKS } from '../../scenario-schema/format/names.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { MerchantIcon, MetropolisIcon, ResourceIcon, TokenIcon, TrackIcon } from '../_board/drawings.tsx';
import { Icon } from '../_ui/Icon.tsx';
import { hasSeveralFaces } from './game-words.ts';
import styles from './Scores.module.css';

interface BelongingsProps {
  readonly view: GameView;
  readonly scenario: Scenario;
  readonly w: Wording;
  readonly seat: number;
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

function Honor({ icon, children }: { readonly icon?: ReactNode; readonly children: ReactNode }): ReactNode {
  return (
    <li className={styles.award}>
      {icon ?? <Icon of={Medal} />}
      {children}
    </li>
  );
}

function Knightly({ view, w, seat }: BelongingsProps): ReactNode {
  const t = useTranslations('table.seats');
  const own = view.seats[seat].knightly;
  if (!own) return null;
  const metropolises = Object.values(view.board.pieces).flatMap(
    (piece) => (piece.seat === seat && piece.metropolis) || [],
  );
  return (
    <>
      {TRACKS.map((track) => (
        <li key={track}>
          <TrackIcon track={track} />
          {t('level', { track: w.terms.track(track), level: own.improvements[track] })}
        </li>
      ))}
      {metropolises.map((track) => (
        <Honor key={track} icon={<MetropolisIcon track={track} seat={seat} />}>
          {t('metropolis', { track: w.terms.track(track) })}
        </Honor>
      ))}
      {own.defenderPoints > 0 && <Honor>{t('defender', { count: own.defenderPoints })}</Honor>}
      {own.shownCards.map((card) => (
        <Honor key={card}>{w.terms.card(card)}</Honor>
      ))}
      {view.board.merchant?.seat === seat && <Honor icon={<MerchantIcon seat={seat} />}>{t('merchant')}</Honor>}
    </>
  );
}

/** What a seat has besides its pieces, as far as the viewer knows it. */
export function Belongings(props: BelongingsProps): ReactNode {
  const t = useTranslations('table.seats');
  const { view, scenario, w, seat } = props;
  const { hand, cards = [], tokens, counters } = view.seats[seat];
  // A face-down token's face is shown along with the hand, even where all have seen it.
  const lying = tokens.map((token) => (token.faceUp || hand ? token : { ...token, face: undefined }));
  const tokenName = ({ kind, face }: TokenView): string => {
    const name = w.terms.token(kind);
    const telling = face !== undefined && hasSeveralFaces(kind, w);
    return telling ? t('face', { name, face: w.face(kind, face) }) : name;
  };
  return (
    <ul className={styles.belongings}>
      <Knightly {...props} />
      {AWARDS.filter((award) => view.holders[award] === seat).map((award) => (
        <Honor key={award}>{w.terms.award(award)}</Honor>
      ))}
      {[...stacksOf(lying)].map(([key, stack]) => (
        <li key={key}>
          <TokenIcon kind={stack.kind} face={stack.face} faceUp={stack.faceUp} scenario={scenario} />
          {t('counted', { count: stack.count, name: tokenName(stack) })}
        </li>
      ))}
      {Object.entries(counters).map(([id, value]) => (
        <li key={id}>{t('counter', { name: w.counter(id), value })}</li>
      ))}
      {GOODS.filter((good) => hand?.[good]).map((good) => (
        <li key={good}>
          {hand?.[good]}
          <ResourceIcon resource={good} label={w.terms.resource(good)} />
        </li>
      ))}
      {ALL_CARDS.filter((card) => cards.includes(card)).map((card) => (
        <li key={card}>
          {t('counted', { count: cards.filter((held) => held === card).length, name: w.terms.card(card) })}
        </li>
      ))}
    </ul>
  );
}
