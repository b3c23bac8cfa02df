/** Changes by hand as sentences. */
import type { Change, ChangeOf, ChangeType, Holder } from '../../../scenario-schema/format/change.ts';
import { GOODS } from '../../../scenario-schema/format/names.ts';
import type { Wording } from '../wording.ts';

function holderName(holder: Holder, w: Wording): string {
  if (holder === null) return w.t('byHand.box');
  if ('place' in holder) return w.place(holder.place);
  return 'seat' in holder ? w.terms.seat(holder.seat) : w.pile(holder.pile);
}

function figureOn(figure: string, at: string | null, w: Wording, seat = ''): string {
  return w.t('byHand.figure', { figure, seat, onBoard: at !== null, place: at === null ? '' : w.place(at) });
}

/** The same line serves a rule's change. */
export function wordCounter(
  { counter, value, place }: Pick<ChangeOf<'counter'>, 'counter' | 'value' | 'place'>,
  w: Wording,
  seat: string,
): string {
  return w.t('log.counterChanged', {
    counter: w.counter(counter),
    value,
    bySeat: seat !== '',
    seat,
    byPlace: place !== undefined,
    place: place === undefined ? '' : w.place(place),
  });
}

function hexChanged({ at, terrain, number, faceDown, numberFaceDown }: ChangeOf<'hex'>, w: Wording): string {
  const facts = [
    terrain !== undefined && w.terms.inSentence(w.terms.terrain(terrain)),
    number !== undefined && w.t('byHand.number', { number: number ?? 0 }),
    faceDown !== undefined && w.t('byHand.hexSide', { down: faceDown }),
    numberFaceDown !== undefined && w.t('byHand.numberSide', { down: numberFaceDown }),
  ].filter((fact) => fact !== false);
  return w.t('byHand.hex', { place: w.place(at), facts: facts.join(', ') });
}

/** `seat` is the name of the change's own seat, where it has one. */
const SENTENCES: { [T in ChangeType]: (change: ChangeOf<T>, w: Wording, seat: string) => string } = {
  nextRoll: ({ dice: [first, second] = [0, 0], event = 'none' }, w) =>
    w.t('byHand.nextRoll', { first, second, sum: first + second, event }),
  turn: ({ phase }, w, seat) => w.t('byHand.turn', { seat, phase }),
  hand: ({ cards }, w, seat) => {
    const counts = GOODS.flatMap((good) => (cards[good] === undefined ? [] : w.terms.cards(good, cards[good])));
    return w.t('byHand.hand', { seat, cards: counts.length > 0 ? w.list(counts) : w.terms.hand({}) });
  },
  cards: ({ card, count }, w, seat) => w.t('byHand.cards', { seat, card: w.terms.card(card), count }),
  army: ({ count }, w, seat) => w.t('byHand.army', { seat, count }),
  award: ({ award }, w, seat) => w.t('byHand.award', { seat, held: seat !== '', award: w.terms.award(award) }),
  place: ({ piece, at, strength = 1, active = false }, w, seat) =>
    w.t('byHand.place', {
      seat,
      piece: w.terms.inSentence(piece === 'knight' ? w.terms.knight(strength) : w.terms.piece(piece)),
      active,
      place: w.place(at),
    }),
  remove: ({ piece, at }, w) =>
    w.t('byHand.remove', { piece: w.terms.inSentence(w.terms.piece(piece)), place: w.place(at) }),
  bandit: ({ figure, to }, w) => figureOn(figure, to, w),
  merchant: ({ to }, w, seat) => figureOn('merchant', to, w, seat),
  hex: hexChanged,
  harbor: ({ at, harbor }, w) =>
    w.t('byHand.harbor', {
      place: w.place(at),
      removed: harbor === null,
      harbor: harbor ? w.terms.inSentence(w.terms.harbor(harbor)) : '',
    }),
  token: ({ kind, from, to, faceUp }, w) => {
    const [source, target] = [holderName(from, w), holderName(to, w)];
    const turned = source === target && faceUp !== undefined;
    return w.t(turned ? 'byHand.tokenTurned' : 'byHand.token', {
      tokens: w.tokens(kind, 1),
      source,
      target,
      up: !!faceUp,
    });
  },
  counter: wordCounter,
  improvement: ({ track, level }, w, seat) =>
    w.t('byHand.improvement', { seat, level, track: w.terms.inSentence(w.terms.track(track)) }),
  metropolis: ({ track, at }, w) =>
    w.t('byHand.metropolis', {
      track: w.terms.inSentence(w.terms.track(track)),
      onBoard: at !== null,
      place: at === null ? '' : w.place(at),
    }),
  defenderPoints: ({ count }, w, seat) => w.t('byHand.defenderPoints', { seat, count }),
  barbarians: ({ position, attacks }, w) => w.t('byHand.barbarians', { position, attacks }),
};

export function wordChange(change: Change, w: Wording): string {
  const seat = 'seat' in change && typeof change.seat === 'number' ? w.terms.seat(change.seat) : '';
  const sentence = SENTENCES[change.type] as (change: Change, w: Wording, seat: string) => string;
  return w.t('byHand.line', { what: sentence(change, w, seat) });
}
