import type { Game, WhyRefused } from '../../../engine/game/game.ts';
import type { Move } from '../../../scenario-schema/format/move.ts';

export interface Refused {
  readonly move: Move;
  readonly why: WhyRefused;
}

/** From those that hold at most places to those that hold at few. A reason that is not here tells more than these. */
const FROM_DULLEST: readonly WhyRefused['reason'][] = [
  'offBoard',
  'needsLand',
  'needsWater',
  'notYourShip',
  'notYourKnight',
  'needsSettlement',
  'needsCity',
  'alreadyActive',
  'nothingToChase',
  'occupied',
  'tooClose',
  'notConnected',
];

function rankOf({ reason }: WhyRefused): number {
  if (reason === 'cannotPay') return FROM_DULLEST.length + 1;
  return FROM_DULLEST.includes(reason) ? FROM_DULLEST.indexOf(reason) : FROM_DULLEST.length;
}

/** Of several moves that a person may have meant, the refused one that came closest to being allowed. */
export function mostTelling(game: Game, moves: readonly Move[], seat: number): Refused | undefined {
  let best: Refused | undefined;
  for (const move of moves) {
    const why = game.whyRefused(move, seat);
    if (why && (!best || rankOf(why) > rankOf(best.why))) best = { move, why };
  }
  return best;
}
