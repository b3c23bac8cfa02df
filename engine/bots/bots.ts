import type { Seed } from '../../scenario-schema/format/example.ts';
import { Random } from '../board/random.ts';
import type { Bot } from './bot.ts';
import { planner } from './planner/planner.ts';
import { randomBot } from './random-bot.ts';

export type { Bot };

export const BOT_NAMES = ['planner', 'random'] as const;
export type BotName = (typeof BOT_NAMES)[number];

const MAKERS: Readonly<Record<BotName, (random: Random) => Bot>> = { planner, random: randomBot };

/** A bot plays one seat of one game. The same seed gives the same play. */
export function createBot(name: BotName, seed: Seed): Bot {
  if (!BOT_NAMES.includes(name))
    throw new RangeError(`There is no bot called "${name}". The bots are: ${BOT_NAMES.join(', ')}.`);
  return MAKERS[name](new Random().seed(seed, 'bot'));
}
