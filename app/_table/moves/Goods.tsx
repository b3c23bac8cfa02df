/** Cards and tokens as small pictures with their counts. */
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Price } from '../../../engine/game/menu.ts';
import { stacksOf } from '../../../engine/picture/badges.ts';
import { GOODS } from '../../../scenario-schema/format/names.ts';
import { ResourceIcon, TokenIcon } from '../../_board/drawings.tsx';
import { goodsInPlay, sizeOf } from './buttons.ts';
import { useHandling } from './handling.ts';
import styles from './Moves.module.css';
import { ownHand } from './situation.ts';

export function PriceTag({ price }: { readonly price: Price | undefined }): ReactNode {
  const t = useTranslations('moves');
  const { words, table } = useHandling();
  if (!price) return null;
  const tokens = Object.entries(price.tokens ?? {}).filter(([, count]) => count > 0);
  if (sizeOf(price.cards) + tokens.length === 0) return null;
  const label = t('costs', { price: words.price(price) });
  return (
    <span role="img" aria-label={label} title={label} className={styles.price}>
      {GOODS.filter((good) => price.cards[good]).map((good) => (
        <span key={good}>
          {price.cards[good] !== 1 && price.cards[good]}
          <ResourceIcon resource={good} size="1.25em" />
        </span>
      ))}
      {tokens.map(([kind, count]) => (
        <span key={kind}>
          {count}
          <TokenIcon kind={kind} scenario={table.scenario} size="1.25em" />
        </span>
      ))}
    </span>
  );
}

export function OwnHand(): ReactNode {
  const t = useTranslations('moves');
  const { situation, table } = useHandling();
  const { terms } = table.w;
  const hand = ownHand(situation);
  return (
    <ul aria-label={t('hand', { seat: terms.seat(situation.menu.seat) })} className={styles.hand}>
      {goodsInPlay(situation).map((good) => (
        <li key={good} title={terms.resource(good)} data-empty={hand[good] ? undefined : ''}>
          <ResourceIcon resource={good} label={terms.resource(good)} />
          {hand[good] ?? 0}
        </li>
      ))}
    </ul>
  );
}

/** The seat's own tokens on the board, which are too small there to read on a phone. */
export function OwnTokens(): ReactNode {
  const t = useTranslations('moves');
  const { situation, table, words } = useHandling();
  const stacks = Object.entries(situation.view.board.tokens).flatMap(([place, tokens]) =>
    stacksOf(tokens).flatMap((stack) => (stack.top.claimedBy === situation.menu.seat ? { ...stack, place } : [])),
  );
  if (stacks.length === 0) return null;
  return (
    <ul aria-label={t('token.own')} className={styles.ownTokens}>
      {stacks.map(({ top, count, place }) => (
        <li key={`${place} ${top.kind}`}>
          <TokenIcon kind={top.kind} face={top.face} faceUp={top.faceUp} scenario={table.scenario} size="1.5em" />
          {t('token.at', { name: words.token(top), count, place: table.w.place(place) })}
        </li>
      ))}
    </ul>
  );
}
