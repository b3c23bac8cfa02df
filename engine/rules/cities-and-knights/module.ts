import { GOODS, RESOURCES } from '../../../scenario-schema/format/names.ts';
import { NONE } from '../../board/grid.ts';
import { ANY_RESOURCE, GOOD_COUNT, RESOURCE_COUNT, TRACK_COUNT, WALL } from '../../core/ids.ts';
import type { Extension, RuleModule } from '../../core/modules.ts';
import type { Table } from '../../core/table.ts';
import { productOf } from '../base/hexes.ts';
import { placedCount, refreshRates } from '../base/pieces.ts';
import { CARDS_PER_WALL, FAVORED_RATE, METROPOLIS_POINTS } from '../fixed-figures.ts';
import { PILLAGE, STAND_DOWN } from './barbarians.ts';
import { BUY_IMPROVEMENT, hasAbility, metropolisHolder, PLACE_METROPOLIS, TRADE } from './improvements.ts';
import { BUY_ACTIVATION, BUY_PROMOTION, CHASE_BANDIT, KNIGHT_RULE, MARCH, RETREAT } from './knight-moves.ts';
import { ACTIVE } from './knights.ts';
import { DISCARD_PROGRESS, DRAW_ANY, DRAW_PROGRESS, shuffleDecks } from './progress/decks.ts';
import { CARD_QUESTIONS, PLAY_PROGRESS } from './progress/play.ts';
import { OFFER_EXCHANGE } from './progress/trade.ts';
import {
  AQUEDUCT,
  CLOSE_TURN,
  FINISH_WITHIN_LIMIT,
  NO_DEVELOPMENT_CARDS,
  RESOLVE_EVENT,
  ROLL_THREE_DICE,
} from './turn.ts';
import { setWall, WALL_RULE } from './walls.ts';

const COMMODITY_OF: Readonly<Record<string, (typeof GOODS)[number] | undefined>> = {
  lumber: 'paper',
  wool: 'cloth',
  ore: 'coin',
};

function isFavored(table: Table, seat: number, good: number): boolean {
  if (good >= RESOURCE_COUNT && hasAbility(table, seat, TRADE)) return true;
  if (seat === table.merchantOwner && productOf(table, table.merchant) === good) return true;
  return seat === table.turn && (table.fleet & (1 << good)) !== 0;
}

const EXTENSION: Extension = {
  commodities: Int32Array.from({ length: ANY_RESOURCE + 1 }, (_, product) => {
    const commodity = COMMODITY_OF[RESOURCES[product]];
    return commodity ? GOODS.indexOf(commodity) : NONE;
  }),
  setUp(table): void {
    table.bank.fill(table.rules.settings.citiesAndKnights.commodities, RESOURCE_COUNT);
    table.banditsWait = true;
    shuffleDecks(table);
  },
  beginPhase(table): void {
    const hadFleet = table.fleet !== 0;
    table.cranes = 0;
    table.fleet = 0;
    for (let seat = 0; seat < table.seats; seat++) table.exchanges[seat] = 0;
    for (let knight = 0; knight < table.knightState.length; knight++) table.knightState[knight] &= ACTIVE;
    for (let seat = 0; hadFleet && seat < table.seats; seat++) refreshRates(table, seat);
  },
  points(table, seat): number {
    let points = table.defenderPoints[seat] + (table.merchantOwner === seat ? 1 : 0);
    for (let track = 0; track < TRACK_COUNT; track++)
      if (metropolisHolder(table, track) === seat) points += METROPOLIS_POINTS;
    for (let shown = table.shownCards[seat]; shown !== 0; shown &= shown - 1) points += 1;
    return points;
  },
  handLimit: (table, seat) => CARDS_PER_WALL * placedCount(table, seat, WALL),
  lowerRates(table, seat): void {
    for (let good = 0; good < GOOD_COUNT; good++) {
      const cell = seat * GOOD_COUNT + good;
      if (isFavored(table, seat, good)) table.rates[cell] = Math.min(table.rates[cell], FAVORED_RATE);
    }
  },
  // The barbarians spare a metropolis, but an overlay's rule need not.
  loseCity(table, corner): void {
    setWall(table, corner, 0);
    if (table.metropolis.includes(corner)) table.metropolis[table.metropolis.indexOf(corner)] = NONE;
  },
  drawCard: (table, seat) => DRAW_ANY.ask(table, seat),
};

export const CITIES_AND_KNIGHTS: RuleModule = {
  extension: EXTENSION,
  moves: [
    ...[ROLL_THREE_DICE, FINISH_WITHIN_LIMIT, NO_DEVELOPMENT_CARDS, PLAY_PROGRESS, OFFER_EXCHANGE],
    ...[BUY_IMPROVEMENT, BUY_ACTIVATION, BUY_PROMOTION, MARCH, CHASE_BANDIT],
  ],
  pieces: [KNIGHT_RULE, WALL_RULE],
  tasks: [
    ...[RESOLVE_EVENT, STAND_DOWN, DRAW_PROGRESS, AQUEDUCT, CLOSE_TURN],
    ...[PLACE_METROPOLIS, PILLAGE, RETREAT, DRAW_ANY, DISCARD_PROGRESS, ...CARD_QUESTIONS].flatMap(
      ({ tasks }) => tasks,
    ),
  ],
};
