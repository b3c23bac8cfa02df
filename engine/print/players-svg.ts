import type { Game } from '../game/game.ts';
import { boardSvg } from '../picture/board-svg.ts';

/** The board in color, as the players see it, with the table's trade rates. */
export function playersSvg(game: Game, title: string): string {
  const { scenario, settings } = game.ruleset.figures;
  const { board, placeCounters } = game.view('public');
  return boardSvg(board, scenario, { title, showLabels: true, placeCounters, tradeRates: settings.tradeRates });
}
