/** Fixes for hexes, their numbers, and the tables that they are dealt from. */

import type { ConstraintName } from '../../../../scenario-schema/format/constraints.ts';
import type { Region } from '../../../../scenario-schema/format/layout.ts';
import { isRedNumber, pipsOf } from '../../../../scenario-schema/format/names.ts';
import { hexNeighbors } from '../../../../scenario-schema/geometry/neighbors.ts';
import { canonicalPlace } from '../../../../scenario-schema/geometry/places.ts';
import { Board } from '../../../../scenario-schema/read/board.ts';
import { regionOf } from '../../../../scenario-schema/read/region-totals.ts';
import { setConstraint } from '../../edits/constraints.ts';
import { mostBy } from '../../edits/records.ts';
import { fitRegion, freshNumber } from '../../edits/region-tables.ts';
import { type Case, editing, type Fix, type Fixers, layoutAt, oncePerLayout } from './fix.ts';

function fitTables({ path }: Case): Fix[] {
  return [editing('fitTable', (scenario) => fitRegion(scenario, layoutAt(scenario, path), String(path[3])))];
}

function onRegion({ path }: Case, name: Fix['name'], change: (region: Region) => void): Fix[] {
  return [editing(name, (scenario) => change(regionOf(layoutAt(scenario, path), String(path[3])) ?? {}))];
}

/** The hexes with a plain fixed number that could take a red one, as the file spells them. */
const homesForRedOf = oncePerLayout(({ scenario, path }) => {
  const board = new Board(scenario, Number(path[1]));
  const { layout } = board;
  const mayBeRed = (name: string): boolean => {
    const hex = board.hexes.get(name);
    if (hex?.number !== undefined) return isRedNumber(hex.number);
    // A shuffle keeps its red numbers away; a given order cannot.
    return regionOf(layout, hex?.region)?.order?.some(isRedNumber) ?? false;
  };
  return Object.entries(layout.hexes)
    .filter(([key, { number, terrain, region }]) => {
      if (number === undefined || terrain === undefined || isRedNumber(number)) return false;
      if (regionOf(layout, region)?.constraints?.noRedOn?.includes(terrain)) return false;
      return !hexNeighbors(canonicalPlace(key)).some(mayBeRed);
    })
    .map(([key]) => key);
});

function swapRed(found: Case): Fix[] {
  const homes = homesForRedOf(found);
  const fix = editing('swapRed', (scenario) => {
    const { hexes } = layoutAt(scenario, found.path);
    const red = hexes[found.path[3]];
    // Within the region, and for the next best number, the balance changes least.
    const likeness = (key: string): number =>
      (hexes[key].region === red.region ? 10 : 0) + pipsOf(hexes[key].number ?? 0);
    const other = hexes[mostBy(homes, likeness) ?? homes[0]];
    [red.number, other.number] = [other.number, red.number];
  });
  return homes.length > 0 ? [fix] : [];
}

function dropConstraint(found: Case): Fix[] {
  const name = found.problem.values.constraint as ConstraintName;
  // Red numbers keep apart unless that is switched off.
  return onRegion(found, 'dropConstraint', (region) =>
    setConstraint(region, name, name === 'redApart' ? false : undefined),
  );
}

const shuffleNumbers = (found: Case): Fix[] => onRegion(found, 'shuffleNumbers', (region) => delete region.numbering);

export const NUMBER_FIXERS: Fixers = {
  tooFewTerrains: fitTables,
  tooManyTerrains: fitTables,
  tooFewNumbers: fitTables,
  tooManyNumbers: fitTables,
  orderMissing: shuffleNumbers,
  redTogetherInOrder: shuffleNumbers,
  orderDisagrees: (found) => onRegion(found, 'keepOrder', (region) => delete region.numbers),
  constraintUnmet: dropConstraint,
  redTogether: swapRed,
  numberOnBarren: ({ path }) => [
    editing('removeNumber', (scenario) => delete layoutAt(scenario, path).hexes[path[3]].number),
  ],
  hexWithoutNumber: ({ path }) => [
    editing('addNumber', (scenario) => {
      const { hexes } = layoutAt(scenario, path);
      const numbers = Object.values(hexes).map(({ number }) => number);
      hexes[path[3]].number = freshNumber((number) => numbers.filter((each) => each === number).length);
    }),
  ],
};
