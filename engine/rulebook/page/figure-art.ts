import { GOODS } from '../../../scenario-schema/format/names.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { statedRates } from '../../picture/harbors.ts';
import { MINIATURES, type Miniature } from '../../picture/miniatures.ts';
import type { Figure } from '../document.ts';

/** More cards than this are no quicker to count than to read. */
const MOST_CARDS_DRAWN = 8;

/** One drawing, or for a hand one for each card. */
export function figureArt(figure: Figure, scenario: Scenario): Miniature[] {
  if ('terrain' in figure) return [MINIATURES.terrain(figure.terrain, scenario)];
  if ('number' in figure) return [MINIATURES.number(figure.number)];
  if ('harbor' in figure) return [MINIATURES.harbor(figure.harbor, statedRates(scenario))];
  if ('piece' in figure) return [MINIATURES.piece(figure.piece, 0)];
  if ('knight' in figure) return [MINIATURES.knight(0, figure.knight)];
  if ('track' in figure) return [MINIATURES.track(figure.track)];
  if ('token' in figure) return [MINIATURES.token(scenario, figure.token, figure.face)];
  const counts = GOODS.map((good) => figure.hand[good] ?? 0);
  if (counts.reduce((sum, count) => sum + count) > MOST_CARDS_DRAWN) return [];
  return GOODS.flatMap((good, index) => Array.from({ length: counts[index] }, () => MINIATURES.good(good)));
}
