/** Changes to a group of hexes, with what stands on them. */
import type { HexSpec, Layout } from '../../../scenario-schema/format/layout.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { canonicalPlace } from '../../../scenario-schema/geometry/places.ts';
import type { Board } from '../../../scenario-schema/read/board.ts';
import { keepingStart } from './areas.ts';
import { cargoOf, cargoOn, lift, setDown } from './cargo.ts';
import { withCensus } from './census.ts';
import { eraseHex, putHexes } from './hexes.ts';
import { isInReach, type Motion } from './motions.ts';
import { boardOf, keepingPlacements, setHarbor } from './placements.ts';

/** Makes many changes to the hexes, and only then clears up after them. */
export function asOneChange(scenario: Scenario, layout: Layout, change: () => void): void {
  keepingStart(scenario, () => keepingPlacements(scenario, layout, change));
}

export function canMove(hexes: readonly string[], motion: Motion): boolean {
  return hexes.map(motion).every(isInReach);
}

/** Where the hexes that are in the way go: each to a place that the group has left. */
function givingWay(board: Board, moves: ReadonlyMap<string, string>): Map<string, string> {
  const origins = new Map([...moves].map(([from, to]) => [to, from]));
  const leftFor = (place: string): string => {
    const origin = origins.get(place);
    return origin === undefined ? place : leftFor(origin);
  };
  const inTheWay = [...origins.keys()].filter((place) => !moves.has(place) && board.hexes.has(place));
  return new Map(inTheWay.map((place) => [place, leftFor(place)]));
}

/** No hex is lost, so no table changes, and an island can sail across its sea. */
export function moveHexes(scenario: Scenario, layout: Layout, hexes: readonly string[], motion: Motion): void {
  if (!canMove(hexes, motion)) return;
  const board = boardOf(scenario, layout);
  const moves = new Map(hexes.filter((hex) => board.hexes.has(hex)).map((hex) => [hex, motion(hex)]));
  const displaced = givingWay(board, moves);
  const trips = [
    ...cargoOf(board, hexes).map((cargo) => ({ cargo, to: motion(cargo.place) })),
    ...cargoOn(layout).flatMap((cargo) => {
      const to = displaced.get(cargo.place);
      return to === undefined ? [] : { cargo, to };
    }),
  ].filter(({ cargo, to }) => to !== cargo.place);
  const harbors = trips.filter(({ cargo }) => 'harbor' in cargo);
  keepingPlacements(scenario, layout, () => {
    for (const { to } of harbors)
      if (!harbors.some(({ cargo }) => cargo.place === to)) setHarbor(layout, to, undefined);
    // Lifting a random harbor and setting it down would change the mix.
    const table = structuredClone(layout.harborTable);
    for (const { cargo } of trips) lift(layout, cargo);
    for (const { cargo, to } of trips) setDown(layout, cargo, to);
    if (table) layout.harborTable = table;
    const arrivals = new Map([...moves, ...displaced].map(([from, to]) => [to, board.hexes.get(from) as HexSpec]));
    for (const key of Object.keys(layout.hexes)) {
      if (moves.has(canonicalPlace(key)) && !arrivals.has(canonicalPlace(key))) delete layout.hexes[key];
    }
    putHexes(layout, arrivals);
  });
}

export function removeHexes(scenario: Scenario, layout: Layout, hexes: readonly string[]): void {
  asOneChange(scenario, layout, () => {
    for (const cargo of cargoOf(boardOf(scenario, layout), hexes)) lift(layout, cargo);
    withCensus(scenario, layout, () => {
      for (const hex of hexes) eraseHex(scenario, layout, hex);
    });
  });
}
