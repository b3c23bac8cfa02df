/** What is put on a board: harbors, pieces, tokens, the robber and the pirate. */
import { placeOf } from '../../scenario-schema/geometry/places.ts';
import type { PieceView, TokenView } from '../game/view-types.ts';
import { countArt, type HarborRates, harborArt, piersArt, tokenArt } from './art/counters.ts';
import { blockedArt, courseArt, pieceArt, pirateArt, robberArt } from './art/pieces.ts';
import { showsNumber } from './hex-layers.ts';
import { centerOf, edgeAngle, stepFrom } from './plane.ts';
import type { Shape } from './shape.ts';
import type { Stage } from './stage.ts';
import type { Pose } from './stamps.ts';

export function harborLayer({ moorings, stamps }: Stage, rates: HarborRates): Shape[] {
  return moorings.flatMap(({ edge, harbor, angle, sign }) => [
    stamps.stamp('piers', piersArt, edge, { ...centerOf(edge), turn: angle + 90 }),
    stamps.stamp(`harbor-${harbor}`, () => harborArt(harbor, rates), edge, sign),
  ]);
}

function pieceAt({ stamps }: Stage, place: string, { piece, seat, blocked }: PieceView): Shape[] {
  const at = { ...centerOf(place), opacity: blocked ? 0.7 : undefined };
  const slope = placeOf(place).kind === 'edge' ? edgeAngle(place) : 0;
  const scale = piece === 'ship' ? 0.9 : 1;
  const turn = piece === 'road' ? slope : 0;
  const shapes = [stamps.stamp(`${piece}-${seat}-${turn}`, () => pieceArt(piece, seat, turn), place, { ...at, scale })];
  if (piece === 'ship')
    shapes.unshift(stamps.stamp(`course-${seat}`, () => courseArt(seat), place, { ...at, turn: slope }));
  if (blocked) shapes.push(stamps.stamp('blocked', blockedArt, place, stepFrom(at, turn || -40, 24)));
  return shapes;
}

/** Buildings stand over the ends of roads. */
export function pieceLayer(stage: Stage): Shape[] {
  const height = ({ piece }: PieceView): number => Number(piece === 'settlement' || piece === 'city');
  return Object.entries(stage.view.pieces)
    .sort(([, a], [, b]) => height(a) - height(b))
    .flatMap(([place, piece]) => pieceAt(stage, place, piece));
}

/** Where a thing stands on a hex: in the middle if that is free, else to the west (-1) or east (1) of it. */
function spotOnHex({ view, signs, looks }: Stage, hex: string, side: -1 | 1): Pose {
  const center = centerOf(hex);
  const shared = (view.robber === hex || view.pirate === hex) && (view.tokens[hex]?.length ?? 0) > 0;
  const sign = signs.get(hex);
  if (sign) return { ...stepFrom(center, sign.angle + (shared ? side * 50 : 0), 48), scale: 0.8 };
  const under = view.hexes[hex] ?? {};
  const taken =
    showsNumber(under, looks) || (view.undealt && under.region !== undefined && under.terrain === undefined);
  if (taken) return { x: center.x + side * 54, y: center.y, scale: 0.92 };
  return { x: center.x + (shared ? side * 34 : 0), y: center.y + 12 };
}

function tokenSpot(stage: Stage, place: string): Pose {
  if (placeOf(place).kind === 'hex') return spotOnHex(stage, place, 1);
  const center = centerOf(place);
  return stage.view.pieces[place] ? { ...stepFrom(center, 25, 40), scale: 0.72 } : center;
}

/** Tokens of a kind make one stack, of which the top shows. */
export function stacksOf(tokens: readonly TokenView[]): { top: TokenView; count: number }[] {
  const stacks = new Map<string, { top: TokenView; count: number }>();
  for (const token of tokens) {
    const stack = stacks.get(token.kind) ?? { top: token, count: 0 };
    stacks.set(token.kind, { ...stack, count: stack.count + 1 });
  }
  return [...stacks.values()];
}

function stackAt({ stamps, looks }: Stage, place: string, top: TokenView, count: number, pose: Pose): Shape[] {
  const { x, y, scale = 1 } = pose;
  const name = `token-${top.kind}${top.faceUp ? `.${top.face ?? ''}` : ''}`;
  const draw = (): Shape => tokenArt(top, looks.tokens.get(top.kind));
  const depths = [2, 1, 0].filter((depth) => depth < count);
  const discs = depths.map((depth) =>
    stamps.stamp(name, draw, `${place} ${depth}`, { x, y: y + depth * 5 * scale, scale }),
  );
  if (count === 1) return discs;
  const corner = { x: x + 20 * scale, y: y - 20 * scale, scale };
  return [...discs, stamps.stamp(`count-${count}`, () => countArt(count), `${place} ${top.kind}`, corner)];
}

export function tokenLayer(stage: Stage): Shape[] {
  return Object.entries(stage.view.tokens).flatMap(([place, tokens]) => {
    const stacks = stacksOf(tokens);
    const spot = tokenSpot(stage, place);
    const scale = stacks.length > 1 ? 0.72 : (spot.scale ?? 1);
    const pitch = Math.min(40, 90 / stacks.length);
    return stacks.flatMap(({ top, count }, index) =>
      stackAt(stage, place, top, count, { x: spot.x, y: spot.y + (index - (stacks.length - 1) / 2) * pitch, scale }),
    );
  });
}

export function outlawLayer(stage: Stage): Shape[] {
  const { robber, pirate } = stage.view;
  const shapes: Shape[] = [];
  // They are keyed by no place, so that each stays one shape as it moves.
  if (robber !== null) shapes.push(stage.stamps.stamp('robber', robberArt, '', spotOnHex(stage, robber, -1)));
  if (pirate !== null) shapes.push(stage.stamps.stamp('pirate', pirateArt, '', spotOnHex(stage, pirate, -1)));
  return shapes;
}
