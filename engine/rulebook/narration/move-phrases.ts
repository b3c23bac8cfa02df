/** Moves as phrases, such as "build a road on the east side of B3". */
import type { Move, MoveOf, MoveType } from '../../../scenario-schema/format/move.ts';
import { parsePlace } from '../../../scenario-schema/geometry/places.ts';
import type { Wording } from '../wording.ts';

const PHRASES: { [T in MoveType]: (move: MoveOf<T>, w: Wording) => string } = {
  build: ({ piece, at }, w) => w.t('moves.build', { piece, place: w.place(at) }),
  roll: (_, w) => w.t('moves.roll'),
  moveShip: ({ from, to }, w) => w.t('moves.moveShip', { from: w.place(from), to: w.place(to) }),
  bankTrade: ({ give, get }, w) => w.t('moves.bankTrade', { give: w.terms.hand(give), get: w.terms.hand(get) }),
  buyCard: (_, w) => w.t('moves.buyCard'),
  playCard: ({ card }, w) => w.t('moves.playCard', { card: w.terms.card(card) }),
  endTurn: (_, w) => w.t('moves.endTurn'),
  discard: ({ cards }, w) => w.t('moves.discard', { cards: w.terms.hand(cards) }),
  pick: ({ cards }, w) => w.t('moves.pick', { cards: w.terms.hand(cards) }),
  monopolize: ({ resource }, w) =>
    w.t('moves.monopolize', { resource: w.terms.inSentence(w.terms.resource(resource)) }),
  moveRobber: ({ to }, w) => w.t('moves.moveRobber', { place: w.place(to) }),
  movePirate: ({ to }, w) => w.t('moves.movePirate', { place: to === null ? w.t('moves.frame') : w.place(to) }),
  steal: ({ from }, w) => w.t('moves.steal', { victim: w.terms.seat(from) }),
  offerTrade: ({ give, get }, w) => w.t('moves.offerTrade', { give: w.terms.hand(give), get: w.terms.hand(get) }),
  acceptTrade: (_, w) => w.t('moves.acceptTrade'),
  declineTrade: (_, w) => w.t('moves.declineTrade'),
  improve: ({ track }, w) => w.t('moves.improve', { track }),
  activate: ({ at }, w) => w.t('moves.activate', { place: w.place(at) }),
  promote: ({ at }, w) => w.t('moves.promote', { place: w.place(at) }),
  moveKnight: ({ from, to }, w) => w.t('moves.moveKnight', { from: w.place(from), to: w.place(to) }),
  chase: ({ at }, w) => w.t('moves.chase', { place: w.place(at) }),
  exchange: (move, w) =>
    w.t('moves.exchange', { partner: w.terms.seat(move.with), cards: w.terms.hand({ [move.resource]: 1 }) }),
  act: ({ action }, w) => w.t('moves.act', { rule: w.rule(w.ruleKey(action) ?? action) }),
  choose: ({ choice }, w) => {
    const named = typeof choice === 'string' && parsePlace(choice) !== undefined;
    return w.t('moves.choose', { named, choice: named ? w.place(choice) : '' });
  },
  pass: (_, w) => w.t('moves.pass'),
};

export function wordMove(move: Move, w: Wording): string {
  return (PHRASES[move.type] as (move: Move, w: Wording) => string)(move, w);
}
