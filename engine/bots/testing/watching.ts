/** Watching a bot play. */
import { decline } from '../../testing/moves.ts';

/** Lets the bot make one move, and gives that. */
export function nextMove(game, bot) {
  game.playBot(bot);
  return game.record().moves.at(-1).move;
}

/** The moves that the bot makes for the seat now deciding, to the end of its turn. Others give `answer()`, or else decline. */
export function movesOf(game, bot, answer = () => decline) {
  const seat = game.decider;
  const moves = [];
  while (!game.over && moves.at(-1)?.type !== 'endTurn') {
    if (game.decider === seat) moves.push(nextMove(game, bot));
    else game.play(game.whyRefused(answer()) ? decline : answer());
  }
  return moves;
}
