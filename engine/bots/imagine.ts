/**
 * A copy of a game in which everything that one seat cannot know is drawn afresh. Each draw starts from a sorted pool
 * of what is publicly unaccounted for, so the copy does not depend on the truth that it replaces.
 */
import { FACE_DOWN, type RegionPlan } from '../board/deal-plan.ts';
import { NONE } from '../board/grid.ts';
import type { Random } from '../board/random.ts';
import { CARD_COUNT, RESOURCE_COUNT } from '../core/ids.ts';
import type { Table } from '../core/table.ts';
import { knowsFace } from '../overlay/tokens.ts';

const pool = new Int32Array(Math.max(RESOURCE_COUNT, CARD_COUNT));

/** Deals the other seats' rows of `counts` again from their sum and what `pool` holds. Returns what is left in the pool. */
function redealRows(table: Table, counts: Int32Array, kinds: number, seat: number, random: Random): number {
  for (let index = 0; index < counts.length; index++)
    if (Math.floor(index / kinds) !== seat) pool[index % kinds] += counts[index];
  let left = pool.reduce((sum, count) => sum + count, 0);
  for (let other = 0; other < table.seats; other++) {
    if (other === seat) continue;
    let size = 0;
    for (let index = other * kinds; index < (other + 1) * kinds; index++) {
      size += counts[index];
      counts[index] = 0;
    }
    for (; size > 0; size--) {
      const kind = random.weighted(pool, 0, left--);
      pool[kind] -= 1;
      counts[other * kinds + kind] += 1;
    }
  }
  return left;
}

function redrawCards(table: Table, seat: number, random: Random): void {
  pool.fill(0);
  redealRows(table, table.hands, RESOURCE_COUNT, seat, random);
  for (let index = 0; index < table.deckSize; index++) pool[table.deck[index]] += 1;
  table.deck.fill(0);
  for (let left = redealRows(table, table.cards, CARD_COUNT, seat, random); left > 0; left--) {
    table.deck[left - 1] = random.weighted(pool, 0, left);
    pool[table.deck[left - 1]] -= 1;
  }
  table.newCards.fill(0, 0, seat * CARD_COUNT).fill(0, (seat + 1) * CARD_COUNT);
}

/** `dealt` without one of each value in `seen`, shuffled. */
function unseenOf(dealt: readonly number[], seen: readonly number[], random: Random): number[] {
  const unseen = [...dealt];
  for (const value of seen) if (unseen.includes(value)) unseen.splice(unseen.indexOf(value), 1);
  random.shuffle(unseen);
  return unseen;
}

function redrawRegion(table: Table, region: RegionPlan, random: Random): void {
  const { plan } = table.rules;
  const { terrain, number, hidden } = table;
  if (!region.hexes.some((hex) => hidden[hex])) return;
  const seenTerrains = region.openHexes.filter((hex) => !(hidden[hex] & FACE_DOWN)).map((hex) => terrain[hex]);
  const seenNumbers = region.hexes.filter((hex) => !hidden[hex] && plan.number[hex] === 0).map((hex) => number[hex]);
  const terrains = unseenOf(region.terrains, seenTerrains, random);
  const numbers = region.numbering === 'pile' ? [] : unseenOf(region.numbers, seenNumbers, random);
  for (const hex of region.hexes) {
    if (hidden[hex] & FACE_DOWN && plan.terrain[hex] === NONE) terrain[hex] = terrains.pop() ?? region.terrains[0];
    if (hidden[hex]) number[hex] = plan.takesNumber[terrain[hex]] ? plan.number[hex] || (numbers.pop() ?? 0) : 0;
  }
}

function redrawBoard(table: Table, random: Random): void {
  const { plan, sizes } = table.rules;
  for (const [index, region] of plan.regions.entries()) {
    redrawRegion(table, region, random);
    const start = index * sizes.numberPile;
    if (table.numberPileSize[index] > 1)
      random.shuffle(table.numberPiles.subarray(start, start + table.numberPileSize[index]).sort());
  }
}

function redrawTokens(table: Table, seat: number, random: Random): void {
  for (const { first, count, table: declared } of table.rules.catalog.kinds) {
    if (Object.keys(declared.faces).length < 2) continue;
    const unseen: number[] = [];
    for (let token = first; token < first + count; token++) if (!knowsFace(table, token, seat)) unseen.push(token);
    const faces = unseen.map((token) => table.tokenFace[token]).sort((a, b) => a - b);
    random.shuffle(faces);
    for (const [index, token] of unseen.entries()) table.tokenFace[token] = faces[index];
  }
}

export function imagine(table: Table, seat: number, random: Random, copy: Table): void {
  copy.copyFrom(table);
  for (let word = 0; word < copy.diceStream.length; word++) {
    copy.diceStream[word] = random.next();
    copy.chanceStream[word] = random.next();
  }
  redrawCards(copy, seat, random);
  redrawBoard(copy, random);
  redrawTokens(copy, seat, random);
}
