import type { ResolvedSettings } from '../../../scenario-schema/format/settings.ts';
import type { RuleModule } from '../../core/modules.ts';
import { TRADE_WITH_BANK } from './bank-trade.ts';
import { BUILD_FREE, BUY_PIECE } from './building.ts';
import { BUY, NAME_MONOPOLY, PLAY } from './cards.ts';
import { DISCARD_CARDS } from './discards.ts';
import { FIRST_TURN, FOUND_BUILDING, FOUND_ROUTE, FOUNDING } from './founding.ts';
import { PICK_CARDS } from './picks.ts';
import { ANSWER_OFFER, OFFER } from './player-trade.ts';
import { PAY_ROLL, STARTING_CARDS } from './production.ts';
import { MOVE_BANDIT, ROBBER, STEAL_CARD } from './robber.ts';
import { ROB_ON_SEVEN } from './seven.ts';
import { CITY_RULE, ROAD_RULE, SETTLEMENT_RULE } from './sites.ts';
import { FINISH_TURN, PASS_DICE, RESOLVE_ROLL, ROLL_DICE, TAKE_TURN } from './turn.ts';

export function baseModule(settings: ResolvedSettings): RuleModule {
  return {
    moves: [ROLL_DICE, FINISH_TURN, BUY_PIECE, BUY, PLAY, TRADE_WITH_BANK, OFFER],
    pieces: [ROAD_RULE, SETTLEMENT_RULE, CITY_RULE],
    bandits: settings.robber ? [ROBBER] : [],
    tasks: [
      ...[FOUNDING, FOUND_BUILDING, FOUND_ROUTE, STARTING_CARDS, FIRST_TURN],
      ...[TAKE_TURN, RESOLVE_ROLL, PAY_ROLL, PASS_DICE],
      ...[DISCARD_CARDS, ROB_ON_SEVEN, MOVE_BANDIT, STEAL_CARD],
      ...[PICK_CARDS, BUILD_FREE, NAME_MONOPOLY, ANSWER_OFFER],
    ],
  };
}
