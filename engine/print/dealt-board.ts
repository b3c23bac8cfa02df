/** One deal, split into what the players may see and what only the organizer may. */
import type { Layout } from '../../scenario-schema/format/layout.ts';
import { Game } from '../game/game.ts';
import type { BoardView, GameView } from '../game/view-types.ts';
import type { InkBoard } from '../picture/ink/ink-scene.ts';
import { throwIfStopped } from '../setup/check-scenario.ts';
import { compileFigures } from '../setup/compile.ts';
import type { Figures } from '../setup/figures.ts';

export interface Secrets extends Pick<GameView, 'piles' | 'numberPiles'> {
  /** With every face showing. */
  readonly board: InkBoard;
}

export interface DealtBoard {
  readonly board: InkBoard;
  /** Every seed gives these hexes, numbers and harbors. */
  readonly isFixed: boolean;
  /** Present when the deal hides something. Its seed then gives that away, and must stay off the players' paper. */
  readonly secrets?: Secrets;
}

/** Throws a `SetupError`, also when a rule fails while the board is set up. */
export function dealToPrint(figures: Figures, seed: string): Game {
  const game = Game.deal(compileFigures(figures), seed);
  game.inspect(throwIfStopped);
  return game;
}

function fixesAll({ hexes, harbors = {} }: Layout, dealt: BoardView): boolean {
  return (
    !Object.values(harbors).includes('random') &&
    Object.entries(hexes).every(([name, { terrain, number }]) => terrain && number === dealt.hexes[name]?.number)
  );
}

export function dealtBoardOf(game: Game): DealtBoard {
  const { tradeRates, founding } = game.ruleset.settings;
  const startingAreas = founding.rounds.length > 0 ? founding.areas : [];
  const [open, all] = (['public', 'all'] as const).map((viewer): Secrets => {
    const { board, piles, numberPiles } = game.view(viewer);
    return { board: { view: board, tradeRates, startingAreas }, piles, numberPiles };
  });
  const isFixed = fixesAll(game.ruleset.figures.layout, all.board.view);
  return { board: open.board, isFixed, ...(JSON.stringify(open) !== JSON.stringify(all) && { secrets: all }) };
}
