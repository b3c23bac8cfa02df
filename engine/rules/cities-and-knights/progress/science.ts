import {
  isRedNumber,
  type PROGRESS_DECKS,
  pipsOf,
  RESOURCES,
  type Resource,
} from '../../../../scenario-schema/format/names.ts';
import { NONE } from '../../../board/grid.ts';
import { type Asker, question } from '../../../core/choices.ts';
import { CITY, ROAD_BUILDING, TRACK_COUNT, VIA_CARD, WALL } from '../../../core/ids.ts';
import type { Table } from '../../../core/table.ts';
import { countsOf, grant, held, payCards } from '../../base/bank.ts';
import { canPlaceAny, oweFreePieces, placementsOf, placePiece } from '../../base/building.ts';
import { isRoadBuildingUseful, resolveCard } from '../../base/cards.ts';
import { rollOf } from '../../base/dice.ts';
import { exchangeNumbers, visibleNumber } from '../../base/hexes.ts';
import { hexesBeside } from '../../base/pieces.ts';
import { HARVEST_CARDS, MEDICINE_COST } from '../../fixed-figures.ts';
import { refuseImprovement } from '../improvements.ts';
import { refusePromotion } from '../knight-moves.ts';
import { knightsOf, promoteKnight } from '../knights.ts';
import { asking, type CardRule, mayTarget } from './card.ts';

const DIE = [1, 2, 3, 4, 5, 6];
const MEDICINE_PRICE = countsOf(MEDICINE_COST);

/** `a`: the red die. */
const YELLOW_DIE = question({
  name: 'yellowDie',
  type: 'number',
  candidates: () => DIE,
  answer(table, { a: red }, yellow): void {
    table.chosenRoll = rollOf(red, yellow);
  },
});

const RED_DIE = question({
  name: 'redDie',
  type: 'number',
  candidates: () => DIE,
  answer: (table, { seat }, red) => YELLOW_DIE.ask(table, seat, red),
});

/** The hexes whose numbers the Inventor may move, other than `except`. */
function movableNumbers(table: Table, seat: number, except: number): number[] {
  return [...table.grid.names.hex.keys()].filter((hex) => {
    const number = visibleNumber(table, hex);
    return (
      number !== except && pipsOf(number) > 1 && !isRedNumber(number) && mayTarget(table, seat, 'inventor', { hex })
    );
  });
}

/** `a`: the first hex. */
const SECOND_NUMBER = question({
  name: 'secondNumber',
  type: 'hex',
  candidates: (table, { seat, a: first }) => movableNumbers(table, seat, table.number[first]),
  answer: (table, { a: first }, second) => exchangeNumbers(table, first, second),
});

const FIRST_NUMBER = question({
  name: 'firstNumber',
  type: 'hex',
  candidates(table, { seat }) {
    const hexes = movableNumbers(table, seat, 0);
    return hexes.some((hex) => table.number[hex] !== table.number[hexes[0]]) ? hexes : [];
  },
  answer: (table, { seat }, hex) => SECOND_NUMBER.ask(table, seat, hex),
});

const MEDICINE = question({
  name: 'medicine',
  type: 'corner',
  candidates: (table, { seat }) =>
    MEDICINE_PRICE.every((count, good) => held(table, seat, good) >= count)
      ? placementsOf(table, seat, CITY, VIA_CARD).toArray()
      : [],
  answer(table, { seat }, corner): void {
    for (const [good, count] of MEDICINE_PRICE.entries()) payCards(table, seat, good, count);
    placePiece(table, seat, CITY, corner, VIA_CARD);
  },
});

function smith(name: 'smith' | 'smithAgain', next?: Asker): Asker {
  return question({
    name,
    type: 'knight',
    optional: !next,
    candidates: (table, { seat }) =>
      knightsOf(table, seat).filter((knight) => refusePromotion(table, seat, knight, VIA_CARD) === null),
    answer(table, { seat }, knight): void {
      next?.ask(table, seat);
      promoteKnight(table, knight);
    },
  });
}

const SMITH_AGAIN = smith('smithAgain');

/** It goes by terrain: neither the robber nor a missing number matters. */
function harvest(terrain: string, resource: Resource): CardRule {
  const hexesOf = (table: Table, seat: number): number =>
    hexesBeside(table, seat).filter((hex) => table.rules.terrains[table.terrain[hex]].id === terrain).length;
  return {
    useful: (table, seat) => hexesOf(table, seat) > 0 && table.bank[RESOURCES.indexOf(resource)] > 0,
    play: (table, seat) => grant(table, seat, countsOf({ [resource]: HARVEST_CARDS * hexesOf(table, seat) }), 'card'),
  };
}

export const SCIENCE_CARDS: Readonly<Record<Exclude<keyof typeof PROGRESS_DECKS.science, 'printer'>, CardRule>> = {
  alchemist: { ...asking(RED_DIE, YELLOW_DIE), useful: (table) => table.chosenRoll === NONE },
  crane: {
    useful: (table, seat) =>
      [...Array(TRACK_COUNT).keys()].some((track) => refuseImprovement(table, seat, track) === null),
    play(table): void {
      table.cranes += 1;
    },
  },
  engineer: {
    useful: (table, seat) => canPlaceAny(table, seat, 1 << WALL, VIA_CARD),
    play: (table, seat) => oweFreePieces(table, seat, 1, 1 << WALL, VIA_CARD),
  },
  inventor: asking(FIRST_NUMBER, SECOND_NUMBER),
  irrigation: harvest('fields', 'grain'),
  medicine: asking(MEDICINE),
  mining: harvest('mountains', 'ore'),
  roadBuilding: { useful: isRoadBuildingUseful, play: (table, seat) => resolveCard(table, seat, ROAD_BUILDING) },
  smith: asking(smith('smith', SMITH_AGAIN), SMITH_AGAIN),
};
