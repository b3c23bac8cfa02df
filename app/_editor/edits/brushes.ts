/** What each brush of the board does to a place, and where it can be used. */
import { isFaceDown, type Layout } from '../../../scenario-schema/format/layout.ts';
import { LIMITS } from '../../../scenario-schema/format/limits.ts';
import type { Harbor } from '../../../scenario-schema/format/names.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { hexCorners, hexEdges, hexNeighbors } from '../../../scenario-schema/geometry/neighbors.ts';
import { canonicalPlace, type PlaceKind, placeOf, sortPlaces } from '../../../scenario-schema/geometry/places.ts';
import { Board } from '../../../scenario-schema/read/board.ts';
import { eraseHex, setFaceDown, setNumber, setRegion, setTerrain } from './hexes.ts';
import { addToken, type Figure, placementFaults, removeTokens, setHarbor, setLayoutPart } from './placements.ts';

/** A brush without a `value` deals (terrain, number) or takes away (region, harbor, token). */
export type Brush =
  | { readonly tool: 'terrain' | 'region'; readonly value?: string }
  | { readonly tool: 'number'; readonly value?: number }
  | { readonly tool: 'faceDown'; readonly value: boolean }
  | { readonly tool: 'harbor'; readonly value?: Harbor | 'random' }
  | { readonly tool: 'token'; readonly value?: string; readonly on: PlaceKind }
  | { readonly tool: 'figure'; readonly value: Figure }
  | { readonly tool: 'erase'; readonly value?: undefined };

export type Tool = Brush['tool'];

/** Picking the hex where it stands takes it off again. */
function toggleFigure(layout: Layout, place: string, figure: Figure): void {
  const at = layout[figure];
  if (at && canonicalPlace(at) === place) delete layout[figure];
  else setLayoutPart(layout, figure, place);
}

export function paint(scenario: Scenario, layout: Layout, brush: Brush, place: string): void {
  const { tool, value } = brush;
  if (tool === 'terrain') setTerrain(scenario, layout, place, value);
  else if (tool === 'number') setNumber(scenario, layout, place, value);
  else if (tool === 'region') setRegion(scenario, layout, place, value);
  else if (tool === 'faceDown') setFaceDown(scenario, layout, place, value);
  else if (tool === 'harbor') setHarbor(layout, place, value);
  else if (tool === 'figure') toggleFigure(layout, place, value);
  else if (tool === 'erase') eraseHex(scenario, layout, place);
  else if (value !== undefined) addToken(layout, place, value);
  else removeTokens(layout, (_, key) => canonicalPlace(key) === place);
}

function withRoomToGrow(hexes: readonly string[]): readonly string[] {
  if (hexes.length === 0) return ['0,0'];
  if (hexes.length >= LIMITS.hexes) return hexes;
  const isInReach = (hex: string): boolean => {
    const { q, r } = placeOf(hex);
    return Math.max(Math.abs(q), Math.abs(r)) <= LIMITS.coordinate;
  };
  return [...hexes, ...hexes.flatMap(hexNeighbors).filter(isInReach)];
}

/** The edges on which the reader would accept a harbor. */
function coastOf(scenario: Scenario, layout: Layout, hexes: readonly string[]): string[] {
  const harbors: Layout['harbors'] = Object.fromEntries(hexes.flatMap(hexEdges).map((edge) => [edge, 'generic']));
  for (const { path } of placementFaults(scenario, { ...layout, harbors })) {
    if (path[0] === 'harbors') delete harbors[path[1]];
  }
  return Object.keys(harbors);
}

function placesFor(scenario: Scenario, layoutIndex: number, brush: Brush): readonly string[] {
  const board = new Board(scenario, layoutIndex);
  const { layout } = board;
  const hexes = [...board.hexes.keys()];
  const mayBe = (trait: 'takesNumber' | 'robber' | 'ships'): typeof entries =>
    entries.filter(([, hex]) => board.possibleTerrains(hex).some((terrain) => terrain[trait]));
  const entries = [...board.hexes];
  switch (brush.tool) {
    case 'terrain':
      return withRoomToGrow(hexes);
    case 'region':
      return brush.value === undefined ? hexes : withRoomToGrow(hexes);
    case 'number':
      return mayBe('takesNumber').map(([name]) => name);
    case 'figure':
      return mayBe(brush.value === 'robber' ? 'robber' : 'ships')
        .filter(([, hex]) => !isFaceDown(layout, hex))
        .map(([name]) => name);
    case 'harbor':
      return [...Object.keys(layout.harbors ?? {}), ...(brush.value ? coastOf(scenario, layout, hexes) : [])];
    case 'token':
      if (brush.value === undefined) return Object.keys(layout.tokens ?? {});
      return brush.on === 'hex' ? hexes : hexes.flatMap(brush.on === 'corner' ? hexCorners : hexEdges);
    default:
      return hexes;
  }
}

export function targetsOf(scenario: Scenario, layoutIndex: number, brush: Brush): string[] {
  return sortPlaces(new Set(placesFor(scenario, layoutIndex, brush).map(canonicalPlace)));
}
