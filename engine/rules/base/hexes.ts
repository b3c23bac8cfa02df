/** Changes to the hexes, and the tables that are derived from them. */

import { FACE_DOWN } from '../../board/deal-plan.ts';
import { NONE } from '../../board/grid.ts';
import { pipsOn } from '../../board/pips.ts';
import type { Random } from '../../board/random.ts';
import { UNEXPLORED } from '../../core/ids.ts';
import type { Table } from '../../core/table.ts';

function refreshCorner(table: Table, corner: number): void {
  const { hexTraits } = table;
  const { cornerHexes } = table.grid;
  table.cornerTraits[corner] =
    hexTraits[cornerHexes[corner * 3]] |
    hexTraits[cornerHexes[corner * 3 + 1]] |
    hexTraits[cornerHexes[corner * 3 + 2]];
}

function refreshEdge(table: Table, edge: number): void {
  const { edgeHexes } = table.grid;
  table.edgeTraits[edge] = table.hexTraits[edgeHexes[edge * 2]] | table.hexTraits[edgeHexes[edge * 2 + 1]];
}

function traitsOf(table: Table, hex: number): number {
  return table.hidden[hex] & FACE_DOWN ? UNEXPLORED : table.rules.traits[table.terrain[hex]];
}

/** Enters a new building under the numbers around it. */
export function addPayouts(table: Table, corner: number): void {
  const { firstPaying, nextPaying } = table;
  for (let slot = corner * 3; slot < corner * 3 + 3; slot++) {
    const number = visibleNumber(table, table.grid.cornerHexes[slot]);
    if (number === 0) continue;
    nextPaying[slot] = firstPaying[number];
    firstPaying[number] = slot;
  }
}

/** Call after a number has come, gone or been flipped, or a building has gone. */
export function refreshPayingHexes(table: Table): void {
  table.firstPaying.fill(NONE);
  table.nextPaying.fill(NONE);
  for (let seat = 0; seat < table.seats; seat++) {
    for (let index = seat * table.rules.sizes.buildings, end = index + table.buildingCount[seat]; index < end; index++)
      addPayouts(table, table.buildings[index]);
  }
}

/** Call after a hex has been turned up or has changed its terrain. */
export function refreshHex(table: Table, hex: number): void {
  table.hexTraits[hex] = traitsOf(table, hex);
  for (let side = 0; side < 6; side++) {
    refreshCorner(table, table.grid.hexCorners[hex * 6 + side]);
    refreshEdge(table, table.grid.hexEdges[hex * 6 + side]);
  }
  refreshPayingHexes(table);
}

export function refreshBoard(table: Table): void {
  const { grid } = table;
  for (let hex = 0; hex <= grid.frame; hex++) table.hexTraits[hex] = traitsOf(table, hex);
  for (let corner = 0; corner < grid.cornerCount; corner++) refreshCorner(table, corner);
  for (let edge = 0; edge < grid.edgeCount; edge++) refreshEdge(table, edge);
  refreshPayingHexes(table);
}

/** What a face-up hex produces: a resource, `ANY_RESOURCE` or `NONE`. */
export function productOf(table: Table, hex: number): number {
  return table.hidden[hex] & FACE_DOWN ? NONE : table.rules.products[table.terrain[hex]];
}

/** The number that shows on a hex, or 0. */
export function visibleNumber(table: Table, hex: number): number {
  return table.hidden[hex] ? 0 : table.number[hex];
}

const NO_NUMBERS: readonly number[] = [];

/** The rolls that a face-up hex pays on because of its terrain. */
export function numbersOfTerrain(table: Table, hex: number): readonly number[] {
  return (table.hidden[hex] & FACE_DOWN ? undefined : table.rules.terrains[table.terrain[hex]].numbers) ?? NO_NUMBERS;
}

/** The chances in 36 that the hex pays, as far as that shows. */
export function pipsAt(table: Table, hex: number): number {
  return pipsOn(visibleNumber(table, hex), numbersOfTerrain(table, hex));
}

/** Shuffles numbers into a region's pile. The pile holds more than its hexes can draw; any beyond that stay in the box. */
export function stackNumberPile(table: Table, region: number, numbers: readonly number[], random: Random): void {
  const room = table.rules.sizes.numberPile;
  const pile = [...numbers];
  random.shuffle(pile);
  table.numberPiles.set(pile.slice(-room), region * room);
  table.numberPileSize[region] = Math.min(pile.length, room);
}

/** Gives a hex that lacks a number the top one of its region's pile. Returns whether it got one. */
export function drawNumber(table: Table, hex: number): boolean {
  const { plan, sizes } = table.rules;
  const region = plan.regionOf[hex];
  if (region === NONE || table.numberPileSize[region] === 0) return false;
  if (table.number[hex] !== 0 || !plan.takesNumber[table.terrain[hex]]) return false;
  table.number[hex] = table.numberPiles[region * sizes.numberPile + --table.numberPileSize[region]];
  return true;
}

export function numberChanged(table: Table, hex: number): void {
  refreshPayingHexes(table);
  table.log?.push({
    type: 'numberChanged',
    hex: table.grid.names.hex[hex],
    number: visibleNumber(table, hex) || undefined,
  });
}

export function exchangeNumbers(table: Table, first: number, second: number): void {
  [table.number[first], table.number[second]] = [table.number[second], table.number[first]];
  numberChanged(table, first);
  numberChanged(table, second);
}
