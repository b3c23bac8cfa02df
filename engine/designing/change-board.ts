/** Changes by hand to the board: pieces, figures, hexes and harbors. */
import type { ChangeOf } from '../../scenario-schema/format/change.ts';
import { ALL_PIECES, HARBOR_VALUES, TRACKS } from '../../scenario-schema/format/names.ts';
import { NONE } from '../board/grid.ts';
import { CITY, isRoutePiece, KNIGHT_PIECE, LAND, UNEXPLORED, WALL, WATER } from '../core/ids.ts';
import type { Table } from '../core/table.ts';
import { drawNumber, refreshHex } from '../rules/base/hexes.ts';
import { liftBuilding, liftRoute, putBuilding, putRoute, stockOf } from '../rules/base/pieces.ts';
import { addKnight, BASIC, knightOn, knightsInStock, removeKnight } from '../rules/cities-and-knights/knights.ts';
import { putMerchant } from '../rules/cities-and-knights/progress/trade.ts';
import { setWall } from '../rules/cities-and-knights/walls.ts';
import { suitsPiece } from '../setup/lay-pieces.ts';
import { alterHex } from '../setup/position.ts';
import { demand, placeOnBoard } from './change-fault.ts';

function siteOf(table: Table, piece: number, name: string): number {
  return placeOnBoard(table, isRoutePiece(piece) ? 'edge' : 'corner', name);
}

function pieceOnCorner(table: Table, corner: number): number {
  return knightOn(table, corner) === NONE ? table.cornerPiece[corner] : KNIGHT_PIECE;
}

function clearSite(table: Table, piece: number, site: number): void {
  if (isRoutePiece(piece)) {
    if (table.edgeOwner[site] !== NONE) liftRoute(table, site);
  } else if (knightOn(table, site) !== NONE) {
    removeKnight(table, knightOn(table, site));
  } else if (table.cornerOwner[site] !== NONE) {
    if (table.cornerPiece[site] === CITY) table.rules.extension?.loseCity(table, site);
    liftBuilding(table, site);
  }
}

function placeWall(table: Table, seat: number, corner: number): void {
  demand(table.cornerOwner[corner] === seat && table.cornerPiece[corner] === CITY, 'needsCity');
  setWall(table, corner, 0);
  demand(stockOf(table, seat, WALL) > 0, 'noPieceLeft');
  setWall(table, corner, 1);
}

/** The piece takes the place of whatever is there, and dates from an earlier turn. */
export function placeByHand(table: Table, change: ChangeOf<'place'>): void {
  const { seat, strength = BASIC, active = false } = change;
  const piece = ALL_PIECES.indexOf(change.piece);
  demand(table.rules.pieces[piece] !== undefined, 'notInPlay');
  const site = siteOf(table, piece, change.at);
  if (piece === WALL) {
    placeWall(table, seat, site);
    return;
  }
  demand(suitsPiece(table, piece, site), change.piece === 'ship' ? 'needsWater' : 'needsLand');
  clearSite(table, piece, site);
  const left = piece === KNIGHT_PIECE ? knightsInStock(table, seat, strength) : stockOf(table, seat, piece);
  demand(left > 0, 'noPieceLeft');
  if (piece === KNIGHT_PIECE) {
    addKnight(table, seat, site, strength, active);
  } else if (isRoutePiece(piece)) {
    putRoute(table, seat, piece, site);
    table.edgeTurn[site] = 0;
  } else {
    putBuilding(table, seat, piece, site);
  }
}

export function removeByHand(table: Table, change: ChangeOf<'remove'>): void {
  const piece = ALL_PIECES.indexOf(change.piece);
  const site = siteOf(table, piece, change.at);
  if (piece === WALL) {
    demand(table.walled[site] === 1, 'nothingThere');
    setWall(table, site, 0);
  } else {
    demand((isRoutePiece(piece) ? table.edgePiece[site] : pieceOnCorner(table, site)) === piece, 'nothingThere');
    clearSite(table, piece, site);
  }
}

function hexWith(table: Table, name: string | null, trait: number): number {
  if (name === null) return NONE;
  const hex = placeOnBoard(table, 'hex', name);
  demand((table.hexTraits[hex] & trait) !== 0, trait === WATER ? 'needsWater' : 'needsLand');
  return hex;
}

export function moveBanditByHand(table: Table, { figure, to }: ChangeOf<'bandit'>): void {
  demand(
    table.rules.bandits.some((bandit) => bandit.name === figure),
    'notInPlay',
  );
  table[figure] = hexWith(table, to, figure === 'pirate' ? WATER : LAND);
}

export function moveMerchantByHand(table: Table, { seat, to }: ChangeOf<'merchant'>): void {
  putMerchant(table, to === null ? NONE : seat, hexWith(table, to, LAND));
}

export function moveMetropolisByHand(table: Table, { track, at }: ChangeOf<'metropolis'>): void {
  table.metropolis[TRACKS.indexOf(track)] = NONE;
  if (at === null) return;
  const corner = placeOnBoard(table, 'corner', at);
  demand(table.cornerPiece[corner] === CITY && !table.metropolis.includes(corner), 'needsFreeCity');
  table.metropolis[TRACKS.indexOf(track)] = corner;
}

/** How many of the things on and around a hex stand on ground that does not suit them. */
function strandedAt(table: Table, hex: number): number {
  const around = (list: ArrayLike<number>): number[] => Array.from({ length: 6 }, (_, side) => list[hex * 6 + side]);
  const misfit = (piece: number, site: number): boolean => piece !== NONE && !suitsPiece(table, piece, site);
  const lacks = (figure: number, trait: number): boolean =>
    figure === hex && !(table.hexTraits[hex] & (trait | UNEXPLORED));
  return [
    ...around(table.grid.hexEdges).map((edge) => misfit(table.edgePiece[edge], edge)),
    ...around(table.grid.hexCorners).map((corner) => misfit(pieceOnCorner(table, corner), corner)),
    ...[lacks(table.robber, LAND), lacks(table.merchant, LAND), lacks(table.pirate, WATER)],
  ].filter(Boolean).length;
}

/** A hex that is turned up draws its number as usual, but nobody has discovered it. */
export function changeHexByHand(table: Table, change: ChangeOf<'hex'>): void {
  const { plan, catalog } = table.rules;
  const hex = placeOnBoard(table, 'hex', change.at);
  const terrain =
    change.terrain === undefined ? table.terrain[hex] : catalog.names.lists.terrain.indexOf(change.terrain);
  demand(terrain !== NONE, 'notInPlay');
  demand(!change.number || Boolean(plan.takesNumber[terrain]), 'takesNoNumber');
  const stranded = strandedAt(table, hex);
  alterHex(table, hex, terrain, change);
  if (change.faceDown === false && change.number === undefined) drawNumber(table, hex);
  refreshHex(table, hex);
  demand(strandedAt(table, hex) <= stranded, 'strandsPiece');
}

export function changeHarborByHand(table: Table, { at, harbor }: ChangeOf<'harbor'>): void {
  const edge = placeOnBoard(table, 'edge', at);
  const traits = table.edgeTraits[edge];
  demand(harbor === null || ((traits & LAND) !== 0 && (traits & WATER) !== 0), 'needsCoast');
  table.harbor[edge] = harbor === null ? NONE : HARBOR_VALUES.indexOf(harbor);
}
