/** Log entries as sentences. */

import type { Hand } from '../../../scenario-schema/format/basics.ts';
import type { AnyCard, Good } from '../../../scenario-schema/format/names.ts';
import type { LogEntry, TokenHolder } from '../../game/log-types.ts';
import type { Outcome } from '../../game/view-types.ts';
import { FAVORED_RATE } from '../../rules/fixed-figures.ts';
import type { LogLine } from '../document.ts';
import type { Wording } from '../wording.ts';
import { wordChange, wordCounter } from './change-lines.ts';

type EntryOf<T extends LogEntry['type']> = LogEntry & { readonly type: T };

export function wordOutcome(outcome: Outcome, w: Wording): string {
  switch (outcome.kind) {
    case 'finished':
      return outcome.winner === null ? w.t('log.noWinner') : w.t('log.won', { seat: w.terms.seat(outcome.winner) });
    case 'noRoomToFound':
      return w.t('log.noRoomToFound', { seat: w.terms.seat(outcome.seat) });
    case 'ruleError':
      return w.t('log.ruleError', { own: w.rules.has(outcome.rule), rule: w.rule(outcome.rule), cause: outcome.cause });
  }
}

function holderOf(holder: TokenHolder, w: Wording): { kind: 'none' | 'place' | 'seat' | 'pile'; name: string } {
  if (holder === null) return { kind: 'none', name: '' };
  if ('place' in holder) return { kind: 'place', name: w.place(holder.place) };
  return 'seat' in holder
    ? { kind: 'seat', name: w.terms.seat(holder.seat) }
    : { kind: 'pile', name: w.pile(holder.pile) };
}

function tokensMoved({ kind, count, from, to, seat }: EntryOf<'tokensMoved'>, w: Wording): string {
  const source = holderOf(from, w);
  const target = holderOf(to, w);
  const tokens = w.tokens(kind, count);
  const values = { tokens, count, from: source.kind, source: source.name, target: target.name };
  if (target.kind === 'seat') return w.t('log.tokensTaken', { ...values, seat: target.name });
  if (seat !== undefined && target.kind === 'place')
    return w.t('log.tokensCarried', { ...values, seat: w.terms.seat(seat) });
  if (source.kind === 'seat' && target.kind === 'pile') {
    return w.t('log.tokensReturned', { seat: source.name, tokens, target: target.name });
  }
  if (target.kind !== 'none') return w.t('log.tokensPut', values);
  return source.kind === 'seat'
    ? w.t('log.tokensGivenUp', { tokens, seat: source.name })
    : w.t('log.tokensRemoved', { ...values, source: source.name || w.t('supply') });
}

function banditMoved({ type, seat, to }: EntryOf<'robberMoved' | 'pirateMoved'>, w: Wording, name: string): string {
  return w.t('log.banditMoved', {
    bandit: type === 'pirateMoved' ? 'pirate' : 'robber',
    byPlayer: seat !== null,
    seat: name,
    onBoard: to !== null,
    place: to === null ? '' : w.place(to),
  });
}

function exchange({ give, get }: { give: Hand; get: Hand }, w: Wording): { give: string; get: string } {
  return { give: w.terms.hand(give), get: w.terms.hand(get) };
}

function secretCard(card: AnyCard | undefined, w: Wording): { known: boolean; card: string } {
  return { known: card !== undefined, card: card ? w.terms.card(card) : '' };
}

function secretGood(good: Good | undefined, w: Wording): { known: boolean; cards: string } {
  return { known: good !== undefined, cards: good ? w.terms.hand({ [good]: 1 }) : '' };
}

function doneAt(
  { type, at }: EntryOf<'knightActivated' | 'knightDeactivated' | 'knightChased' | 'merchantPlaced'>,
  w: Wording,
  seat: string,
): string {
  return w.t(`log.${type}`, { seat, place: w.place(at) });
}

/** A face's text may be a whole sentence, and the log's own sentence ends after it. */
export function faceText({ kind, face }: { kind: string; face: string }, w: Wording): string {
  return w.face(kind, face).replace(/\.$/, '');
}

/** `seat` is the name of the entry's own seat, where it has one. */
const SENTENCES: { [T in LogEntry['type']]: (entry: EntryOf<T>, w: Wording, seat: string) => string } = {
  turnStarted: ({ turnNumber }, w, seat) => w.t('log.turnStarted', { seat, turn: turnNumber }),
  phaseStarted: ({ phase }, w, seat) => w.t('log.phaseStarted', { seat, phase }),
  rolled: ({ dice: [first, second], event = 'none' }, w, seat) =>
    w.t('log.rolled', { seat, first, second, sum: first + second, event }),
  gained: ({ cards, why }, w, seat) => w.t('log.gained', { seat, why, cards: w.terms.hand(cards) }),
  lost: ({ cards, why }, w, seat) => w.t('log.lost', { seat, why, cards: w.terms.hand(cards) }),
  shortage: ({ resource }, w) => w.t('log.shortage', { resource: w.terms.inSentence(w.terms.resource(resource)) }),
  built: ({ piece, at, via }, w, seat) => w.t('log.built', { seat, piece, via, place: w.place(at) }),
  shipMoved: ({ from, to }, w, seat) => w.t('log.shipMoved', { seat, from: w.place(from), to: w.place(to) }),
  pieceRemoved: ({ piece, at }, w, seat) => w.t('log.pieceRemoved', { seat, piece, place: w.place(at) }),
  cityReduced: ({ at }, w, seat) => w.t('log.cityReduced', { seat, place: w.place(at) }),
  bankTraded: (entry, w, seat) => w.t('log.bankTraded', { seat, ...exchange(entry, w) }),
  tradeOffered: (entry, w, seat) => w.t('log.tradeOffered', { seat, ...exchange(entry, w) }),
  traded: (entry, w, seat) => w.t('log.traded', { seat, partner: w.terms.seat(entry.partner), ...exchange(entry, w) }),
  tradeDeclined: (_, w, seat) => w.t('log.tradeDeclined', { seat }),
  cardDrawn: ({ bought, card, track = 'none' }, w, seat) =>
    w.t('log.cardDrawn', { seat, bought, track, ...secretCard(card, w) }),
  cardPlayed: ({ card }, w, seat) => w.t('log.cardPlayed', { seat, card: w.terms.card(card) }),
  monopolized: ({ resource, count }, w, seat) =>
    w.t('log.monopolized', {
      seat,
      count,
      resource: w.terms.inSentence(w.terms.resource(resource)),
      cards: w.terms.hand({ [resource]: count }),
    }),
  robberMoved: banditMoved,
  pirateMoved: banditMoved,
  stole: ({ victim, empty, resource }, w, seat) =>
    w.t(empty ? 'log.stoleNothing' : 'log.stole', {
      seat,
      victim: w.terms.seat(victim),
      ...secretGood(resource, w),
    }),
  awardMoved: (entry, w, seat) =>
    w.t(entry.seat === null ? 'log.awardSetAside' : 'log.awardTaken', { seat, award: w.terms.award(entry.award) }),
  revealed: ({ hex, terrain, number = 0 }, w, seat) =>
    w.t('log.revealed', { seat, place: w.place(hex), terrain: w.terms.inSentence(w.terms.terrain(terrain)), number }),
  terrainChanged: ({ hex, terrain }, w) =>
    w.t('log.terrainChanged', { place: w.place(hex), terrain: w.terms.inSentence(w.terms.terrain(terrain)) }),
  numberChanged: ({ hex, number = 0 }, w) => w.t('log.numberChanged', { place: w.place(hex), number }),
  harborRemoved: ({ edge, harbor }, w) =>
    w.t('log.harborRemoved', { place: w.place(edge), harbor: w.terms.inSentence(w.terms.harbor(harbor)) }),
  harborAdded: ({ edge, harbor }, w) =>
    w.t('log.harborAdded', { place: w.place(edge), harbor: w.terms.inSentence(w.terms.harbor(harbor)) }),
  ruleApplied: ({ rule }, w) => w.rule(rule),
  tokensMoved,
  tokenUsed: (entry, w, seat) => w.t('log.tokenUsed', { seat, token: w.token(entry.kind), face: faceText(entry, w) }),
  tokenClaimed: ({ kind, at }, w, seat) =>
    w.t('log.tokenClaimed', { seat, tokens: w.tokens(kind, 1), at: holderOf(at, w).name }),
  tokenReleased: ({ kind, at }, w, seat) =>
    w.t('log.tokenReleased', { seat, tokens: w.tokens(kind, 1), at: holderOf(at, w).name }),
  tokenShown: (entry, w) => {
    const { kind: holder, name: at } = holderOf(entry.at, w);
    return w.t('log.tokenShown', { token: w.token(entry.kind), face: faceText(entry, w), holder, at });
  },
  dieRolled: ({ value }, w) => w.t('log.dieRolled', { value }),
  counterChanged: wordCounter,
  announced: ({ rule, text }, w) => w.ruleText(rule, text),
  improved: ({ track, level }, w, seat) => w.t('log.improved', { seat, track, level }),
  metropolisBuilt: ({ track, at, from }, w, seat) =>
    w.t('log.metropolisBuilt', {
      seat,
      track,
      place: w.place(at),
      taken: from !== null,
      loser: from === null ? '' : w.terms.seat(from),
    }),
  knightActivated: doneAt,
  knightDeactivated: doneAt,
  knightChased: doneAt,
  knightPromoted: ({ at, strength }, w, seat) => w.t('log.knightPromoted', { seat, place: w.place(at), strength }),
  knightMoved: ({ from, to }, w, seat) =>
    from === null
      ? w.t('log.knightRetreated', { seat, to: w.place(to) })
      : w.t('log.knightMoved', { seat, from: w.place(from), to: w.place(to) }),
  knightDisplaced: ({ by, at }, w, seat) =>
    w.t('log.knightDisplaced', { seat, by: w.terms.seat(by), place: w.place(at) }),
  barbariansAdvanced: ({ stepsLeft }, w) => w.t('log.barbariansAdvanced', { steps: stepsLeft }),
  barbariansAttacked: ({ strength, defense }, w) =>
    w.t('log.barbariansAttacked', { strength, defense, won: strength > defense }),
  defenderNamed: (_, w, seat) => w.t('log.defenderNamed', { seat }),
  cardShown: ({ card }, w, seat) => w.t('log.cardShown', { seat, card: w.terms.card(card) }),
  cardDiscarded: ({ track, card }, w, seat) => w.t('log.cardDiscarded', { seat, track, ...secretCard(card, w) }),
  cardTaken: ({ victim, card }, w, seat) =>
    w.t('log.cardTaken', { seat, victim: w.terms.seat(victim), ...secretCard(card, w) }),
  cardPassed: ({ to, resource }, w, seat) =>
    w.t('log.cardPassed', { seat, partner: w.terms.seat(to), ...secretGood(resource, w) }),
  exchangeFailed: ({ partner }, w, seat) => w.t('log.exchangeFailed', { seat, partner: w.terms.seat(partner) }),
  merchantPlaced: doneAt,
  fleetNamed: ({ resource }, w, seat) =>
    w.t('log.fleetNamed', { seat, cards: w.terms.hand({ [resource]: FAVORED_RATE }) }),
  changed: ({ change }, w) => wordChange(change, w),
  ended: ({ outcome }, w) => wordOutcome(outcome, w),
};

export function wordEntry(entry: LogEntry, w: Wording): LogLine {
  const seat = 'seat' in entry ? (entry.seat ?? undefined) : undefined;
  const sentence = SENTENCES[entry.type] as (entry: LogEntry, w: Wording, seat: string) => string;
  const text = sentence(entry, w, seat === undefined ? '' : w.terms.seat(seat));
  if (entry.type === 'ruleApplied') return { text, heading: true };
  return seat === undefined ? { text } : { text, seat };
}
