/** What each effect does, apart from those that steer the others. The types hold this table to the vocabulary. */

import { HARBOR_VALUES, HARBORS, isNumberToken } from '../../scenario-schema/format/names.ts';
import type { EFFECTS, EffectName } from '../../scenario-schema/language/effects.ts';
import { NUMBER_FACE_DOWN } from '../board/deal-plan.ts';
import { NONE } from '../board/grid.ts';
import { bitsOf } from '../core/bits.ts';
import { spend } from '../core/fault.ts';
import { VIA_RULE } from '../core/ids.ts';
import type { Table } from '../core/table.ts';
import type { List } from '../core/tasks.ts';
import { grant, handOf, held, returnToBank } from '../rules/base/bank.ts';
import { oweFreePieces } from '../rules/base/building.ts';
import { cardsInDecks, drawCard } from '../rules/base/cards.ts';
import { DISCARD_CARDS } from '../rules/base/discards.ts';
import { drawNumber, exchangeNumbers, numberChanged, refreshHex, stackNumberPile } from '../rules/base/hexes.ts';
import { PICK_CARDS } from '../rules/base/picks.ts';
import { refreshRates } from '../rules/base/pieces.ts';
import { produceFor } from '../rules/base/production.ts';
import { reduceBuilding, removeBuilding, removeRoute } from '../rules/base/removing.ts';
import { oweRobbery, oweTheft, putBandit } from '../rules/base/robber.ts';
import { finish } from '../rules/base/scoring.ts';
import {
  activateKnight,
  cornerNameOf,
  deactivateKnight,
  isActive,
  knightOn,
  ownerOf,
  relocateKnights,
  removeKnight,
} from '../rules/cities-and-knights/knights.ts';
import { revealHex } from '../rules/seafarers/discovery.ts';
import { counterCell, setCounter } from './counters.ts';
import { bounded } from './evaluate.ts';
import { resolveToken } from './frames.ts';
import { sinkHex } from './sinking.ts';
import {
  claimToken,
  describeHolder,
  FACE_UP,
  faceOf,
  flipToken,
  holderAs,
  holderOf,
  keeperBit,
  moveTokens,
  shufflePile,
  tokensAt,
} from './tokens.ts';

export type ControlName = 'let' | 'if' | 'forEach' | 'repeat' | 'later' | 'choose' | 'rollDie' | 'announce';

/** A field that may be one thing or a list arrives as a list, and one that may be any kind of place as a holder. */
type ArgumentOf<Parameter> = Parameter extends { types: readonly (infer T)[] }
  ? [Extract<T, `${string}[]`>] extends [never]
    ? [T] extends ['boolean']
      ? boolean
      : number
    : List
  : Parameter extends { form: 'cards' | 'names' }
    ? List
    : number;

type Fields<Name extends EffectName> = (typeof EFFECTS)[Name]['params'];
type Effects = {
  readonly [Name in Exclude<EffectName, ControlName>]: (
    table: Table,
    fields: { [F in keyof Fields<Name>]: ArgumentOf<Fields<Name>[F]> },
  ) => void;
};

/** An effect that is given null, or the frame, does nothing. For these, null means something. */
export const TAKE_NULL: readonly EffectName[] = ['moveRobber', 'movePirate'];

function logFace(table: Table, token: number): void {
  const { kinds, kindOf } = table.rules.catalog;
  table.log?.push({
    type: 'tokenShown',
    kind: kinds[kindOf[token]].id,
    face: faceOf(table, token).id,
    at: describeHolder(table, table.tokenHolder[token]),
  });
}

export const EFFECT_IMPLEMENTATIONS: Effects = {
  give: (table, { give, amount, to }) =>
    grant(
      table,
      to,
      give.map((count) => Math.max(0, count) * amount),
      'rule',
    ),
  take(table, { take, amount, from }): void {
    const counts = take.map((count, resource) =>
      Math.max(0, Math.min(Math.max(0, count) * amount, held(table, from, resource))),
    );
    for (const [resource, count] of counts.entries()) returnToBank(table, from, resource, count);
    if (counts.some(Boolean)) table.log?.push({ type: 'lost', seat: from, cards: handOf(counts), why: 'rule' });
  },
  pick: (table, { pick, by }) => table.push(PICK_CARDS, by, pick),
  discard(table, { discard, by }): void {
    table.discardsOwed[by] = Math.max(0, Math.min(discard, table.handSize[by]));
    table.push(DISCARD_CARDS, by);
  },
  produce: (table, { produce, amount, for: seat }) => produceFor(table, seat, produce, amount),
  steal: (table, { steal, by, optional }) => oweTheft(table, by, bitsOf(steal), optional),
  drawCard(table, { drawCard: count, for: seat }): void {
    const { extension } = table.rules;
    for (let left = Math.min(count, cardsInDecks(table)); left > 0; left--) {
      if (extension) extension.drawCard(table, seat);
      else drawCard(table, seat, false);
    }
  },
  build: (table, { build, amount, by }) => oweFreePieces(table, by, amount, bitsOf(build), VIA_RULE),

  place: (table, { place, amount, on }) =>
    moveTokens(table, tokensAt(table, table.rules.catalog.kinds[place].pile, place, amount), on),
  move: (table, { move, amount, from, to }) => moveTokens(table, tokensAt(table, from, move, amount), to),
  put: (table, { put, on }) => moveTokens(table, put, on),
  keep(table, { keep, by }): void {
    moveTokens(table, keep, holderOf(table, 'seat', by));
    for (const token of keep.toReversed()) table.rules.on.tokenKept?.(table, by, token);
  },
  claim(table, { claim, by }): void {
    for (const token of claim) claimToken(table, token, by);
  },
  release(table, { release }): void {
    for (const token of release) claimToken(table, token, NONE);
  },
  remove: (table, { remove }) => moveTokens(table, remove, NONE),
  flip(table, { flip, faceUp }): void {
    for (const token of flip) {
      if (faceUp && !(table.tokenSeen[token] & FACE_UP)) logFace(table, token);
      flipToken(table, token, faceUp);
    }
  },
  show(table, { show, to }): void {
    for (const token of show) table.tokenSeen[token] |= 1 << to;
  },
  turn(table, { turn, to }): void {
    const { faces, kindOf } = table.rules.catalog;
    spend(table, faces.length);
    const faceByKind = new Map(faces.flatMap(({ kind, name }, face) => (name === to ? [[kind, face]] : [])));
    for (const token of turn) {
      const face = faceByKind.get(kindOf[token]);
      if (face === undefined) continue;
      const changed = face !== table.tokenFace[token];
      table.tokenFace[token] = face;
      // Who knows a hidden face afterwards must not depend on what it was before.
      if (!(table.tokenSeen[token] & FACE_UP)) table.tokenSeen[token] = keeperBit(table, token);
      else if (changed) logFace(table, token);
    }
  },
  use: (table, { use, by }) => resolveToken(table, by, use),
  shuffle: (table, { shuffle }) => shufflePile(table, holderOf(table, 'pile', shuffle)),

  reveal: (table, { reveal, by }) => revealHex(table, by, reveal),
  setTerrain(table, { setTerrain: hex, to }): void {
    table.terrain[hex] = to;
    if (!table.rules.plan.takesNumber[to]) table.number[hex] = 0;
    refreshHex(table, hex);
    if (hex === table.merchant) refreshRates(table, table.merchantOwner);
    if (table.hexTraits[hex] !== table.rules.traits[to]) return;
    table.log?.push({ type: 'terrainChanged', hex: table.grid.names.hex[hex], terrain: table.rules.terrains[to].id });
  },
  sink: (table, { sink }) => sinkHex(table, sink),
  drawNumber(table, { drawNumber: hex }): void {
    if (drawNumber(table, hex)) numberChanged(table, hex);
  },
  stackNumbers(table, { stackNumbers: numbers, in: area }): void {
    const { plan, catalog } = table.rules;
    const region = plan.regions.findIndex(
      ({ id, numbering }) => numbering === 'pile' && id === catalog.names.nameOf('area', area),
    );
    if (region !== NONE) stackNumberPile(table, region, numbers.filter(isNumberToken), table.chance);
  },
  setNumber(table, { setNumber: hex, to }): void {
    table.number[hex] = isNumberToken(to) ? to : 0;
    numberChanged(table, hex);
  },
  moveNumber: (table, { moveNumber: from, to }) => exchangeNumbers(table, from, to),
  flipNumber(table, { flipNumber: hex, faceUp }): void {
    const before = table.hidden[hex];
    table.hidden[hex] = faceUp ? before & ~NUMBER_FACE_DOWN : before | NUMBER_FACE_DOWN;
    if (table.hidden[hex] !== before) numberChanged(table, hex);
  },
  grantHarbor(table, { grantHarbor: harbor, on }): void {
    const kind = HARBORS.find((name) => name === HARBOR_VALUES[harbor]);
    if (!kind) return;
    table.harbor[on] = harbor;
    for (let seat = 0; seat < table.seats; seat++) refreshRates(table, seat);
    table.log?.push({ type: 'harborAdded', edge: table.grid.names.edge[on], harbor: kind });
  },
  removePiece(table, { removePiece: holder }): void {
    const corner = holderAs(table, 'corner', holder);
    if (corner === NONE) removeRoute(table, holderAs(table, 'edge', holder));
    else if (knightOn(table, corner) !== NONE) removeKnight(table, knightOn(table, corner));
    else removeBuilding(table, corner);
  },
  reduce: (table, { reduce }) => reduceBuilding(table, reduce),
  moveKnight(table, { moveKnight: knight, to }): void {
    const from = table.knightCorner[knight];
    const other = knightOn(table, to);
    if (from === NONE || from === to || table.cornerOwner[to] !== NONE) return;
    relocateKnights(
      table,
      other === NONE
        ? [[knight, to]]
        : [
            [knight, to],
            [other, from],
          ],
    );
  },
  activate(table, { activate: knight, active }): void {
    if (table.knightCorner[knight] === NONE || isActive(table, knight) === active) return;
    if (!active)
      table.log?.push({ type: 'knightDeactivated', seat: ownerOf(table, knight), at: cornerNameOf(table, knight) });
    (active ? activateKnight : deactivateKnight)(table, knight);
  },
  rob: (table, { rob }) => oweRobbery(table, rob, VIA_RULE),
  moveRobber(table, { moveRobber: hex }): void {
    if (table.rules.settings.robber) putBandit(table, 'robber', hex, NONE);
  },
  movePirate(table, { movePirate: hex }): void {
    if (table.rules.settings.pirate) putBandit(table, 'pirate', hex, NONE);
  },

  add(table, { add, to: counter, of, for: seat }): void {
    setCounter(table, counter, of, seat, bounded(table, table.counters[counterCell(table, counter, of, seat)] + add));
  },
  set: (table, { set: counter, to, of, for: seat }) => setCounter(table, counter, of, seat, to),
  signal: (table, { signal, by, hex, corner, token }) =>
    table.rules.on.signaled?.(table, by, signal, hex, corner, token),
  endGame: (table, { endGame }) => finish(table, endGame),
};
