import type { Game } from '../../../engine/game/game.ts';
import type { Decision } from '../../../engine/game/view-types.ts';

/** What the screen needs in order to ask a seat for its move. It is worked out in the worker. */
export interface Prompt {
  readonly decision: Decision | null;
}

export function promptOf(game: Game, seat: number): Prompt {
  return { decision: game.view(seat).decision };
}
