import type { Random } from '../board/random.ts';
import type { Bot } from './bot.ts';

/** Every legal move is equally likely. Offers to other players are not among them. */
export function randomBot(random: Random): Bot {
  return { choose: (_table, _seat, moves) => moves.items[random.below(moves.length)] };
}
