/** The moves that are made by a button or in a dialog. */
import type { Hand } from '../../../scenario-schema/format/basics.ts';
import type { Move } from '../../../scenario-schema/format/move.ts';
import { GOODS, type Good, RESOURCES, TRACKS } from '../../../scenario-schema/format/names.ts';
import { type Option, placeOfMove } from './aiming.ts';
import { isAsked, ownHand, type Situation } from './situation.ts';

/** Several cards, chosen in one dialog. */
export interface CardPick {
  readonly count: number;
  /** The most of each good that can be chosen. */
  readonly limits: Hand;
  movesFor(cards: Hand): Move[];
}

export interface Buttons {
  /** To the question that is open, or the roll. */
  readonly answers: readonly Option[];
  readonly pick?: CardPick;
  /** A development card, and the overlays' actions. */
  readonly purchases: readonly Option[];
  readonly cards: readonly Option[];
  readonly improvements: readonly Option[];
  /** The offers of a Commercial Harbor. */
  readonly exchanges: readonly Option[];
  readonly endTurn?: Option;
}

export function sizeOf(hand: Hand): number {
  return GOODS.reduce((sum, good) => sum + (hand[good] ?? 0), 0);
}

export function goodsInPlay({ menu }: Situation): Good[] {
  return GOODS.filter((good) => menu.rates[good]);
}

export function bankTrade(give: Good, get: Good, { menu }: Situation): Move {
  return { type: 'bankTrade', give: { [give]: menu.rates[give] }, get: { [get]: 1 } };
}

function cardPickOf(situation: Situation): CardPick | undefined {
  const { view, menu } = situation;
  const { kind, shown } = view.decision ?? {};
  const count = menu.cardsAsked;
  if (kind === 'discard') return { count, limits: ownHand(situation), movesFor: (cards) => [{ type: kind, cards }] };
  if (kind === 'pick') {
    const limits = Object.fromEntries(RESOURCES.map((resource) => [resource, view.bank[resource] ?? 0]));
    return { count, limits, movesFor: (cards) => [{ type: kind, cards }] };
  }
  if (kind !== 'choose' || count < 2) return undefined;
  const limits = shown?.hand ?? ownHand(situation);
  return {
    count: Math.min(count, sizeOf(limits)),
    limits,
    movesFor: (cards) => GOODS.flatMap((choice) => new Array(cards[choice] ?? 0).fill({ type: 'choose', choice })),
  };
}

function answersOf(situation: Situation): Buttons {
  const pick = cardPickOf(situation);
  const byButton = situation.legal.filter(
    (move) => placeOfMove(move, situation) === undefined && (!pick || move.type === 'pass'),
  );
  const unaffordable =
    situation.view.decision?.kind === 'trade' && !byButton.some(({ type }) => type === 'acceptTrade');
  const answers: Option[] = [
    ...(unaffordable ? [{ move: { type: 'acceptTrade' } as const, legal: false }] : []),
    ...byButton.map((move) => ({ move, legal: true })),
  ];
  return { answers, pick, purchases: [], cards: [], improvements: [], exchanges: [] };
}

export function buttonsOf(situation: Situation): Buttons {
  if (isAsked(situation)) return answersOf(situation);
  const { view, menu, legal } = situation;
  const listed = new Set(legal.map((move) => JSON.stringify(move)));
  const option = (move: Move): Option => ({ move, legal: listed.has(JSON.stringify(move)) });
  return {
    answers: legal.filter(({ type }) => type === 'roll').map(option),
    purchases: [
      ...(menu.prices.card ? [option({ type: 'buyCard' })] : []),
      ...Object.keys(menu.actions).map((action) => option({ type: 'act', action })),
    ],
    cards: [...new Set(view.seats[menu.seat].cards)].map((card) => option({ type: 'playCard', card })),
    improvements: view.knightly ? TRACKS.map((track) => option({ type: 'improve', track })) : [],
    exchanges: legal.filter(({ type }) => type === 'exchange').map(option),
    endTurn: option({ type: 'endTurn' }),
  };
}
