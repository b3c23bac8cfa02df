/** What is put on a board: harbors, pieces, tokens, the robber, the pirate and the merchant. */
import { placeOf } from '../../scenario-schema/geometry/places.ts';
import type { PieceView } from '../game/view-types.ts';
import { countArt, type HarborRates, harborArt, piersArt, shownValue, tallyArt, tokenArt } from './art/counters.ts';
import { knightArt, merchantArt, metropolisArt, wallArt } from './art/knightly.ts';
import { blockedArt, courseArt, pieceArt, pirateArt, robberArt, toppledArt } from './art/pieces.ts';
import { type Badge, stackKey } from './badges.ts';
import { spotOnHex } from './hex-spots.ts';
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

function pieceAt({ stamps }: Stage, place: string, view: PieceView): Shape[] {
  const { piece, seat, blocked, strength = 1, active = false, wall, metropolis, toppled } = view;
  const at = { ...centerOf(place), opacity: blocked ? 0.7 : undefined };
  const bar = (angle: number): Shape[] =>
    blocked ? [stamps.stamp('blocked', blockedArt, place, stepFrom(at, angle, 24))] : [];
  if (piece === 'knight')
    return [stamps.stamp(`knight-${seat}-${strength}-${active}`, () => knightArt(seat, strength, active), place, at)];
  if (toppled) return [stamps.stamp(`toppled-${seat}`, () => toppledArt(seat), place, at), ...bar(-40)];
  const slope = placeOf(place).kind === 'edge' ? edgeAngle(place) : 0;
  const scale = piece === 'ship' ? 0.9 : 1;
  const turn = piece === 'road' ? slope : 0;
  const shapes = [stamps.stamp(`${piece}-${seat}-${turn}`, () => pieceArt(piece, seat, turn), place, { ...at, scale })];
  if (piece === 'ship')
    shapes.unshift(stamps.stamp(`course-${seat}`, () => courseArt(seat), place, { ...at, turn: slope }));
  if (metropolis) shapes.unshift(stamps.stamp(`metropolis-${metropolis}`, () => metropolisArt(metropolis), place, at));
  if (wall) shapes.push(stamps.stamp(`wall-${seat}`, () => wallArt(seat), place, at));
  return [...shapes, ...bar(turn || -40)];
}

/** Buildings and knights stand over the ends of roads. */
export function pieceLayer(stage: Stage): Shape[] {
  const height = ({ piece }: PieceView): number => Number(piece !== 'road' && piece !== 'ship');
  return Object.entries(stage.view.pieces)
    .sort(([, a], [, b]) => height(a) - height(b))
    .flatMap(([place, piece]) => pieceAt(stage, place, piece));
}

/** A badge is smaller than a figure, so alone on its spot of a hex it can grow. */
const LONE_BADGE = 1.32;

function badgePoses(stage: Stage, place: string, count: number): Pose[] {
  const center = centerOf(place);
  const onHex = placeOf(place).kind === 'hex';
  const onRim: Pose = stage.view.pieces[place] ? { ...stepFrom(center, 25, 40), scale: 0.72 } : center;
  const spot = onHex ? spotOnHex(stage, place, 'badges') : onRim;
  if (count === 1) return [onHex ? { ...spot, scale: Math.round((spot.scale ?? 1) * LONE_BADGE * 100) / 100 } : spot];
  const inRow = onHex && spot.x === center.x;
  const pitch = Math.min(42, 96 / count);
  return Array.from({ length: count }, (_, index) => {
    const shift = (index - (count - 1) / 2) * pitch;
    return { x: spot.x + (inRow ? shift : 0), y: spot.y + (inRow ? 0 : shift), scale: 0.72 };
  });
}

function badgeAt({ stamps, looks }: Stage, place: string, badge: Badge, pose: Pose): Shape[] {
  if ('counter' in badge)
    return [stamps.stamp(`tally-${badge.value}`, () => tallyArt(badge.value), `${place} ${badge.counter}`, pose)];
  const { top, count } = badge;
  const { x, y, scale = 1 } = pose;
  const table = looks.tokens.get(top.kind);
  const value = shownValue(top, table);
  const back = value === undefined ? '' : `=${value}`;
  const name = `token-${stackKey(top)}${top.faceUp ? `.${top.face ?? ''}` : back}`;
  const draw = (): Shape => tokenArt(top, table);
  const depths = [2, 1, 0].filter((depth) => depth < count);
  const discs = depths.map((depth) =>
    stamps.stamp(name, draw, `${place} ${depth}`, { x, y: y + (depth - (depths.length - 1) / 2) * 5 * scale, scale }),
  );
  if (count === 1) return discs;
  const corner = { x: x + 20 * scale, y: y - 20 * scale, scale };
  return [...discs, stamps.stamp(`count-${count}`, () => countArt(count), `${place} ${stackKey(top)}`, corner)];
}

export function tokenLayer(stage: Stage): Shape[] {
  return [...stage.badges].flatMap(([place, badges]) => {
    const poses = badgePoses(stage, place, badges.length);
    return badges.flatMap((badge, index) => badgeAt(stage, place, badge, poses[index]));
  });
}

/** They are keyed by no place, so that each stays one shape as it moves. */
export function figureLayer(stage: Stage): Shape[] {
  const { stamps } = stage;
  const { robber, pirate, merchant } = stage.view;
  const shapes: Shape[] = [];
  if (merchant) {
    const { at, seat } = merchant;
    shapes.push(stamps.stamp(`merchant-${seat}`, () => merchantArt(seat), '', spotOnHex(stage, at, 'merchant')));
  }
  if (robber !== null) shapes.push(stamps.stamp('robber', robberArt, '', spotOnHex(stage, robber, 'robber')));
  if (pirate !== null) shapes.push(stamps.stamp('pirate', pirateArt, '', spotOnHex(stage, pirate, 'pirate')));
  return shapes;
}
