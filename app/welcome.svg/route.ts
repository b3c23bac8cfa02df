import { boardSvg } from '../../engine/picture/board-svg.ts';
import { svgResponse } from '../_gallery/pictures.ts';
import { WELCOME_BOARD } from '../_gallery/welcome-board.ts';

export const dynamic = 'force-static';

export function GET(): Response {
  const focus = Object.keys(WELCOME_BOARD.hexes);
  return svgResponse(boardSvg(WELCOME_BOARD, undefined, { title: '', frameless: true, focus }));
}
