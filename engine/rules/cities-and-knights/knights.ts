/** Knights on the board: their state, and every change to it. Nothing here asks whether a change is allowed. */
import { KNIGHT_CHANGES, type KnightChange } from '../../../scenario-schema/format/names.ts';
import { NONE } from '../../board/grid.ts';
import { KNIGHT_PIECE, LONGEST_ROUTE, PIECE_COUNT } from '../../core/ids.ts';
import { addInOrder } from '../../core/lists.ts';
import type { Table } from '../../core/table.ts';
import { reassignAward } from '../base/awards.ts';
import { measureAt } from '../base/routes.ts';

export const BASIC = 1;
export const MIGHTY = 3;

/** The bits of `knightState`. The last two hold until the next seat is in play. */
export const ACTIVE = 1;
export const JUST_ACTIVATED = 2;
export const JUST_PROMOTED = 4;

export function ownerOf(table: Table, knight: number): number {
  return Math.floor(knight / table.rules.sizes.knights);
}

export function isActive(table: Table, knight: number): boolean {
  return (table.knightState[knight] & ACTIVE) !== 0;
}

export function isReady(table: Table, knight: number): boolean {
  return (table.knightState[knight] & (ACTIVE | JUST_ACTIVATED)) === ACTIVE;
}

/** The knight on a corner, or `NONE`; also in a game without knights. */
export function knightOn(table: Table, corner: number): number {
  return table.knightAt[corner] ?? NONE;
}

/** Those on the board, in board order; everybody's when `seat` is `NONE`. */
export function knightsOf(table: Table, seat: number): number[] {
  const { knightCorner, knightAt } = table;
  const each = table.rules.sizes.knights;
  const found: number[] = [];
  const end = seat === NONE ? knightCorner.length : (seat + 1) * each;
  for (let knight = Math.max(0, seat) * each; knight < end; knight++)
    if (knightCorner[knight] !== NONE) addInOrder(found, knightCorner[knight]);
  for (let index = 0; index < found.length; index++) found[index] = knightAt[found[index]];
  return found;
}

export function hasReadyKnight(table: Table, seat: number): boolean {
  const each = table.rules.sizes.knights;
  for (let knight = seat * each; knight < (seat + 1) * each; knight++) if (isReady(table, knight)) return true;
  return false;
}

export function knightsInStock(table: Table, seat: number, strength: number): number {
  const each = table.rules.sizes.knights;
  let left = table.rules.settings.citiesAndKnights.knights;
  for (let knight = seat * each; knight < (seat + 1) * each; knight++)
    if (table.knightStrength[knight] === strength) left -= 1;
  return left;
}

export function cornerNameOf(table: Table, knight: number): string {
  return table.grid.names.corner[table.knightCorner[knight]];
}

export function announceChange(
  table: Table,
  knight: number,
  change: KnightChange,
  corner: number = table.knightCorner[knight],
): void {
  table.rules.on.knightChanged?.(table, ownerOf(table, knight), knight, corner, KNIGHT_CHANGES.indexOf(change));
}

/** The stock that the standard rules know of is that of basic knights. */
function setStrength(table: Table, knight: number, strength: number): void {
  const basics = Number(strength === BASIC) - Number(table.knightStrength[knight] === BASIC);
  table.placed[ownerOf(table, knight) * PIECE_COUNT + KNIGHT_PIECE] += basics;
  table.knightStrength[knight] = strength;
}

/** Takes a knight off its corner, but not out of play. Returns that corner. */
export function liftKnight(table: Table, knight: number): number {
  const corner = table.knightCorner[knight];
  if (corner !== NONE) {
    table.knightAt[corner] = NONE;
    table.occupant[corner] = NONE;
  }
  table.knightCorner[knight] = NONE;
  return corner;
}

function standKnight(table: Table, knight: number, corner: number): void {
  table.knightCorner[knight] = corner;
  table.knightAt[corner] = knight;
  table.occupant[corner] = ownerOf(table, knight);
}

function isAnyRetreating({ knightStrength, knightCorner }: Table): boolean {
  for (let knight = 0; knight < knightCorner.length; knight++)
    if (knightStrength[knight] > 0 && knightCorner[knight] === NONE) return true;
  return false;
}

/** Call once knights have come to these corners or left them. The award moves only when all lines are measured, and no knight has yet to retreat. */
function recountAround(table: Table, corners: readonly number[]): void {
  let measured = false;
  for (const corner of corners) if (corner !== NONE && measureAt(table, corner)) measured = true;
  if (measured && !isAnyRetreating(table)) reassignAward(table, LONGEST_ROUTE);
}

/** The seat must have such a knight in stock. An active one may act at once. */
export function addKnight(table: Table, seat: number, corner: number, strength: number, active: boolean): number {
  const knight = table.knightStrength.indexOf(0, seat * table.rules.sizes.knights);
  setStrength(table, knight, strength);
  table.knightState[knight] = active ? ACTIVE : 0;
  standKnight(table, knight, corner);
  return knight;
}

export function recruitKnight(table: Table, seat: number, corner: number, strength: number, active: boolean): void {
  const knight = addKnight(table, seat, corner, strength, active);
  recountAround(table, [corner]);
  announceChange(table, knight, 'placed');
}

/** `lastCorner` tells where a knight stood that has been lifted already. */
export function removeKnight(table: Table, knight: number, lastCorner: number = table.knightCorner[knight]): void {
  table.log?.push({
    type: 'pieceRemoved',
    seat: ownerOf(table, knight),
    piece: 'knight',
    at: table.grid.names.corner[lastCorner],
  });
  liftKnight(table, knight);
  setStrength(table, knight, 0);
  table.knightState[knight] = 0;
  recountAround(table, [lastCorner]);
  announceChange(table, knight, 'removed', lastCorner);
}

/** Makes all these moves at once, each to a corner that is then empty. */
export function relocateKnights(table: Table, moves: readonly (readonly [knight: number, to: number])[]): void {
  const { corner: names } = table.grid.names;
  const origins = moves.map(([knight]) => liftKnight(table, knight));
  for (const [index, [knight, to]] of moves.entries()) {
    standKnight(table, knight, to);
    table.log?.push({
      type: 'knightMoved',
      seat: ownerOf(table, knight),
      from: names[origins[index]] ?? null,
      to: names[to],
    });
  }
  recountAround(table, [...origins, ...moves.map(([, to]) => to)]);
  for (const [knight] of moves.toReversed()) announceChange(table, knight, 'moved');
}

export function activateKnight(table: Table, knight: number): void {
  if (isActive(table, knight)) return;
  table.knightState[knight] |= ACTIVE | JUST_ACTIVATED;
  table.log?.push({ type: 'knightActivated', seat: ownerOf(table, knight), at: cornerNameOf(table, knight) });
  announceChange(table, knight, 'activated');
}

/** Makes no entry in the log: what tires a knight has one of its own. */
export function deactivateKnight(table: Table, knight: number): void {
  if (!isActive(table, knight)) return;
  table.knightState[knight] &= ~ACTIVE;
  announceChange(table, knight, 'deactivated');
}

export function promoteKnight(table: Table, knight: number): void {
  const strength = table.knightStrength[knight] + 1;
  setStrength(table, knight, strength);
  table.knightState[knight] |= JUST_PROMOTED;
  table.log?.push({ type: 'knightPromoted', seat: ownerOf(table, knight), at: cornerNameOf(table, knight), strength });
  announceChange(table, knight, 'promoted');
}
