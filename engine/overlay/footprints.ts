/** The cells of the state that each word reads. What a word without an entry goes into is worked out every time. */

import type { Expr } from '../../scenario-schema/language/checked.ts';
import type { GLOBALS, MEMBERS } from '../../scenario-schema/language/properties.ts';
import { NONE } from '../board/grid.ts';
import { GOOD_COUNT, PIECE_COUNT } from '../core/ids.ts';
import type { Table } from '../core/table.ts';
import type { List, Value } from '../core/tasks.ts';
import type { HolderType } from './catalog.ts';
import { counterCell } from './counters.ts';
import { hasPart } from './evaluate.ts';
import { noteRead, noteUntraced } from './memo.ts';
import { holderOf, knowsFace } from './tokens.ts';

/** Notes what a word has read to come to `result` from its operands. */
export type Footprint = (table: Table, first: number, second: number, third: number, result: Value) => void;
type Footprints<Words> = { readonly [Name in keyof Words]?: Footprint };

/** For a word that follows from its operands and the ruleset alone. */
export const FIXED: Footprint = () => {};

export const GLOBAL_FOOTPRINTS: Footprints<typeof GLOBALS> = {
  players: FIXED,
  uses: FIXED,
  min: FIXED,
  max: FIXED,
  abs: FIXED,
  game: FIXED,
  hexes: FIXED,
  corners: FIXED,
  edges: FIXED,
  knights: (table) => noteRead(table.knightCorner, 0, table.knightCorner.length),
  resources: FIXED,
  seat: FIXED,
  hex: FIXED,
  corner: FIXED,
  edge: FIXED,
  pile: FIXED,
  area: FIXED,
  tokens(table, kind): void {
    const { first, count } = table.rules.catalog.kinds[kind];
    noteRead(table.tokenHolder, first, count);
  },
  bank: (table, resource) => noteRead(table.bank, resource),
};

const counter: Footprint = (table, owner, which, seat) =>
  noteRead(table.counters, counterCell(table, which, owner, seat));

function holderFootprints(type: HolderType): Footprints<(typeof MEMBERS)['pile']> {
  const downTo = (table: Table, id: number, kind: number): void => {
    const holder = holderOf(table, type, id);
    noteRead(table.topToken, holder);
    for (let token = table.topToken[holder] ?? NONE; token !== NONE; token = table.tokenBelow[token]) {
      if (table.rules.catalog.kindOf[token] === kind) return;
      noteRead(table.tokenBelow, token);
    }
  };
  const all: Footprint = (table, id) => downTo(table, id, NONE);
  return { has: downTo, top: downTo, count: all, tokens: all };
}

function noteEach(section: Int32Array, flat: Int16Array, place: number, each: number): void {
  for (let slot = place * each; slot < (place + 1) * each && slot < flat.length; slot++) noteRead(section, flat[slot]);
}

/** A seat's list of pieces, and what kind of piece each is. */
function notePieces(list: Int32Array, counts: Int32Array, pieces: Int32Array, seat: number): void {
  const start = (seat * list.length) / counts.length;
  noteRead(counts, seat);
  noteRead(list, start, counts[seat]);
  for (let index = start; index < start + counts[seat]; index++) noteRead(pieces, list[index]);
}

const buildings: Footprint = (table, seat) => notePieces(table.buildings, table.buildingCount, table.cornerPiece, seat);
const routes: Footprint = (table, seat) => notePieces(table.routes, table.routeCount, table.edgePiece, seat);

const hand: Footprint = (table, seat, resource) => noteRead(table.hands, seat * GOOD_COUNT + resource);
const hidden: Footprint = (table, hex) => noteRead(table.hidden, hex);

function terrain(table: Table, hex: number): void {
  noteRead(table.hidden, hex);
  noteRead(table.terrain, hex);
}

function number(table: Table, hex: number): void {
  terrain(table, hex);
  noteRead(table.number, hex);
}

function face(table: Table, token: number): void {
  noteRead(table.tokenSeen, token);
  if (knowsFace(table, token, table.viewer)) noteRead(table.tokenFace, token);
}

const tokenSeen: Footprint = (table, token) => noteRead(table.tokenSeen, token);
const tokenHolder: Footprint = (table, token) => noteRead(table.tokenHolder, token);
const cornerTraits: Footprint = (table, corner) => noteRead(table.cornerTraits, corner);
const edgeTraits: Footprint = (table, edge) => noteRead(table.edgeTraits, edge);
const knightState: Footprint = (table, knight) => noteRead(table.knightState, knight);

export const MEMBER_FOOTPRINTS: { readonly [Type in keyof typeof MEMBERS]: Footprints<(typeof MEMBERS)[Type]> } = {
  game: { counter, target: FIXED },
  seat: {
    ...holderFootprints('seat'),
    counter,
    claimed(table, _seat, kind): void {
      const { first, count } = table.rules.catalog.kinds[kind];
      noteRead(table.tokenClaimant, first, count);
    },
    index: FIXED,
    others: FIXED,
    hand,
    handSize: (table, seat) => noteRead(table.handSize, seat),
    army: (table, seat) => noteRead(table.army, seat),
    routeLength: (table, seat) => noteRead(table.routeLength, seat),
    holds: (table, _seat, award) => noteRead(table.holder, award),
    stock(table, seat, piece): void {
      noteRead(table.placed, seat * PIECE_COUNT + piece);
      noteRead(table.toppledCount, seat);
    },
    buildings,
    settlements: buildings,
    cities: buildings,
    knights: (table, seat) => noteRead(table.knightCorner, seat * table.rules.sizes.knights, table.rules.sizes.knights),
    roads: routes,
    ships: routes,
  },
  hex: {
    ...holderFootprints('hex'),
    counter,
    in: FIXED,
    land: (table, hex) => noteRead(table.hexTraits, hex),
    coastal(table, hex): void {
      noteRead(table.hexTraits, hex);
      noteEach(table.edgeTraits, table.grid.hexEdges, hex, 6);
    },
    terrain,
    resource: terrain,
    produces: terrain,
    number,
    red: number,
    pips: number,
    paysOn: number,
    faceDown: hidden,
    numberFaceDown: hidden,
    frame: FIXED,
    neighbors: FIXED,
    corners: FIXED,
    edges: FIXED,
    landmass(table, hex, _second, _third, joined): void {
      noteRead(table.hexTraits, hex);
      for (const each of joined as List) noteEach(table.hexTraits, table.grid.hexNeighbors, each, 6);
    },
    group: FIXED,
    within: FIXED,
    stepsTo: FIXED,
  },
  corner: {
    ...holderFootprints('corner'),
    counter,
    in: FIXED,
    land: cornerTraits,
    coastal: cornerTraits,
    hexes: FIXED,
    owner: (table, corner) => noteRead(table.cornerOwner, corner),
    piece: (table, corner) => noteRead(table.cornerPiece, corner),
    harbor: (table, corner) => noteEach(table.harbor, table.grid.cornerEdges, corner, 3),
    edges: FIXED,
    neighbors: FIXED,
    knight: (table, corner) => noteRead(table.knightAt, corner),
    walled: (table, corner) => noteRead(table.walled, corner),
    within: FIXED,
    reach(table, corner, seat, _third, reached): void {
      if (table.rules.adjust.routeConnects) noteUntraced();
      notePieces(table.routes, table.routeCount, table.edgePiece, seat);
      for (const each of [corner, ...(reached as List)]) {
        noteRead(table.occupant, each);
        noteRead(table.cornerOwner, each);
      }
    },
  },
  edge: {
    ...holderFootprints('edge'),
    counter,
    in: FIXED,
    land: edgeTraits,
    coastal: edgeTraits,
    hexes: FIXED,
    owner: (table, edge) => noteRead(table.edgeOwner, edge),
    piece: (table, edge) => noteRead(table.edgePiece, edge),
    harbor: (table, edge) => noteRead(table.harbor, edge),
    corners: FIXED,
  },
  token: {
    counter,
    kind: FIXED,
    face,
    value: face,
    faceUp: tokenSeen,
    seenBy: tokenSeen,
    owner(table, token): void {
      noteRead(table.tokenHolder, token);
      noteRead(table.tokenClaimant, token);
    },
    hex: tokenHolder,
    corner: tokenHolder,
    edge: tokenHolder,
  },
  pile: holderFootprints('pile'),
  knight: {
    owner: FIXED,
    corner: (table, knight) => noteRead(table.knightCorner, knight),
    strength: (table, knight) => noteRead(table.knightStrength, knight),
    active: knightState,
    ready: knightState,
  },
};

/** Those of the words whose value may differ with the viewer. */
const VIEWED: readonly (Footprint | undefined)[] = [hand, terrain, number, face];

function footprintOf(expr: Expr): Footprint | undefined {
  type ByName<T> = Readonly<Record<string, T | undefined>>;
  if (expr.op === 'global') return (GLOBAL_FOOTPRINTS as ByName<Footprint>)[expr.name];
  return expr.op === 'member' ? (MEMBER_FOOTPRINTS as ByName<ByName<Footprint>>)[expr.of.type]?.[expr.name] : FIXED;
}

/** Whether the expressions follow from their variables and the ruleset alone. */
export function areFixed(exprs: readonly Expr[]): boolean {
  return !exprs.some((expr) => hasPart(expr, (part) => footprintOf(part) !== FIXED));
}

/** Whether all viewers get the same from the expressions, whenever that can be kept. */
export function areOpen(exprs: readonly (Expr | undefined)[]): boolean {
  return !exprs.some((expr) => expr && hasPart(expr, (part) => VIEWED.includes(footprintOf(part))));
}
