/** What each property and method means in a game. The types hold this table to the vocabulary. */

import { isRedNumber } from '../../scenario-schema/format/names.ts';
import type { GLOBALS, MEMBERS } from '../../scenario-schema/language/properties.ts';
import { FACE_DOWN, NUMBER_FACE_DOWN } from '../board/deal-plan.ts';
import { NONE } from '../board/grid.ts';
import { spend } from '../core/fault.ts';
import { deciderOf } from '../core/flow.ts';
import { ALL_SEEING, ANY_RESOURCE, CITY, COAST, LAND, RESOURCE_COUNT, ROAD, SETTLEMENT, SHIP } from '../core/ids.ts';
import { addInOrder } from '../core/lists.ts';
import type { Table } from '../core/table.ts';
import type { List } from '../core/tasks.ts';
import { held } from '../rules/base/bank.ts';
import { tradeRateOf } from '../rules/base/bank-trade.ts';
import { cardCountOf, cardsHeld, cardsInDecks } from '../rules/base/cards.ts';
import { handLimitOf } from '../rules/base/discards.ts';
import { numbersOfTerrain, pipsAt, visibleNumber } from '../rules/base/hexes.ts';
import { buildingsOf, routesOf, stockOf } from '../rules/base/pieces.ts';
import { cornersAlongRoutes } from '../rules/base/routes.ts';
import { buildingPointsOf, isPrivy, pointsOf } from '../rules/base/scoring.ts';
import { defenseOf } from '../rules/cities-and-knights/barbarians.ts';
import { levelOf } from '../rules/cities-and-knights/improvements.ts';
import { isActive, isReady, knightOn, knightsOf, ownerOf } from '../rules/cities-and-knights/knights.ts';
import type { HolderType } from './catalog.ts';
import type { ConstantWords } from './constants.ts';
import { counterCell } from './counters.ts';
import { bounded, type Implementation } from './evaluate.ts';
import { cornersWithin, entriesOf, hexesWithin, joinedHexes, neighborsOf } from './graph.ts';
import {
  countAt,
  FACE_UP,
  faceOf,
  holderAs,
  holderOf,
  knowsFace,
  ownerOfToken,
  tokensAt,
  tokensClaimedBy,
} from './tokens.ts';

type ResultOf<Word> = Word extends { type: infer T }
  ? T extends `${string}[]`
    ? List
    : T extends 'boolean'
      ? boolean
      : number
  : never;
type Implementations<Words> = { readonly [Name in keyof Words]: Implementation<Table, ResultOf<Words[Name]>> };
type Members = { readonly [Type in keyof typeof MEMBERS]: Implementations<(typeof MEMBERS)[Type]> };

function upTo(table: Table, count: number): number[] {
  spend(table, count);
  return [...Array(count).keys()];
}

const same = (_table: Table, thing: number): number => thing;

export const GLOBAL_IMPLEMENTATIONS: Implementations<Omit<typeof GLOBALS, keyof ConstantWords>> = {
  game: () => 0,
  roll: (table) => table.firstDie + table.secondDie,
  seats: (table) => table.seatsFrom(table.turn),
  hexes: (table) => upTo(table, table.grid.hexCount),
  corners: (table) => upTo(table, table.grid.cornerCount),
  edges: (table) => upTo(table, table.grid.edgeCount),
  knights: (table) => knightsOf(table, NONE),
  resources: (table) => upTo(table, RESOURCE_COUNT),
  seat: (table, seat) => (seat >= 0 && seat < table.seats ? seat : NONE),
  hex: same,
  corner: same,
  edge: same,
  pile: same,
  area: (table, area) => upTo(table, table.grid.hexCount).filter((hex) => table.rules.catalog.inArea[area][hex]),
  tokens(table, kind): List {
    const { first, count } = table.rules.catalog.kinds[kind];
    const inGame: number[] = [];
    spend(table, count);
    for (let token = first; token < first + count; token++) if (table.tokenHolder[token] !== NONE) inGame.push(token);
    return inGame;
  },
  bank: (table, resource) => table.bank[resource],
  numbersLeft(table, area): number {
    const { plan, catalog } = table.rules;
    spend(table, plan.regions.length);
    return table.numberPileSize[plan.regions.findIndex(({ id }) => id === catalog.names.nameOf('area', area))] ?? 0;
  },
};

const counter: Implementation<Table, number> = (table, owner, which, seat) =>
  table.counters[counterCell(table, which, owner, seat)];

function holderMembers(type: HolderType): Members['pile'] {
  return {
    has: (table, id, kind) => countAt(table, holderOf(table, type, id), kind, 1) > 0,
    count: (table, id, kind) => countAt(table, holderOf(table, type, id), kind),
    tokens: (table, id, kind) => tokensAt(table, holderOf(table, type, id), kind),
    top: (table, id, kind) => tokensAt(table, holderOf(table, type, id), kind, 1)[0] ?? NONE,
  };
}

function isCoastal(traits: number): boolean {
  return (traits & LAND) !== 0 && (traits & COAST) !== 0;
}

function isCornerIn(table: Table, corner: number, area: number): boolean {
  const inArea = table.rules.catalog.inArea[area];
  const { cornerHexes } = table.grid;
  return (
    (inArea[cornerHexes[corner * 3]] | inArea[cornerHexes[corner * 3 + 1]] | inArea[cornerHexes[corner * 3 + 2]]) === 1
  );
}

function isEdgeIn(table: Table, edge: number, area: number): boolean {
  const inArea = table.rules.catalog.inArea[area];
  return inArea[table.grid.edgeHexes[edge * 2]] === 1 || inArea[table.grid.edgeHexes[edge * 2 + 1]] === 1;
}

function terrainSeen(table: Table, hex: number): number {
  return table.hidden[hex] & FACE_DOWN && table.viewer !== ALL_SEEING ? NONE : table.terrain[hex];
}

function productSeen(table: Table, hex: number): number {
  return table.rules.products[terrainSeen(table, hex)] ?? NONE;
}

function numberSeen(table: Table, hex: number): number {
  return table.viewer === ALL_SEEING ? table.number[hex] : visibleNumber(table, hex);
}

function sorted(table: Table, places: Int32Array, test: (place: number) => boolean): List {
  spend(table, places.length);
  const found: number[] = [];
  for (let index = 0; index < places.length; index++) if (test(places[index])) addInOrder(found, places[index]);
  return found;
}

function tokenPlace(type: HolderType): Implementation<Table, number> {
  return (table, token) => holderAs(table, type, table.tokenHolder[token]);
}

export const MEMBER_IMPLEMENTATIONS: Members = {
  game: {
    counter,
    over: (table) => table.outcome !== null,
    founding: (table) => table.turnNumber === 0,
    turn: (table) => table.turnNumber,
    round: (table) => Math.ceil(table.turnNumber / table.seats),
    current: (table) => table.turn,
    decider: (table) => (table.top.rule.waits ? deciderOf(table) : NONE),
    robber: (table) => table.robber,
    pirate: (table) => table.pirate,
    deckSize: cardsInDecks,
    barbarians: (table) => table.barbarians,
    attacks: (table) => table.attacks,
    merchant: (table) => table.merchant,
    target: (table) => table.rules.settings.victoryPoints,
  },
  seat: {
    ...holderMembers('seat'),
    counter,
    claimed: tokensClaimedBy,
    index: same,
    others: (table, seat) => table.seatsFrom(seat).slice(1),
    points: (table, seat) => bounded(table, pointsOf(table, seat, table.viewer)),
    won: (table, seat) => table.outcome?.kind === 'finished' && table.outcome.winner === seat,
    hand: (table, seat, resource) => (isPrivy(table.viewer, seat) ? held(table, seat, resource) : 0),
    handSize: (table, seat) => table.handSize[seat],
    handLimit: (table, seat) => handLimitOf(table, seat, table.viewer),
    collected: (table, seat) => table.collected[seat],
    cards: (table, seat, card) =>
      isPrivy(table.viewer, seat) && card < table.rules.sizes.cardKinds ? cardsHeld(table, seat, card) : 0,
    cardCount: cardCountOf,
    army: (table, seat) => table.army[seat],
    routeLength: (table, seat) => table.routeLength[seat],
    holds: (table, seat, award) => table.holder[award] === seat,
    tradeRate: (table, seat, resource) => tradeRateOf(table, seat, resource, table.viewer),
    stock: stockOf,
    buildings: (table, seat) => sorted(table, buildingsOf(table, seat), () => true),
    settlements: (table, seat) =>
      sorted(table, buildingsOf(table, seat), (corner) => table.cornerPiece[corner] === SETTLEMENT),
    cities: (table, seat) => sorted(table, buildingsOf(table, seat), (corner) => table.cornerPiece[corner] === CITY),
    knights: knightsOf,
    level: levelOf,
    defense: (table, seat) => defenseOf(table, seat, table.viewer),
    defenderPoints: (table, seat) => table.defenderPoints[seat] ?? 0,
    roads: (table, seat) => sorted(table, routesOf(table, seat), (edge) => table.edgePiece[edge] === ROAD),
    ships: (table, seat) => sorted(table, routesOf(table, seat), (edge) => table.edgePiece[edge] === SHIP),
  },
  hex: {
    ...holderMembers('hex'),
    counter,
    in: (table, hex, area) => table.rules.catalog.inArea[area][hex] === 1,
    land: (table, hex) => (table.hexTraits[hex] & LAND) !== 0,
    coastal: (table, hex) =>
      (table.hexTraits[hex] & LAND) !== 0 &&
      entriesOf(table.grid.hexEdges, hex, 6).some((edge) => table.edgeTraits[edge] & COAST),
    terrain: terrainSeen,
    resource: (table, hex) => (productSeen(table, hex) === ANY_RESOURCE ? NONE : productSeen(table, hex)),
    produces: (table, hex) => productSeen(table, hex) !== NONE,
    number: numberSeen,
    red: (table, hex) => isRedNumber(numberSeen(table, hex)),
    pips: (table, hex) => pipsAt(table, hex),
    paysOn: (table, hex, roll) =>
      (roll !== 0 && visibleNumber(table, hex) === roll) || numbersOfTerrain(table, hex).includes(roll),
    faceDown: (table, hex) => (table.hidden[hex] & FACE_DOWN) !== 0,
    numberFaceDown: (table, hex) => (table.hidden[hex] & NUMBER_FACE_DOWN) !== 0,
    frame: (table, hex) => hex === table.grid.frame,
    neighbors: neighborsOf,
    corners: (table, hex) => entriesOf(table.grid.hexCorners, hex, 6),
    edges: (table, hex) => entriesOf(table.grid.hexEdges, hex, 6),
    landmass: (table, hex) => joinedHexes(table, hex, (each) => table.hexTraits[each] & LAND),
    group: (table, hex, area) => joinedHexes(table, hex, (each) => table.rules.catalog.inArea[area][each]),
    within: hexesWithin,
    stepsTo: (table, hex, other) => table.grid.stepsBetween(hex, other),
  },
  corner: {
    ...holderMembers('corner'),
    counter,
    in: isCornerIn,
    land: (table, corner) => (table.cornerTraits[corner] & LAND) !== 0,
    coastal: (table, corner) => isCoastal(table.cornerTraits[corner]),
    hexes: (table, corner) => entriesOf(table.grid.cornerHexes, corner, 3),
    owner: (table, corner) => table.cornerOwner[corner],
    piece: (table, corner) => table.cornerPiece[corner],
    harbor: (table, corner) =>
      entriesOf(table.grid.cornerEdges, corner, 3)
        .map((edge) => table.harbor[edge])
        .find((kind) => kind !== NONE) ?? NONE,
    edges: (table, corner) => entriesOf(table.grid.cornerEdges, corner, 3),
    neighbors: (table, corner) => entriesOf(table.grid.cornerNeighbors, corner, 3),
    knight: knightOn,
    walled: (table, corner) => table.walled[corner] === 1,
    metropolis: (table, corner) => table.metropolis.indexOf(corner),
    points: (table, corner) => (table.cornerOwner[corner] === NONE ? 0 : buildingPointsOf(table, corner, table.viewer)),
    within: (table, corner, steps, area) =>
      cornersWithin(table, corner, steps, (edge) => area === NONE || isEdgeIn(table, edge, area)),
    reach(table, corner, seat): List {
      spend(table, 10 * table.routeCount[seat]);
      return cornersAlongRoutes(table, seat, corner);
    },
  },
  edge: {
    ...holderMembers('edge'),
    counter,
    in: isEdgeIn,
    land: (table, edge) => (table.edgeTraits[edge] & LAND) !== 0,
    coastal: (table, edge) => isCoastal(table.edgeTraits[edge]),
    hexes: (table, edge) => entriesOf(table.grid.edgeHexes, edge, 2),
    owner: (table, edge) => table.edgeOwner[edge],
    piece: (table, edge) => table.edgePiece[edge],
    harbor: (table, edge) => table.harbor[edge],
    corners: (table, edge) => entriesOf(table.grid.edgeCorners, edge, 2),
  },
  token: {
    counter,
    kind: (table, token) => table.rules.catalog.kindOf[token],
    face: (table, token) => (knowsFace(table, token, table.viewer) ? faceOf(table, token).name : NONE),
    value: (table, token) => (knowsFace(table, token, table.viewer) ? faceOf(table, token).value : 0),
    faceUp: (table, token) => (table.tokenSeen[token] & FACE_UP) !== 0,
    seenBy: knowsFace,
    owner: ownerOfToken,
    hex: tokenPlace('hex'),
    corner: tokenPlace('corner'),
    edge: tokenPlace('edge'),
  },
  pile: holderMembers('pile'),
  knight: {
    owner: ownerOf,
    corner: (table, knight) => table.knightCorner[knight],
    strength: (table, knight) => table.knightStrength[knight],
    active: isActive,
    ready: isReady,
  },
};
