/** Between moves as JSON and moves as integers. */

import type { Hand } from '../../scenario-schema/format/basics.ts';
import { MOVE_TYPES, type Move, type MoveOf, type MoveType } from '../../scenario-schema/format/move.ts';
import {
  ALL_CARDS,
  ALL_PIECES,
  CARDS,
  EVENT_FACES,
  GOODS,
  RESOURCES,
  TRACKS,
} from '../../scenario-schema/format/names.ts';
import type { PlaceKind } from '../../scenario-schema/geometry/places.ts';
import { parsePlace } from '../../scenario-schema/geometry/places.ts';
import type { ScalarType } from '../../scenario-schema/language/types.ts';
import { NONE } from '../board/grid.ts';
import { candidatesIn } from '../core/choices.ts';
import { GOOD_COUNT, isRoutePiece } from '../core/ids.ts';
import { detailOf, givenIn, moveOf, targetOf, tradeTarget, typeOf, wantedIn } from '../core/moves.ts';
import type { Reason } from '../core/reasons.ts';
import type { Table } from '../core/table.ts';
import type { List, Wait } from '../core/tasks.ts';
import { describeHolder } from '../overlay/tokens.ts';
import { cardsOf, countsOf, handOf } from '../rules/base/bank.ts';
import { rateOfTrade, tradeRateOf } from '../rules/base/bank-trade.ts';
import { placeName } from '../rules/base/building.ts';
import { rollOf } from '../rules/base/dice.ts';
import { PICK_CARDS } from '../rules/base/picks.ts';
import { routesOf } from '../rules/base/pieces.ts';
import { cornerNameOf, knightOn } from '../rules/cities-and-knights/knights.ts';
import { shipIn } from '../rules/seafarers/ships.ts';

/** An integer move without its type. A move of several cards is several of these. */
interface Part {
  readonly target?: number;
  readonly detail?: number;
  readonly operand?: List;
}

export interface EncodedMove {
  readonly code: number;
  readonly operand: List | null;
}

interface Codec<T extends MoveType> {
  encode(move: MoveOf<T>, table: Table, seat: number): Part[] | Reason;
  decode(code: number, table: Table, seat: number): Omit<MoveOf<T>, 'type'>;
}

/** Any higher rate comes from a rule, and is then the seat's best. */
const HIGHEST_STANDARD_RATE = 100;

const BARE = { encode: (): Part[] => [{}], decode: (): object => ({}) };

function cardByCard(cards: Hand): number[] {
  return countsOf(cards).flatMap((count, resource) => new Array<number>(count).fill(resource));
}

const CARD_BY_CARD: Codec<'pick' | 'discard'> = {
  encode({ type, cards }, table, seat) {
    const parts = cardByCard(cards).map((target) => ({ target }));
    // Cards beyond those owed now would answer a later decision, and so betray whether one is coming.
    const owed = type === 'discard' ? table.discardsOwed[seat] : table.top.rule === PICK_CARDS ? table.top.a : 0;
    if (owed > 0 && parts.length > owed) return 'notAsked';
    return parts.length > 0 ? parts : 'malformed';
  },
  decode: (code) => ({ cards: cardsOf(targetOf(code), 1) }),
};

function atPlace(table: Table, kind: PlaceKind, name: string, detail = 0): Part[] | Reason {
  const target = table.grid.idOf(kind, name);
  return target === NONE ? 'offBoard' : [{ target, detail }];
}

/** One card may be had at any rate that the seat has; several are had at its best rates. */
function encodeBankTrade({ give, get }: MoveOf<'bankTrade'>, table: Table, seat: number): Part[] | Reason {
  const wanted = cardByCard(get);
  const given = countsOf(give);
  if (wanted.length === 0 || !given.some(Boolean)) return 'gift';
  if (wanted.some((resource) => given[resource] > 0)) return 'sameResource';
  const lots = given.flatMap((count, resource) => {
    const rate = wanted.length === 1 && count <= HIGHEST_STANDARD_RATE ? count : tradeRateOf(table, seat, resource);
    if (count === 0) return [];
    return count % rate === 0 ? new Array(count / rate).fill({ resource, rate }) : [undefined];
  });
  if (lots.length !== wanted.length || lots.includes(undefined)) return 'wrongRate';
  return lots.map(({ resource, rate }, index) => ({
    target: tradeTarget(resource, wanted[index]),
    detail: rate <= HIGHEST_STANDARD_RATE ? rate : 0,
  }));
}

export function choiceTypeOf(table: Table): ScalarType | undefined {
  return (table.top.rule as Wait).choiceType?.(table, table.top);
}

/** How people name a candidate: a place or a quoted name as a string, a knight by its corner, and the rest as numbers. */
export function candidateName(table: Table, candidate: number): string | number {
  const { catalog, grid } = table.rules;
  const type = choiceTypeOf(table) as ScalarType;
  if (type === 'hex' || type === 'corner' || type === 'edge') return grid.names[type][candidate];
  if (type === 'knight') return grid.names.corner[table.knightCorner[candidate]] ?? candidate;
  if (type === 'boolean') return String(candidate);
  return type === 'number' || type === 'seat' || type === 'token' || type === 'game'
    ? candidate
    : catalog.names.nameOf(type, candidate);
}

/** Where each candidate lies, if the choice is among tokens. A token's number holds for one game alone; its place lasts. */
export function placesOfTokenCandidates(table: Table): (string | undefined)[] {
  if (choiceTypeOf(table) !== 'token') return [];
  return candidatesIn(table.top).map((token) => {
    const holder = describeHolder(table, table.tokenHolder[token]);
    return holder && 'place' in holder ? holder.place : undefined;
  });
}

function encodeChoice({ choice }: MoveOf<'choose'>, table: Table, seat: number): Part[] | Reason {
  // The candidates may be the cards of a hand, so no other seat is told what is among them.
  if (!choiceTypeOf(table) || seat !== table.top.seat) return [{}];
  const wanted = (typeof choice === 'string' && parsePlace(choice)?.name) || choice;
  const named = candidatesIn(table.top).findIndex((candidate) => candidateName(table, candidate) === wanted);
  const target = named === NONE && typeof wanted === 'string' ? placesOfTokenCandidates(table).indexOf(wanted) : named;
  return target === NONE ? 'notACandidate' : [{ target }];
}

const AT_CORNER: Codec<'activate' | 'promote' | 'chase'> = {
  encode: ({ at }, table) => atPlace(table, 'corner', at),
  decode: (code, table) => ({ at: table.grid.names.corner[targetOf(code)] }),
};

const CODECS: { readonly [T in MoveType]: Codec<T> } = {
  build: {
    encode: ({ piece, at }, table) =>
      atPlace(table, isRoutePiece(ALL_PIECES.indexOf(piece)) ? 'edge' : 'corner', at, ALL_PIECES.indexOf(piece)),
    decode: (code, table) => ({
      piece: ALL_PIECES[detailOf(code)],
      at: placeName(table, detailOf(code), targetOf(code)),
    }),
  },
  roll: {
    ...BARE,
    encode: ({ dice, event }) => [
      { operand: [dice ? rollOf(...dice) : NONE, event ? EVENT_FACES.indexOf(event) : NONE] },
    ],
  },
  moveShip: {
    encode({ from, to }, table, seat) {
      const position = routesOf(table, seat).indexOf(table.grid.idOf('edge', from));
      return position === NONE ? 'notYourShip' : atPlace(table, 'edge', to, position);
    },
    decode: (code, table, seat) => ({
      from: table.grid.names.edge[shipIn(table, seat, code)],
      to: table.grid.names.edge[targetOf(code)],
    }),
  },
  bankTrade: {
    encode: encodeBankTrade,
    decode: (code, table, seat) => ({
      give: cardsOf(givenIn(code), rateOfTrade(table, seat, code)),
      get: cardsOf(wantedIn(code), 1),
    }),
  },
  buyCard: { ...BARE, encode: ({ card }) => [{ operand: card && [CARDS.indexOf(card)] }] },
  playCard: {
    encode: ({ card }) => [{ target: ALL_CARDS.indexOf(card) }],
    decode: (code) => ({ card: ALL_CARDS[targetOf(code)] }),
  },
  endTurn: BARE,
  discard: CARD_BY_CARD,
  pick: CARD_BY_CARD,
  monopolize: {
    encode: ({ resource }) => [{ target: RESOURCES.indexOf(resource) }],
    decode: (code) => ({ resource: RESOURCES[targetOf(code)] }),
  },
  moveRobber: {
    encode: ({ to }, table) => atPlace(table, 'hex', to),
    decode: (code, table) => ({ to: table.grid.names.hex[targetOf(code)] }),
  },
  movePirate: {
    encode: ({ to }, table) => (to === null ? [{ target: table.grid.frame }] : atPlace(table, 'hex', to)),
    decode: (code, table) => ({ to: table.grid.names.hex[targetOf(code)] ?? null }),
  },
  steal: {
    encode: ({ from, resource }) => [{ target: from, operand: resource && [GOODS.indexOf(resource)] }],
    decode: (code) => ({ from: targetOf(code) }),
  },
  offerTrade: {
    encode: ({ give, get, to }, table) => [
      { target: to === undefined ? (1 << table.seats) - 1 : 1 << to, operand: [...countsOf(give), ...countsOf(get)] },
    ],
    decode(code, table) {
      const to = Math.log2(targetOf(code));
      return {
        give: handOf(table.operand ?? []),
        get: handOf(table.operand ?? [], GOOD_COUNT),
        ...(Number.isInteger(to) ? { to } : {}),
      };
    },
  },
  acceptTrade: BARE,
  declineTrade: BARE,
  act: {
    encode({ action }, table) {
      const target = table.rules.overlays.actions.findIndex(
        ({ rule }) => rule.key === action || rule.checked.source.id === action,
      );
      return target === NONE ? 'notInPlay' : [{ target }];
    },
    decode: (code, table) => ({ action: table.rules.overlays.actions[targetOf(code)].rule.key }),
  },
  choose: {
    encode: encodeChoice,
    decode: (code, table) => ({ choice: candidateName(table, candidatesIn(table.top)[targetOf(code)]) }),
  },
  pass: BARE,
  improve: {
    encode: ({ track }) => [{ target: TRACKS.indexOf(track) }],
    decode: (code) => ({ track: TRACKS[targetOf(code)] }),
  },
  activate: AT_CORNER,
  promote: AT_CORNER,
  chase: AT_CORNER,
  moveKnight: {
    encode({ from, to }, table) {
      const knight = knightOn(table, table.grid.idOf('corner', from));
      return knight === NONE ? 'notYourKnight' : atPlace(table, 'corner', to, knight);
    },
    decode: (code, table) => ({
      from: cornerNameOf(table, detailOf(code)),
      to: table.grid.names.corner[targetOf(code)],
    }),
  },
  exchange: {
    encode: (move) => [{ target: move.with, detail: RESOURCES.indexOf(move.resource) }],
    decode: (code) => ({ with: targetOf(code), resource: RESOURCES[detailOf(code)] }),
  },
};

/** The move must have the right shape. Gives a reason when it names nothing that this game has. */
export function encodeMove(move: Move, table: Table, seat: number): EncodedMove[] | Reason {
  const parts = (CODECS[move.type] as Codec<MoveType>).encode(move, table, seat);
  if (typeof parts === 'string') return parts;
  const type = MOVE_TYPES.indexOf(move.type);
  return parts.map(({ target, detail, operand }) => ({ code: moveOf(type, target, detail), operand: operand ?? null }));
}

/** Call before the move is played. */
export function decodeMove(code: number, table: Table, seat: number): Move {
  const type = MOVE_TYPES[typeOf(code)];
  return { type, ...CODECS[type].decode(code, table, seat) } as Move;
}

export function namesChance(move: Move): boolean {
  if (move.type === 'roll') return move.dice !== undefined || move.event !== undefined;
  return move.type === 'buyCard' ? move.card !== undefined : move.type === 'steal' && move.resource !== undefined;
}
