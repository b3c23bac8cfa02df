/** What each brush of the board does to a place, and where it can be used. */

import { isFaceDown, type Layout } from '../../../scenario-schema/format/layout.ts';
import { LIMITS } from '../../../scenario-schema/format/limits.ts';
import type { Harbor, Piece } from '../../../scenario-schema/format/names.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { hexCorners, hexEdges } from '../../../scenario-schema/geometry/neighbors.ts';
import { canonicalPlace, type PlaceKind, sortPlaces } from '../../../scenario-schema/geometry/places.ts';
import { Board } from '../../../scenario-schema/read/board.ts';
import { setStart, setTag } from './areas.ts';
import { withCensus } from './census.ts';
import { asOneChange } from './groups.ts';
import { eraseHex, hexAt, setFaceDown, setNumber, setNumberFaceDown, setRegion, setTerrain } from './hexes.ts';
import { isInReach } from './motions.ts';
import { piecesOn, setPiece } from './pieces.ts';
import { addToken, clearTokens, type Figure, placementFaults, setHarbor, setLayoutPart } from './placements.ts';
import { isWater, roomBeside } from './spreads.ts';

/** A brush without a `value` deals (terrain, number) or takes away (region, harbor, token, piece). */
export type Brush =
  | { readonly tool: 'terrain' | 'region'; readonly value?: string }
  | { readonly tool: 'number'; readonly value?: number }
  | { readonly tool: 'tag'; readonly value?: string; readonly off?: boolean }
  | { readonly tool: 'faceDown'; readonly value: 'hexDown' | 'hexUp' | 'numberDown' | 'numberUp' }
  | { readonly tool: 'start'; readonly value: boolean }
  | { readonly tool: 'harbor'; readonly value?: Harbor | 'random' }
  | { readonly tool: 'token'; readonly value?: string; readonly on: PlaceKind; readonly face?: string }
  | { readonly tool: 'piece'; readonly value?: Piece; readonly seat: number }
  | { readonly tool: 'figure'; readonly value: Figure }
  | { readonly tool: 'select' | 'erase'; readonly value?: undefined };

export type Tool = Brush['tool'];

/** One touch of a brush. */
export interface Dab {
  readonly brush: Brush;
  readonly place: string;
}

/** The others put things on the board. */
export function worksOnHexes({ tool }: Brush): boolean {
  return !['harbor', 'token', 'piece', 'figure'].includes(tool);
}

/** It makes a hex of an empty place. */
export function grows({ tool, value }: Brush): boolean {
  return tool === 'terrain' || (tool === 'region' && value !== undefined);
}

/** Picking the hex where it stands takes it off again. */
function toggleFigure(layout: Layout, place: string, figure: Figure): void {
  const at = layout[figure];
  if (at && canonicalPlace(at) === place) delete layout[figure];
  else setLayoutPart(layout, figure, place);
}

function dab(scenario: Scenario, layout: Layout, { brush, place }: Dab): void {
  const { tool, value } = brush;
  if (tool === 'terrain') setTerrain(scenario, layout, place, value);
  else if (tool === 'number') setNumber(scenario, layout, place, value);
  else if (tool === 'region') setRegion(scenario, layout, place, value);
  else if (tool === 'tag' && value !== undefined) setTag(layout, place, value, !brush.off);
  else if (value === 'numberDown' && tool === 'faceDown') setNumberFaceDown(layout, place, true);
  else if (value === 'numberUp' && tool === 'faceDown') setNumberFaceDown(layout, place, false);
  else if (tool === 'faceDown') setFaceDown(scenario, layout, place, value === 'hexDown');
  else if (tool === 'start') setStart(scenario, layout, place, value);
  else if (tool === 'harbor') setHarbor(layout, place, value);
  else if (tool === 'piece') setPiece(layout, place, value && { piece: value, seat: brush.seat });
  else if (tool === 'figure') toggleFigure(layout, place, value);
  else if (tool === 'erase') eraseHex(scenario, layout, place);
  else if (tool === 'token' && value === undefined) clearTokens(layout, place);
  else if (tool === 'token' && value) addToken(layout, place, brush.face ? { kind: value, face: brush.face } : value);
}

/** The board stops growing at the limits of a file. */
export function paintAll(scenario: Scenario, layout: Layout, dabs: readonly Dab[]): void {
  let room = LIMITS.hexes - Object.keys(layout.hexes).length;
  const paintEach = (): void => {
    for (const each of dabs) {
      const isNew = grows(each.brush) && !hexAt(layout, each.place);
      if (!isNew || (isInReach(each.place) && room-- > 0)) dab(scenario, layout, each);
    }
  };
  asOneChange(scenario, layout, () => withCensus(scenario, layout, paintEach));
}

function dabsOf(brush: Brush, places: readonly string[]): Dab[] {
  return places.map((place) => ({ brush, place }));
}

export function paint(scenario: Scenario, layout: Layout, brush: Brush, ...places: readonly string[]): void {
  paintAll(scenario, layout, dabsOf(brush, places));
}

/** The edges on which the reader would accept a harbor. */
function coastOf(scenario: Scenario, layout: Layout, hexes: readonly string[]): string[] {
  const harbors: Layout['harbors'] = Object.fromEntries(hexes.flatMap(hexEdges).map((edge) => [edge, 'generic']));
  for (const { path } of placementFaults(scenario, { ...layout, harbors })) {
    if (path[0] === 'harbors') delete harbors[path[1]];
  }
  return Object.keys(harbors);
}

function placesFor(board: Board, brush: Brush): readonly string[] {
  const { scenario, layout } = board;
  const hexes = [...board.hexes.keys()];
  const mayBe = (trait: 'takesNumber' | 'robber' | 'ships' | 'roads'): string[] =>
    [...board.hexes].flatMap(([name, hex]) => (board.possibleTerrains(hex).some((each) => each[trait]) ? name : []));
  const inSight = (name: string): boolean => !isFaceDown(layout, board.hexes.get(name) ?? {});
  if (grows(brush)) return [...hexes, ...roomBeside(hexes)];
  switch (brush.tool) {
    case 'number':
      return mayBe('takesNumber');
    case 'faceDown':
      return brush.value === 'numberDown' ? mayBe('takesNumber') : hexes;
    case 'tag':
      return brush.value === undefined ? [] : hexes;
    case 'start':
      return brush.value ? hexes.filter((hex) => !isWater(board, hex)) : hexes;
    case 'figure':
      return mayBe(brush.value === 'robber' ? 'robber' : 'ships').filter(inSight);
    case 'harbor':
      return [...Object.keys(layout.harbors ?? {}), ...(brush.value ? coastOf(scenario, layout, hexes) : [])];
    case 'token':
      if (brush.value === undefined) return Object.keys(layout.tokens ?? {});
      return brush.on === 'hex' ? hexes : hexes.flatMap(brush.on === 'corner' ? hexCorners : hexEdges);
    case 'piece':
      if (brush.value === undefined) return [...piecesOn(layout).keys()];
      if (brush.value === 'ship')
        return [
          ...mayBe('ships').filter(inSight).flatMap(hexEdges),
          ...coastOf(scenario, layout, hexes.filter(inSight)),
        ];
      return mayBe('roads')
        .filter(inSight)
        .flatMap(brush.value === 'road' ? hexEdges : hexCorners);
    default:
      return hexes;
  }
}

export function targetsOf(scenario: Scenario, layoutIndex: number, brush: Brush): string[] {
  return sortPlaces(new Set(placesFor(new Board(scenario, layoutIndex), brush).map(canonicalPlace)));
}
