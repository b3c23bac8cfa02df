import type { Game } from './game.ts';
import type { BoardView, GameView, TokenView } from './view-types.ts';

type DealtTokens = Record<string, { kind: string; face?: string }[]>;

/** A dealt board with everything hidden shown. */
export interface Deal
  extends Pick<BoardView, 'hexes' | 'harbors' | 'robber' | 'pirate'>,
    Pick<GameView, 'victoryPoints' | 'numberPiles'> {
  /** By place, and by pile; topmost first. */
  readonly tokens: DealtTokens;
  readonly piles: DealtTokens;
}

function plainTokens(holders: Readonly<Record<string, readonly TokenView[]>>): DealtTokens {
  const filled = Object.entries(holders).filter(([, tokens]) => tokens.length > 0);
  return Object.fromEntries(
    filled.map(([holder, tokens]) => [holder, tokens.map(({ kind, face }) => ({ kind, face }))]),
  );
}

export function describeDeal(game: Game): Deal {
  const { victoryPoints, board, numberPiles, piles } = game.view('all');
  const { hexes, harbors, robber, pirate } = board;
  return {
    victoryPoints,
    hexes: Object.fromEntries(Object.entries(hexes).map(([name, { tags, barren, ...dealt }]) => [name, dealt])),
    harbors,
    tokens: plainTokens(board.tokens),
    numberPiles,
    piles: plainTokens(piles),
    robber,
    pirate,
  };
}
