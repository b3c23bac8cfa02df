/** Carries out a change by hand. No rule of an overlay hears of it, and it wins nobody the game until a move is made. */
import type { Change, ChangeOf, ChangeType } from '../../scenario-schema/format/change.ts';
import { AWARDS, TRACKS } from '../../scenario-schema/format/names.ts';
import { NONE } from '../board/grid.ts';
import { RuleFault, STEP_BUDGET } from '../core/fault.ts';
import { TRACK_COUNT } from '../core/ids.ts';
import type { Table } from '../core/table.ts';
import { reassignAward } from '../rules/base/awards.ts';
import { canRoll, rollOf } from '../rules/base/dice.ts';
import { FOUND_BUILDING } from '../rules/base/founding.ts';
import { refreshRates } from '../rules/base/pieces.ts';
import { measureRoute, refreshUncounted } from '../rules/base/routes.ts';
import { handOverDice } from '../rules/base/turn.ts';
import {
  changeHarborByHand,
  changeHexByHand,
  moveBanditByHand,
  moveMerchantByHand,
  moveMetropolisByHand,
  placeByHand,
  removeByHand,
} from './change-board.ts';
import { setArmy, setCards, setHand } from './change-cards.ts';
import { demand, RefusedChange } from './change-fault.ts';
import { moveTokenByHand, setCounterByHand } from './change-overlays.ts';

const KNIGHTLY_CHANGES: readonly ChangeType[] = [
  'improvement',
  'metropolis',
  'merchant',
  'defenderPoints',
  'barbarians',
];

const CHANGES: { readonly [T in ChangeType]: (table: Table, change: ChangeOf<T>) => void } = {
  // The game keeps it among its steps, so that no bot can see it on the table.
  nextRoll(table, { dice, event }): void {
    demand(event === undefined || table.rules.sizes.knightly, 'notInPlay');
    demand(dice === undefined || canRoll(table, rollOf(...dice)), 'rollUsed');
  },
  turn(table, { seat, phase }): void {
    table.tasks.length = 1;
    table.chosenRoll = NONE;
    handOverDice(table, seat, table.turnNumber + 1);
    table.rolled = phase === 'main';
  },
  hand: setHand,
  cards: setCards,
  army: setArmy,
  award(table, { award: name, seat }): void {
    const award = AWARDS.indexOf(name);
    demand(table.rules.settings[name].enabled, 'notInPlay');
    table.holder[award] = seat ?? NONE;
    reassignAward(table, award);
    demand(table.holder[award] === (seat ?? NONE), 'onlyInTie');
  },
  place: placeByHand,
  remove: removeByHand,
  bandit: moveBanditByHand,
  hex: changeHexByHand,
  harbor: changeHarborByHand,
  token: moveTokenByHand,
  counter: setCounterByHand,
  improvement(table, { seat, track, level }): void {
    table.levels[seat * TRACK_COUNT + TRACKS.indexOf(track)] = level;
  },
  metropolis: moveMetropolisByHand,
  merchant: moveMerchantByHand,
  defenderPoints(table, { seat, count }): void {
    table.defenderPoints[seat] = count;
  },
  barbarians(table, { position, attacks }): void {
    demand(position < table.rules.settings.citiesAndKnights.barbarianSteps, 'pastTheTrack');
    table.barbarians = position;
    table.attacks = attacks;
    table.banditsWait = attacks === 0;
  },
};

/** What is asked of a player rests on the state, so only a turn that waits for nothing else can be changed under it. */
export function allowsChange(table: Table, type: ChangeType): boolean {
  if (table.outcome) return false;
  if (type === 'nextRoll' || table.tasks.length === 1) return true;
  return type === 'turn' && table.top.rule === FOUND_BUILDING;
}

/** Awards move once, from their holders before the change, when everything has been measured. */
function refresh(table: Table, holders: Int32Array): void {
  if (table.rules.adjust.routeCounts) refreshUncounted(table);
  for (let seat = 0; seat < table.seats; seat++) {
    refreshRates(table, seat);
    measureRoute(table, seat);
  }
  table.holder.set(holders);
  for (const award of AWARDS.keys()) reassignAward(table, award);
}

/** A copy of the table with the change made. Throws a `RefusedChange`. */
export function withChange(table: Table, change: Change): Table {
  demand(allowsChange(table, change.type), table.outcome ? 'gameOver' : 'decisionOpen');
  demand(!('seat' in change) || (change.seat ?? 0) < table.seats, 'noSuchSeat');
  demand(table.rules.sizes.knightly || !KNIGHTLY_CHANGES.includes(change.type), 'notInPlay');
  const changed = table.clone();
  try {
    (CHANGES[change.type] as (table: Table, change: Change) => void)(changed, change);
    if (change.type === 'nextRoll') return changed;
    // Whatever the change has set off for the overlays is dropped.
    changed.tasks.length = 1;
    changed.stepsLeft = STEP_BUDGET;
    refresh(changed, (change.type === 'award' ? changed : table).holder.slice());
  } catch (error) {
    throw error instanceof RuleFault ? new RefusedChange('ruleError') : error;
  }
  return changed;
}
