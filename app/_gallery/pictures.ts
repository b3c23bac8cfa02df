/** The gallery's pictures are files, made while the site is built, so that its page stays light. */
import { deal } from '../../engine/game/game.ts';
import { boardSvg } from '../../engine/picture/board-svg.ts';
import { compile } from '../../engine/setup/compile.ts';
import { playerCountsOf, type Scenario } from '../../scenario-schema/format/scenario.ts';

const SEED = 'gallery';

/** The board for the fewest players is the smallest, and so the clearest on a card. */
export function dealtPicture(scenario: Scenario, title: string): string {
  const ruleset = compile(scenario, { players: playerCountsOf(scenario)[0] });
  const { board } = deal(ruleset, SEED).view('public');
  return boardSvg(board, scenario, { title, tradeRates: ruleset.figures.settings.tradeRates });
}

export function svgResponse(svg: string): Response {
  return new Response(svg, { headers: { 'content-type': 'image/svg+xml' } });
}
