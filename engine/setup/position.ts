/** Lays an example's position over a dealt board. */

import type { ListedType } from '../../scenario-schema/check/known-names.ts';
import type { TokenReference } from '../../scenario-schema/format/basics.ts';
import type { HexPosition, Position, PositionToken, SeatPosition } from '../../scenario-schema/format/example.ts';
import { ALL_CARDS, type AnyCard, AWARDS, HARBOR_VALUES } from '../../scenario-schema/format/names.ts';
import type { Counter } from '../../scenario-schema/format/overlay.ts';
import { placeOf, sortPlaces } from '../../scenario-schema/geometry/places.ts';
import type { Path } from '../../scenario-schema/problems/finding.ts';
import { nearest } from '../../scenario-schema/problems/nearest.ts';
import { FACE_DOWN, NUMBER_FACE_DOWN } from '../board/deal-plan.ts';
import { NONE } from '../board/grid.ts';
import { STEP_BUDGET } from '../core/fault.ts';
import { CITY, SETTLEMENT } from '../core/ids.ts';
import type { Table } from '../core/table.ts';
import { setCards } from '../designing/change-cards.ts';
import { counterCell } from '../overlay/counters.ts';
import { claimToken, holderOf, putToken, SEEN_BY_ALL, tokensAt } from '../overlay/tokens.ts';
import { reassignAward } from '../rules/base/awards.ts';
import { held, returnToBank } from '../rules/base/bank.ts';
import { cardCell, cardNamesOf, developmentDeck, raiseCard } from '../rules/base/cards.ts';
import { FOUNDING } from '../rules/base/founding.ts';
import { refreshBoard } from '../rules/base/hexes.ts';
import { buildingsOf, liftRoute, putBuilding, refreshRates, routesOf, setToppled } from '../rules/base/pieces.ts';
import { removeBuilding } from '../rules/base/removing.ts';
import { measureAt, refreshUncounted } from '../rules/base/routes.ts';
import { handOverDice } from '../rules/base/turn.ts';
import { deckOf, TRACK_OF_CARD, takeTopCard } from '../rules/cities-and-knights/progress/decks.ts';
import { layTokens, type TokenRequest } from './deal-tokens.ts';
import { layKnightly } from './knightly-position.ts';
import { holderAt, layPiece, layPieces, placeId, refuse, requestsAtPlaces, seatId } from './lay-pieces.ts';

const ROOT = 'position';

function nameId(table: Table, type: ListedType, name: string, path: Path): number {
  const known = table.rules.catalog.names.lists[type];
  return known.includes(name)
    ? known.indexOf(name)
    : refuse({ code: 'unknownName', path, values: { type, name }, suggestion: nearest(name, known) });
}

function withBit(bits: number, bit: number, on: boolean | undefined): number {
  return on === undefined ? bits : on ? bits | bit : bits & ~bit;
}

/** What is not stated stays. The board's derived tables are left for the caller to refresh. */
export function alterHex(table: Table, hex: number, terrain: number, stated: HexPosition): void {
  const { number, faceDown, numberFaceDown } = stated;
  table.terrain[hex] = terrain;
  if (number !== undefined) table.number[hex] = number ?? 0;
  if (!table.rules.plan.takesNumber[terrain]) table.number[hex] = 0;
  table.hidden[hex] = withBit(withBit(table.hidden[hex], FACE_DOWN, faceDown), NUMBER_FACE_DOWN, numberFaceDown);
}

function layBoard(table: Table, position: Position): void {
  const { plan, sizes } = table.rules;
  for (const [name, stated] of Object.entries(position.hexes ?? {})) {
    const path = [ROOT, 'hexes', name];
    const hex = placeId(table, 'hex', name, path);
    const terrain = stated.terrain === undefined ? table.terrain[hex] : nameId(table, 'terrain', stated.terrain, path);
    alterHex(table, hex, terrain, stated);
  }
  refreshBoard(table);
  for (const [name, kind] of Object.entries(position.harbors ?? {})) {
    table.harbor[placeId(table, 'edge', name, [ROOT, 'harbors', name])] = kind ? HARBOR_VALUES.indexOf(kind) : NONE;
  }
  for (let seat = 0; seat < table.seats; seat++) refreshRates(table, seat);
  for (const figure of ['robber', 'pirate'] as const) {
    const name = position[figure];
    if (name === undefined || !table.rules.settings[figure]) continue;
    table[figure] = name === null ? NONE : placeId(table, 'hex', name, [ROOT, figure]);
  }
  for (const [name, numbers] of Object.entries(position.numberPiles ?? {})) {
    const region = plan.regions.findIndex(({ id, numbering }) => id === name && numbering === 'pile');
    if (region === NONE || numbers.length > sizes.numberPile)
      refuse({ code: 'noNumberPile', path: [ROOT, 'numberPiles', name], values: { region: name } });
    table.numberPiles.set(numbers.toReversed(), region * sizes.numberPile);
    table.numberPileSize[region] = numbers.length;
  }
}

function clearSeats(table: Table): void {
  for (let seat = 0; seat < table.seats; seat++) {
    for (const edge of [...routesOf(table, seat)]) liftRoute(table, edge);
    for (const corner of [...buildingsOf(table, seat)]) removeBuilding(table, corner);
    for (let good = 0; good < table.goods; good++) returnToBank(table, seat, good, held(table, seat, good));
    for (const card of cardNamesOf(table, seat)) setCards(table, { type: 'cards', seat, card, count: 0 });
  }
  table.holder.fill(NONE);
}

function layToppled(table: Table, seats: readonly SeatPosition[]): void {
  for (const [seat, { toppled = [] }] of seats.entries()) {
    for (const [index, name] of toppled.entries()) {
      const corner = layPiece(table, seat, CITY, name, [ROOT, 'seats', seat, 'toppled', index]);
      putBuilding(table, seat, SETTLEMENT, corner);
      setToppled(table, corner, 1);
      measureAt(table, corner);
    }
  }
}

/** Whoever is said to hold Largest Army has the knights for it, unless the position counts them itself. */
function withArmies(table: Table, { seats = [], holders }: Position): SeatPosition[] {
  const { enabled, minimum } = table.rules.settings.largestArmy;
  const enough = Math.max(minimum, ...seats.map(({ army = 0 }) => army));
  return Array.from({ length: table.seats }, (_, seat) => ({
    army: enabled && holders?.largestArmy === seat ? enough : 0,
    ...seats[seat],
  }));
}

function layCards(table: Table, seats: readonly SeatPosition[], { spentCards = [], deck: top = [] }: Position): void {
  const trackOf = (card: AnyCard): number =>
    table.rules.sizes.knightly ? TRACK_OF_CARD[ALL_CARDS.indexOf(card)] : NONE;
  const raise = (card: AnyCard, depth: number, path: Path): void => {
    const deck = trackOf(card) === NONE ? developmentDeck(table) : deckOf(table, trackOf(card));
    if (!raiseCard(deck, ALL_CARDS.indexOf(card), depth)) refuse({ code: 'tooManyCards', path, values: { card } });
  };
  for (const [seat, { cards = [], army = 0 }] of seats.entries()) {
    for (const [index, card] of [...cards, ...new Array<AnyCard>(army).fill('knight')].entries()) {
      raise(card, 0, [ROOT, 'seats', seat]);
      if (trackOf(card) !== NONE) takeTopCard(table, seat, trackOf(card));
      else table.deckSize -= 1;
      if (trackOf(card) === NONE && index < cards.length)
        table.cards[cardCell(table, seat, ALL_CARDS.indexOf(card))] += 1;
    }
    table.army[seat] = army;
  }
  for (const [index, card] of spentCards.entries()) {
    if (!raiseCard(developmentDeck(table), ALL_CARDS.indexOf(card)))
      refuse({ code: 'tooManyCards', path: [ROOT, 'spentCards', index], values: { card } });
    table.deckSize -= 1;
  }
  for (const [index, card] of top.entries()) {
    raise(card, top.slice(0, index).filter((above) => trackOf(above) === trackOf(card)).length, [ROOT, 'deck', index]);
  }
}

/** A turned token is any of its kind, until it is given its face. */
function asDealt(reference: PositionToken): TokenReference {
  return typeof reference !== 'string' && reference.turned ? { ...reference, face: undefined } : reference;
}

function markToken(table: Table, token: number, stated: Exclude<PositionToken, string>, path: Path): void {
  const { faces, kindOf } = table.rules.catalog;
  const { face, turned, seenBy = [], claimedBy, counters } = stated;
  if (turned && face !== undefined) {
    const row = faces.findIndex(({ kind, id }) => kind === kindOf[token] && id === face);
    table.tokenFace[token] =
      row === NONE ? refuse({ code: 'unknownName', path, values: { type: 'face', name: face } }) : row;
  }
  for (const seat of seenBy) table.tokenSeen[token] |= 1 << seatId(table, seat, [...path, 'seenBy']);
  if (new Set(seenBy).size === table.seats) table.tokenSeen[token] |= SEEN_BY_ALL;
  if (claimedBy !== undefined) claimToken(table, token, seatId(table, claimedBy, [...path, 'claimedBy']));
  layCounters(table, counters, 'token', token, [...path, 'counters']);
}

function layPositionTokens(table: Table, { tokens = {}, piles = {}, seats = [], removedTokens }: Position): void {
  const { kinds, kindOf } = table.rules.catalog;
  for (const place of sortPlaces(Object.keys(tokens))) {
    for (const token of tokensAt(table, holderAt(table, place, [ROOT, 'tokens', place]), NONE))
      putToken(table, token, kinds[kindOf[token]].pile, true);
  }
  const requestsOn = (holder: number, references: SeatPosition['tokens'], path: Path): TokenRequest[] =>
    (references ?? []).map((reference, index) => ({ reference, holder, path: [...path, index] }));
  const requests = [
    ...requestsAtPlaces(table, tokens, [ROOT, 'tokens']),
    ...seats.flatMap((each, seat) =>
      requestsOn(holderOf(table, 'seat', seat), each.tokens, [ROOT, 'seats', seat, 'tokens']),
    ),
    ...Object.keys(piles)
      .sort()
      .flatMap((name) => {
        const path = [ROOT, 'piles', name];
        return requestsOn(holderOf(table, 'pile', nameId(table, 'pile', name, path)), piles[name], path);
      }),
    ...requestsOn(NONE, removedTokens, [ROOT, 'removedTokens']),
  ];
  const dealt = requests.map((request) => ({ ...request, reference: asDealt(request.reference) }));
  for (const [index, token] of layTokens(table, dealt, table.chance).entries()) {
    const reference: PositionToken = requests[index].reference;
    if (typeof reference !== 'string') markToken(table, token, reference, requests[index].path);
  }
}

/** A counter that is kept per seat gets a single value for every seat. Any other takes the first of a list. */
function layCounters(table: Table, values: Position['counters'], of: Counter['of'], owner: number, path: Path): void {
  for (const [name, value] of Object.entries(values ?? {})) {
    const counter = nameId(table, 'counter', name, [...path, name]);
    const declared = table.rules.catalog.counters[counter].of;
    if (declared !== of)
      refuse({ code: 'wrongCounterOwner', path: [...path, name], values: { name, owner: declared, found: of } });
    const bySeat = Array.isArray(value) ? value : new Array<number>(table.seats).fill(value);
    for (let seat = Math.min(bySeat.length, table.seats) - 1; seat >= 0; seat--)
      table.counters[counterCell(table, counter, owner, seat)] = bySeat[seat];
  }
}

function layAwards(table: Table, holders: Position['holders']): void {
  table.stepsLeft = STEP_BUDGET;
  if (table.rules.adjust.routeCounts) refreshUncounted(table);
  for (const [award, name] of AWARDS.entries()) {
    const holder = holders?.[name];
    if (holder === undefined) reassignAward(table, award);
    else table.holder[award] = holder === null ? NONE : seatId(table, holder, [ROOT, 'holders', name]);
  }
}

/** Throws a `SetupError`, whose paths start at `position`. */
export function layPosition(table: Table, position: Position): void {
  const { seats = [], turn = 0, turnNumber = 1, phase = 'main' } = position;
  if (seats.length > 0) seatId(table, seats.length - 1, [ROOT, 'seats']);
  if (position.cleared) clearSeats(table);
  layBoard(table, position);
  layPieces(table, seats, [ROOT, 'seats']);
  layToppled(table, seats);
  layKnightly(table, position);
  layCards(table, withArmies(table, position), position);
  layPositionTokens(table, position);
  if (position.dice) [table.firstDie, table.secondDie] = position.dice;
  table.namedDice = position.ruleDice ?? [];
  layCounters(table, position.counters, 'game', 0, [ROOT, 'counters']);
  for (const [seat, { counters }] of seats.entries())
    layCounters(table, counters, 'seat', seat, [ROOT, 'seats', seat, 'counters']);
  for (const [place, counters] of Object.entries(position.placeCounters ?? {})) {
    const path = [ROOT, 'placeCounters', place];
    const { kind } = placeOf(place);
    layCounters(table, counters, kind, placeId(table, kind, place, path), path);
  }
  layAwards(table, position.holders);
  if (phase === 'founding') {
    table.tasks.splice(1, 0, { rule: FOUNDING, seat: 0, a: 0, b: 0, values: null });
  } else {
    handOverDice(table, seatId(table, turn, [ROOT, 'turn']), turnNumber);
    table.rolled = phase === 'main';
  }
}
