/** Turns a board into a plain scene, which both React and the SVG export draw. */
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { hexesAt } from '../../scenario-schema/geometry/neighbors.ts';
import { parsePlace } from '../../scenario-schema/geometry/places.ts';
import type { Point } from '../../scenario-schema/geometry/points.ts';
import { pennantLayer } from './areas.ts';
import type { HarborRates } from './art/counters.ts';
import { CREAM, INK, RED } from './art/palette.ts';
import type { PlaceCounters } from './badges.ts';
import { coastRound } from './coast.ts';
import { frameRound, SWELL } from './frame.ts';
import { statedRates } from './harbors.ts';
import { channelLayer, labelLayer, numberLayer, tileLayers } from './hex-layers.ts';
import type { ShownBoard } from './layout-view.ts';
import { outlineOf } from './outline.ts';
import { figureLayer, harborLayer, pieceLayer, tokenLayer } from './piece-layers.ts';
import { type Box, boxRound, centerOf, cornersRound, pair, SIDE, stepFrom } from './plane.ts';
import { filled, group, line, moved, PEN, type Shape } from './shape.ts';
import { type Stage, stageFor } from './stage.ts';

export interface SceneOptions {
  /** A1, B3 and so on. */
  readonly showLabels?: boolean;
  /** Marks the region of every hex, even where it deals nothing. */
  readonly showRegions?: boolean;
  /** Hexes that get a pennant. */
  readonly flagged?: readonly string[];
  /** Leaves out the open sea and its rim, for a board that lies on a background of its own. */
  readonly frameless?: boolean;
  readonly placeCounters?: PlaceCounters;
  readonly highlights?: readonly string[];
  /** Darkens every hex that touches no highlight, so that a few stand out on a small picture. */
  readonly spotlit?: boolean;
  /** Places where something is not allowed. */
  readonly crossed?: readonly string[];
  /** Crops the picture to these places and what is round them. */
  readonly focus?: readonly string[];
  /** Hexes beyond the board that the frame must hold as well. */
  readonly room?: readonly string[];
  /** Those of the table. Without them, the ones that the file states. */
  readonly tradeRates?: HarborRates;
}

export interface Scene {
  readonly box: Box;
  /** What `picture` refers to by id. */
  readonly drawings: readonly Shape[];
  /** A group of layers, lowest first, each keyed by its name. */
  readonly picture: Shape;
}

function canonical(places: readonly string[] = []): string[] {
  return [...new Set(places.flatMap((place) => parsePlace(place)?.name ?? []))];
}

function pointsToFrame({ view, moorings }: Stage, room: readonly string[]): Point[] {
  const hexes = new Set([...Object.keys(view.hexes), ...room]);
  if (hexes.size === 0) hexes.add('0,0');
  // A harbor on the outer coast widens the sea on every side, which keeps the frame even.
  const wide = moorings.some(({ hex }) => !hexes.has(hex));
  const neighborsOf = (center: Point): Point[] =>
    [0, 60, 120, 180, 240, 300].map((angle) => stepFrom(center, angle, SIDE * Math.sqrt(3)));
  const pointsOf = (hex: string): Point[] => {
    const center = centerOf(hex);
    // Empty room needs no margin of its own.
    if (!view.hexes[hex]) return cornersRound(center, SIDE / 2);
    return wide ? neighborsOf(center) : cornersRound(center);
  };
  const { harbors, tokens, pieces, robber, pirate } = view;
  const taken = [...[harbors, tokens, pieces].flatMap(Object.keys), robber ?? [], pirate ?? []].flat();
  const strays = taken.filter((place) => !hexesAt(place).some((hex) => view.hexes[hex]));
  return [...[...hexes].flatMap(pointsOf), ...moorings.map(({ sign }) => sign), ...strays.map(centerOf)];
}

function highlightOf(place: string): Shape {
  const { d, transform } = outlineOf(place);
  const rings = [line(d, INK, 13, { opacity: 0.75 }), line(d, '#ffe14d', 7.5, { fill: '#fff6b0', fillOpacity: 0.22 })];
  return { ...group(rings, { transform }), key: place };
}

function shadeRound(view: ShownBoard, places: readonly string[]): Shape[] {
  if (places.length === 0) return [];
  const lit = new Set(places.flatMap((place) => hexesAt(place)));
  const outlines = Object.keys(view.hexes)
    .filter((hex) => !lit.has(hex))
    .map((hex) => `M${cornersRound(centerOf(hex)).map(pair).join('L')}Z`);
  return [{ ...filled(outlines.join(''), INK, { opacity: 0.55 }), key: 'shade' }];
}

const CROSS = 'M-17-17l34 34m0-34l-34 34';

/** On a piece it is a small badge, which leaves the piece to be seen. */
function crossAt(place: string, isTaken: boolean): Shape {
  const { x, y } = centerOf(place);
  const cross = group([line(CROSS, INK, 19), line(CROSS, CREAM, 15), line(CROSS, RED, 9)]);
  return { ...(isTaken ? moved(cross, x + 26, y - 28, 0.7) : moved(cross, x, y)), key: place };
}

/** It never reaches past the frame, and takes in the frame's rim where it would only just cut it. */
function cropTo(focus: readonly string[], whole: Box): Box {
  const near = boxRound(focus.map(centerOf), 1.5 * SIDE);
  const span = (from: number, length: number, first: number, most: number): [number, number] => {
    const start = from < first + SIDE / 2 ? first : from;
    const end = from + length > first + most - SIDE / 2 ? first + most : from + length;
    return [start, end - start];
  };
  const [x, width] = span(near.x, near.width, whole.x, whole.width);
  const [y, height] = span(near.y, near.height, whole.y, whole.height);
  return width > 0 && height > 0 ? { x, y, width, height } : whole;
}

export function sceneOf(view: ShownBoard, scenario: Scenario | undefined, options: SceneOptions = {}): Scene {
  const stage = stageFor(view, scenario, options.placeCounters);
  const frame = frameRound(pointsToFrame(stage, options.room ?? []));
  const { water, tiles } = tileLayers(stage);
  const layers = {
    frame: options.frameless ? [] : frame.shapes,
    water,
    coast: coastRound(stage.land),
    tiles,
    channels: channelLayer(stage),
    ...(options.flagged && { pennants: pennantLayer(stage, options.flagged) }),
    harbors: harborLayer(stage, options.tradeRates ?? statedRates(scenario)),
    highlights: canonical(options.highlights).map(highlightOf),
    numbers: numberLayer(stage, options.showRegions ?? false),
    figures: figureLayer(stage),
    labels: options.showLabels ? labelLayer(stage) : [],
    pieces: pieceLayer(stage),
    tokens: tokenLayer(stage),
    ...(options.spotlit && { shade: shadeRound(view, canonical(options.highlights)) }),
    ...(options.crossed && {
      crosses: canonical(options.crossed).map((place) => crossAt(place, place in view.pieces)),
    }),
  };
  const focus = canonical(options.focus);
  return {
    box: focus.length > 0 ? cropTo(focus, frame.box) : frame.box,
    drawings: [SWELL, ...stage.stamps.drawings],
    picture: group(
      Object.entries(layers).map(([key, shapes]) => ({ ...group(shapes), key })),
      PEN,
    ),
  };
}
