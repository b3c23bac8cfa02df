/** What a roll pays, and the bank's shortage rule. */

import { GOODS } from '../../../scenario-schema/format/names.ts';
import { NONE } from '../../board/grid.ts';
import { lowestBit } from '../../core/bits.ts';
import { ALL_SEEING, ANY_RESOURCE, CITY, GOOD_COUNT } from '../../core/ids.ts';
import type { Table } from '../../core/table.ts';
import { type Step, step } from '../../core/tasks.ts';
import { cardsOf, collect, grant, handOf, takeFromBank } from './bank.ts';
import { numbersOfTerrain, productOf, visibleNumber } from './hexes.ts';
import { AS_PRODUCTION, PICK_CARDS } from './picks.ts';

const CLAIMS_PER_SEAT = GOOD_COUNT + 1;
/** More than any bank holds, and little enough for the cell that it is kept in. */
const LARGEST_CLAIM = 1_000_000;

function claim(table: Table, seat: number, product: number, amount: number): void {
  const index = seat * CLAIMS_PER_SEAT + product;
  table.claims[index] = Math.min(table.claims[index] + amount, LARGEST_CLAIM);
  table.claimants[product] |= 1 << seat;
  table.claimed |= 1 << product;
}

/** The cards that the building on `corner` earns from `hex`, the robber aside. */
export function yieldOf(table: Table, corner: number, hex: number, viewer: number): number {
  const piece = table.cornerPiece[corner];
  const standard = piece === CITY ? 2 : 1;
  return (
    table.rules.adjust.production?.(table, viewer, standard, table.cornerOwner[corner], hex, corner, piece) ?? standard
  );
}

/** What the building on `corner` takes in place of every second card of a product, or `NONE`. */
export function commodityOf(table: Table, corner: number, product: number): number {
  const { extension } = table.rules;
  return extension !== undefined && table.cornerPiece[corner] === CITY ? extension.commodities[product] : NONE;
}

function claimFrom(table: Table, hex: number, corner: number): void {
  const product = table.rules.products[table.terrain[hex]];
  if (hex === table.robber || product === NONE) return;
  const amount = yieldOf(table, corner, hex, ALL_SEEING);
  if (amount <= 0) return;
  const owner = table.cornerOwner[corner];
  const commodity = commodityOf(table, corner, product);
  if (commodity !== NONE && amount > 1) claim(table, owner, commodity, amount >> 1);
  claim(table, owner, product, commodity === NONE ? amount : amount - (amount >> 1));
}

function gatherTerrainClaims(table: Table, roll: number): void {
  for (let hex = 0; hex < table.grid.hexCount; hex++) {
    if (visibleNumber(table, hex) === roll || !numbersOfTerrain(table, hex).includes(roll)) continue;
    for (let slot = hex * 6; slot < hex * 6 + 6; slot++) {
      const corner = table.grid.hexCorners[slot];
      if (table.cornerOwner[corner] !== NONE) claimFrom(table, hex, corner);
    }
  }
}

function gatherClaims(table: Table, roll: number): void {
  for (let slot = table.firstPaying[roll]; slot !== NONE; slot = table.nextPaying[slot])
    claimFrom(table, table.grid.cornerHexes[slot], (slot / 3) | 0);
  if (table.rules.terrainRolls & (1 << roll)) gatherTerrainClaims(table, roll);
}

/** If the bank cannot pay all claims, a lone claimant gets what is left and several get nothing. */
function payGood(table: Table, good: number): void {
  const { claims, seats } = table;
  let total = 0;
  for (let seat = 0; seat < seats; seat++) total += claims[seat * CLAIMS_PER_SEAT + good];
  const short = total > table.bank[good];
  if (short) table.log?.push({ type: 'shortage', resource: GOODS[good] });
  for (let left = table.claimants[good]; left !== 0; left &= left - 1) {
    const seat = lowestBit(left);
    const claimed = claims[seat * CLAIMS_PER_SEAT + good];
    claims[seat * CLAIMS_PER_SEAT + good] = 0;
    if (!(short && claimed < total)) collect(table, seat, good, claimed);
  }
  table.claimants[good] = 0;
}

function logTakings(table: Table, handsBefore: Int32Array): void {
  const takings = table.hands.map((count, cell) => count - handsBefore[cell]);
  for (const seat of table.seatsFrom(table.turn).filter((each) => table.collected[each] > 0)) {
    table.log?.push({ type: 'gained', seat, cards: handOf(takings, seat * GOOD_COUNT), why: 'production' });
  }
}

/** Resources of choice come from what is left, in turn order from the roller. */
function owePicks(table: Table): void {
  for (let places = table.seats - 1; places >= 0; places--) {
    const seat = table.seatAfter(table.turn, places);
    const cell = seat * CLAIMS_PER_SEAT + ANY_RESOURCE;
    table.push(PICK_CARDS, seat, table.claims[cell], AS_PRODUCTION);
    table.claims[cell] = 0;
  }
  table.claimants[ANY_RESOURCE] = 0;
}

function payClaims(table: Table): void {
  const { claimed } = table;
  const handsBefore = table.log && table.hands.slice();
  table.claimed = 0;
  for (let left = claimed & ~(1 << ANY_RESOURCE); left !== 0; left &= left - 1) payGood(table, lowestBit(left));
  if (handsBefore) logTakings(table, handsBefore);
  if (claimed & (1 << ANY_RESOURCE)) owePicks(table);
}

export const PAY_ROLL: Step = step('payRoll', (table) => {
  table.producing = false;
  gatherClaims(table, table.firstDie + table.secondDie);
  table.rules.on.produced?.(table, table.turn);
  if (table.claimed) payClaims(table);
});

/** A hex pays a seat outside the usual count: with the roll while its claims are being gathered, else at once. */
export function produceFor(table: Table, seat: number, hex: number, amount: number): void {
  const product = productOf(table, hex);
  if (product === NONE || amount <= 0) return;
  if (table.producing) claim(table, seat, product, amount);
  else if (product === ANY_RESOURCE) table.push(PICK_CARDS, seat, amount);
  else {
    const count = takeFromBank(table, seat, product, amount);
    if (count > 0) table.log?.push({ type: 'gained', seat, cards: cardsOf(product, count), why: 'rule' });
  }
}

/** One card from each producing hex at the corner in `a`. */
export const STARTING_CARDS: Step = step('startingCards', (table, { seat, a: corner }) => {
  const replacement = table.rules.replace.startingCards?.(table, seat, corner);
  if (replacement) {
    table.tasks.push(replacement);
    return;
  }
  const counts = new Array<number>(CLAIMS_PER_SEAT).fill(0);
  for (let slot = corner * 3; slot < corner * 3 + 3; slot++) {
    const product = productOf(table, table.grid.cornerHexes[slot]);
    if (product !== NONE) counts[product] += 1;
  }
  table.push(PICK_CARDS, seat, counts.pop());
  grant(table, seat, counts, 'founding');
});
