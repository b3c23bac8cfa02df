/** What each sign on a board in black line means. It lists only those that the board shows. */
import { HARBORS, PIECES } from '../../../scenario-schema/format/names.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { terrainsOf } from '../../../scenario-schema/format/terrains.ts';
import { stretchesOf } from '../channels.ts';
import { hexPath } from '../plane.ts';
import { group, line, moved, outlined, type Shape } from '../shape.ts';
import { stageFor } from '../stage.ts';
import type { Terms, Translate } from '../terms.ts';
import { courseSign } from './courses.ts';
import { type InkBoard, startingHexes } from './ink-scene.ts';
import * as signs from './signs.ts';

/** How far a legend's sign reaches from the origin. */
export const LEGEND_RADIUS = 40;

export interface LegendEntry {
  readonly sign: Shape;
  readonly text: string;
}

/** `t` words the messages under `legend` in the catalog of printouts. */
export function legendOf(board: InkBoard, scenario: Scenario, terms: Terms, t: Translate): LegendEntry[] {
  const { view, tradeRates, startingAreas } = board;
  const stage = stageFor(view, scenario);
  const { looks } = stage;
  const hexes = Object.values(view.hexes);
  const hidden = hexes.filter(({ terrain }) => terrain === undefined);
  const tokens = Object.values(view.tokens).flat();
  const pieces = Object.values(view.pieces);
  const entries: LegendEntry[] = [];
  const add = (sign: Shape, text: string): void => void entries.push({ sign, text });
  const faceDownHex = (...inside: Shape[]): Shape =>
    moved(group([line(hexPath(96), signs.BLACK, 7, { strokeDasharray: '16 20' }), ...inside]), 0, 0, 0.39);

  for (const { id } of terrainsOf(scenario.overlays))
    if (hexes.some(({ terrain }) => terrain === id)) add(signs.terrainSign(id, looks), terms.terrain(id));
  for (const region of new Set(hidden.map((hex) => hex.region))) {
    const sign = signs.faceDownSign(region === undefined ? undefined : looks.regions.get(region)?.index);
    const text = region === undefined ? t('faceDown') : t('faceDownFrom', { region: terms.region(region) });
    add(faceDownHex(moved(sign, 0, -14, 1.25)), text);
  }
  if (hexes.some(({ faceDown, terrain }) => faceDown && terrain !== undefined)) add(faceDownHex(), t('faceDown'));
  if (hexes.some(({ numberFaceDown, number }) => numberFaceDown && number === undefined))
    add(signs.hiddenNumberSign(), t('hiddenNumber'));
  if (startingHexes(stage, startingAreas).length > 0) add(outlined(hexPath(38), signs.TINT, signs.GRAY, 2), t('start'));
  const joining = [...looks.tokens].flatMap(([kind, { joins }]) => (joins ? terms.token(kind) : []));
  for (const isDug of new Set(stretchesOf(view, looks).map(({ bed }) => bed !== undefined)))
    add(courseSign(isDug), t('course', { token: joining.join(', '), laid: `${isDug}` }));
  for (const harbor of HARBORS)
    if (Object.values(view.harbors).includes(harbor)) add(signs.harborSign(harbor, tradeRates), terms.harbor(harbor));
  for (const bandit of ['robber', 'pirate'] as const) if (view[bandit]) add(signs.banditSign(bandit), t(bandit));
  for (const kind of looks.tokens.keys())
    for (const faceUp of [true, false])
      if (tokens.some((token) => token.kind === kind && token.faceUp === faceUp))
        add(signs.tokenSign(kind, faceUp, looks), t('token', { token: terms.token(kind), faceUp: `${faceUp}` }));
  for (const piece of PIECES) {
    const seat = pieces.find((each) => each.piece === piece)?.seat;
    if (seat === undefined) continue;
    add(moved(signs.pieceSign(piece, seat), 0, 0, 0.85), t('piece', { piece: terms.piece(piece), player: seat + 1 }));
  }
  return entries;
}
