/** A dealt board in black line: what to lay where, with little ink and no color. */
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { labelHexes } from '../../../scenario-schema/geometry/labels.ts';
import { hexNeighbors } from '../../../scenario-schema/geometry/neighbors.ts';
import { placeOf } from '../../../scenario-schema/geometry/places.ts';
import type { Point } from '../../../scenario-schema/geometry/points.ts';
import type { BoardView, HexView } from '../../game/view-types.ts';
import { isIn } from '../areas.ts';
import type { HarborRates } from '../art/counters.ts';
import { stacksOf } from '../badges.ts';
import { stretchesOf } from '../channels.ts';
import { mooringsOf } from '../harbors.ts';
import { numbersOf } from '../hex-spots.ts';
import {
  type Box,
  boxRound,
  centerOf,
  cornersRound,
  edgeAngle,
  hexPath,
  holds,
  pair,
  SIDE,
  stepFrom,
} from '../plane.ts';
import type { Scene } from '../scene.ts';
import { filled, group, line, moved, PEN, type Shape } from '../shape.ts';
import { type Stage, stageFor } from '../stage.ts';
import type { Pose } from '../stamps.ts';
import { coursesOf } from './courses.ts';
import * as signs from './signs.ts';

export interface InkBoard {
  readonly view: BoardView;
  readonly tradeRates: HarborRates;
  /** The areas where players start. Empty means anywhere. */
  readonly startingAreas: readonly string[];
}

export function startingHexes({ view, land }: Stage, areas: readonly string[]): string[] {
  return [...land].filter((hex) => areas.some((area) => isIn(view.hexes[hex], area)));
}

/** The sides of these hexes, each once: those on the rim of the set, or all. */
function sidesOf(hexes: ReadonlySet<string>, which: 'rim' | 'all'): string {
  const sides = [...hexes].flatMap((hex) => {
    const corners = cornersRound(centerOf(hex));
    return hexNeighbors(hex).flatMap((neighbor, side) =>
      !hexes.has(neighbor) || (which === 'all' && side < 3)
        ? `M${pair(corners[side])}L${pair(corners[(side + 1) % 6])}`
        : [],
    );
  });
  return sides.join('');
}

function numbersOn({ looks, stamps }: Stage, name: string, hex: HexView, { x, y }: Point): Shape[] {
  const numbers = numbersOf(hex, looks);
  if (numbers.length === 0)
    return hex.numberFaceDown ? [stamps.stamp('hidden-number', signs.hiddenNumberSign, name, { x, y: y + 48 })] : [];
  const scale = Math.min(1, Math.round(170 / numbers.length) / 100);
  return numbers.map((number, index) => {
    const pose = { x: x + (index - (numbers.length - 1) / 2) * 70 * scale, y: y + 26 + 22 * scale, scale };
    return stamps.stamp(`number-${number}`, () => signs.numberSign(number), name, pose);
  });
}

function printOn(stage: Stage, name: string, hex: HexView): Shape[] {
  const { stamps, looks } = stage;
  const { terrain, region, faceDown } = hex;
  const at = centerOf(name);
  const rim = faceDown ? [stamps.stamp('face-down', signs.faceDownRim, name, at)] : [];
  if (terrain === undefined) {
    const index = region === undefined ? undefined : looks.regions.get(region)?.index;
    return [...rim, stamps.stamp(`unknown-${index ?? ''}`, () => signs.faceDownSign(index), name, at)];
  }
  const numbers = numbersOn(stage, name, hex, at);
  const harbor = stage.signs.get(name);
  if (harbor && terrain === 'sea') return rim;
  let pose: Pose = numbers.length > 0 ? { x: at.x, y: at.y - 18 } : { x: at.x, y: at.y + 4 };
  if (harbor) pose = { ...stepFrom(at, harbor.angle, 52), scale: 0.6 };
  return [...rim, stamps.stamp(`terrain-${terrain}`, () => signs.terrainSign(terrain, looks), name, pose), ...numbers];
}

/** A label gives way to a harbor's piers. */
function labelsOf(stage: Stage, labels: ReadonlyMap<string, string>): Shape[] {
  return Object.keys(stage.view.hexes).map((name) => {
    const { x, y } = centerOf(name);
    const piersAbove = Math.sin(((stage.signs.get(name)?.angle ?? 0) * Math.PI) / 180) > 0.5;
    return { ...moved(signs.lettering(labels.get(name) ?? '', 29, 0), x, y + (piersAbove ? 66 : -51)), key: name };
  });
}

function harborsOf({ moorings, stamps }: Stage, rates: HarborRates): Shape[] {
  const piers = (): Shape => line('M-50 0L-16-50M50 0L16-50', signs.BLACK, 5);
  return moorings.flatMap(({ edge, harbor, angle, sign }) => [
    stamps.stamp('piers', piers, edge, { ...centerOf(edge), turn: angle + 90 }),
    stamps.stamp(`harbor-${harbor}`, () => signs.harborSign(harbor, rates), edge, sign),
  ]);
}

function piecesOf({ view, stamps }: Stage): Shape[] {
  const onEdge = (place: string): number => Number(placeOf(place).kind === 'edge');
  return Object.entries(view.pieces)
    .sort(([a], [b]) => onEdge(b) - onEdge(a))
    .flatMap(([place, { piece, seat }]) => {
      if (piece === 'knight') return [];
      const turn = piece === 'road' ? edgeAngle(place) : 0;
      const pose = { ...centerOf(place), scale: 0.85 };
      return stamps.stamp(`${piece}-${seat}-${turn}`, () => signs.pieceSign(piece, seat, turn), place, pose);
    });
}

/** What stands on a hex goes to the right and left of its sign. Things on a corner or a side form a row. */
function spotOf({ view }: Stage, place: string, index: number, count: number): Pose {
  const { x, y } = centerOf(place);
  if (placeOf(place).kind !== 'hex') {
    const shift = place in view.pieces ? index + 0.9 : index - (count - 1) / 2;
    return { x: x + shift * 44, y };
  }
  const rows = Math.ceil(count / 2);
  const scale = Math.min(1, Math.round(170 / rows) / 100);
  return { x: x + (index % 2 === 0 ? 57 : -57), y: y + (Math.floor(index / 2) - (rows - 1) / 2) * 52 * scale, scale };
}

function standersOf(stage: Stage): Shape[] {
  const { view, stamps, looks } = stage;
  const places = new Set([...Object.keys(view.tokens), view.robber ?? [], view.pirate ?? []].flat());
  return [...places].flatMap((place) => {
    const bandits = (['robber', 'pirate'] as const).filter((bandit) => view[bandit] === place);
    const stacks = stacksOf(view.tokens[place] ?? []);
    const spot = (index: number): Pose => spotOf(stage, place, index, bandits.length + stacks.length);
    return [
      ...bandits.map((bandit, index) => stamps.stamp(bandit, () => signs.banditSign(bandit), place, spot(index))),
      ...stacks.flatMap(({ top: { kind, faceUp }, count }, index) => {
        const pose = spot(bandits.length + index);
        const token = stamps.stamp(`token-${kind}.${faceUp}`, () => signs.tokenSign(kind, faceUp, looks), place, pose);
        if (count === 1) return [token];
        const corner = { ...pose, x: pose.x + 12, y: pose.y - 30 * (pose.scale ?? 1) };
        return [token, stamps.stamp(`count-${count}`, () => signs.countSign(count), `${place} ${kind}`, corner)];
      }),
    ];
  });
}

export function inkBoxOf(view: BoardView): Box {
  const hexes = Object.keys(view.hexes);
  const offshore = mooringsOf(view, new Set(hexes)).map(({ sign }) => sign);
  const onRim = [...Object.keys(view.pieces), ...Object.keys(view.tokens)].map(centerOf);
  const extent = [
    ...(hexes.length > 0 ? hexes : ['0,0']).flatMap((hex) => cornersRound(centerOf(hex))),
    ...[...onRim, ...offshore].flatMap((point) => cornersRound(point, 44)),
  ];
  return boxRound(extent, 6);
}

/** With `part`, it holds only what shows there, so that many pages of a board cost no more than the board. */
export function inkSceneOf({ view, tradeRates, startingAreas }: InkBoard, scenario: Scenario, part?: Box): Scene {
  const whole = stageFor(view, scenario);
  const shows = (place: string): boolean => !part || holds(part, centerOf(place), 1.5 * SIDE);
  const kept = <Value>(byPlace: Readonly<Record<string, Value>>): Record<string, Value> =>
    Object.fromEntries(Object.entries(byPlace).filter(([place]) => shows(place)));
  const stage: Stage = {
    ...whole,
    view: { ...view, hexes: kept(view.hexes), tokens: kept(view.tokens), pieces: kept(view.pieces) },
    land: new Set([...whole.land].filter(shows)),
    moorings: whole.moorings.filter(({ edge }) => shows(edge)),
  };
  const hexes = new Set(Object.keys(stage.view.hexes));
  const tint = (): Shape => filled(hexPath(SIDE), signs.TINT);
  const layers = {
    start: startingHexes(stage, startingAreas).map((hex) => stage.stamps.stamp('start', tint, hex, centerOf(hex))),
    outlines: [line(sidesOf(hexes, 'all'), signs.GRAY, 2), line(sidesOf(stage.land, 'rim'), signs.BLACK, 6)],
    courses: coursesOf(stretchesOf(view, stage.looks).filter(({ hex }) => shows(hex))),
    hexes: Object.entries(stage.view.hexes).flatMap(([name, hex]) => printOn(stage, name, hex)),
    harbors: harborsOf(stage, tradeRates),
    labels: labelsOf(stage, labelHexes(Object.keys(view.hexes))),
    pieces: piecesOf(stage),
    standers: standersOf(stage),
  };
  return {
    box: part ?? inkBoxOf(view),
    drawings: stage.stamps.drawings,
    picture: group(
      Object.entries(layers).map(([key, shapes]) => ({ ...group(shapes), key })),
      PEN,
    ),
  };
}
