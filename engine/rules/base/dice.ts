import { NONE } from '../../board/grid.ts';
import type { Table } from '../../core/table.ts';

/** Two dice have this many outcomes. */
export const ROLLS = 36;

/** The number of the outcome in which the dice show these faces. */
export function rollOf(first: number, second: number): number {
  return (first - 1) * 6 + second - 1;
}

function refillDiceDeck(table: Table): void {
  for (let roll = 0; roll < ROLLS; roll++) table.diceDeck[roll] = roll;
  table.diceLeft = ROLLS;
}

/** Whether this roll can come next: with a dice deck, each comes once until the deck runs out. */
export function canRoll(table: Table, roll: number): boolean {
  return table.diceLeft === 0 || table.diceDeck.subarray(0, table.diceLeft).includes(roll);
}

function drawFromDiceDeck(table: Table, named: number): number {
  if (table.diceLeft === 0) refillDiceDeck(table);
  const { diceDeck } = table;
  const index = named === NONE ? table.dice.below(table.diceLeft) : diceDeck.indexOf(named);
  const roll = diceDeck[index];
  diceDeck[index] = diceDeck[--table.diceLeft];
  diceDeck[table.diceLeft] = roll;
  return roll;
}

export function throwDice(table: Table, named: number): void {
  const roll =
    table.diceDeck.length > 0 ? drawFromDiceDeck(table, named) : named === NONE ? table.dice.below(ROLLS) : named;
  showRoll(table, roll);
}

export function showRoll(table: Table, roll: number): void {
  table.firstDie = Math.floor(roll / 6) + 1;
  table.secondDie = (roll % 6) + 1;
}
