/** Keeps a region's tables in step with its hexes. */
import { type Layout, numberCountsOf, type Region } from '../../../scenario-schema/format/layout.ts';
import { isRedNumber, NUMBERS, pipsOf } from '../../../scenario-schema/format/names.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { STANDARD_TERRAINS, terrainNamed } from '../../../scenario-schema/format/terrains.ts';
import { regionOf, regionTotals } from '../../../scenario-schema/read/region-totals.ts';
import { Census, runningCensus } from './census.ts';
import { addCount, mostBy, prune } from './records.ts';

const RESOURCE_TERRAINS = STANDARD_TERRAINS.filter(({ produces }) => produces !== 'any' && produces !== 'nothing');

/** How many entries each table lacks; below 0, how many it has to spare. */
export interface Shortfall {
  readonly terrains: number;
  readonly numbers: number;
}

/** A terrain and a number on their way between a hex and a table. */
export interface Entries {
  terrain?: string;
  number?: number;
}

export function takesNumber(scenario: Scenario, terrain: string | undefined): boolean {
  return terrain !== undefined && terrainNamed(terrain, scenario.overlays)?.takesNumber === true;
}

export function shortfallOf(scenario: Scenario, layout: Layout, regionId: string): Shortfall {
  const totals = runningCensus(layout)?.totalsOf(regionId) ?? regionTotals(scenario, layout, regionId);
  return {
    terrains: totals.terrainsNeeded - totals.terrainsListed,
    numbers: totals.numbersNeeded - totals.numbersListed,
  };
}

/** The base game has four red numbers among its eighteen. */
const RED_SHARE = 4 / 18;

/** The rarer of 6 and 8, if so many numbers have less than their usual share of red ones. */
export function redNumberDue(total: number, uses: (number: number) => number): number | undefined {
  if (uses(6) + uses(8) >= Math.floor(total * RED_SHARE)) return undefined;
  return uses(6) <= uses(8) ? 6 : 8;
}

/** For a region's table. None for a list in order, where a deal is not free to keep red numbers apart. */
function redNumberFor(scenario: Scenario, layout: Layout, regionId: string): number | undefined {
  const region = regionOf(layout, regionId);
  if (!region || region.order) return undefined;
  const census = runningCensus(layout) ?? new Census(scenario, layout);
  const counts = numberCountsOf(region);
  const uses = (number: number): number => (counts.get(number) ?? 0) + census.usesIn(regionId, number);
  return redNumberDue(census.totalsOf(regionId).numbersNeeded, uses);
}

/** The least used number that is not red, best odds first. */
export function freshNumber(uses: (number: number) => number): number {
  const plain = NUMBERS.filter((number) => !isRedNumber(number));
  return mostBy(plain, (number) => pipsOf(number) - 6 * uses(number)) ?? plain[0];
}

export function freshTerrain(counts: Region['terrains']): string {
  return (mostBy(RESOURCE_TERRAINS, ({ id }) => -(counts?.[id] ?? 0)) ?? RESOURCE_TERRAINS[0]).id;
}

export function addNumber(region: Region, number: number): void {
  region.order?.push(number);
  if (region.order && !region.numbers) return;
  region.numbers ??= {};
  addCount(region.numbers, number, 1);
}

export function removeNumber(region: Region, number: number): void {
  const position = region.order?.lastIndexOf(number) ?? -1;
  if (position >= 0) region.order?.splice(position, 1);
  if (region.numbers) addCount(region.numbers, number, -1);
}

/** The wanted one, else the commonest, so that the mix changes least. Red numbers thin out with the rest. */
function takeNumber(region: Region, wanted: number | undefined): number | undefined {
  const counts = [...numberCountsOf(region)].filter(([, count]) => count > 0);
  const [number] = mostBy(counts, ([each, count]) => (each === wanted ? Infinity : count + pipsOf(each) / 6)) ?? [];
  if (number !== undefined) removeNumber(region, number);
  return number;
}

/** The wanted one, else the commonest of those that are like it in taking a number. */
function takeTerrain(scenario: Scenario, region: Region, wanted: string | undefined): string | undefined {
  const table = region.terrains ?? {};
  const isAlike = (terrain: string): boolean => takesNumber(scenario, terrain) && takesNumber(scenario, wanted);
  const listed = Object.keys(table).filter((terrain) => table[terrain] > 0);
  const terrain = mostBy(listed, (each) => (each === wanted ? Infinity : table[each] * (isAlike(each) ? 10_000 : 1)));
  if (terrain !== undefined) addCount(table, terrain, -1);
  prune(region, 'terrains');
  return terrain;
}

/** What a change added to a shortfall or a surplus. One that was there before may be meant, and stays. */
function worsening(before: number, after: number): number {
  return after - Math.min(Math.max(after, Math.min(before, 0)), Math.max(before, 0));
}

export interface Refit {
  readonly regionId: string;
  readonly before: Shortfall;
  /** What to take out, if anything must go. */
  readonly wanted: Entries;
  /** What to put in, if anything is lacking. */
  readonly offered: Entries;
}

/** Adds or takes entries until the tables fit no worse than before. Gives the last that it took. */
export function refitRegion(scenario: Scenario, layout: Layout, { regionId, before, wanted, offered }: Refit): Entries {
  const region = regionOf(layout, regionId);
  const taken: Entries = {};
  if (!region) return taken;
  const terrains = worsening(before.terrains, shortfallOf(scenario, layout, regionId).terrains);
  for (let left = -terrains; left > 0; left--) taken.terrain = takeTerrain(scenario, region, wanted.terrain);
  for (let left = terrains; left > 0; left--) {
    region.terrains ??= {};
    addCount(region.terrains, offered.terrain ?? freshTerrain(region.terrains), 1);
  }
  const numbers = worsening(before.numbers, shortfallOf(scenario, layout, regionId).numbers);
  for (let left = -numbers; left > 0; left--) taken.number = takeNumber(region, wanted.number);
  for (let left = numbers; left > 0; left--) {
    const counts = numberCountsOf(region);
    const number = offered.number ?? redNumberFor(scenario, layout, regionId);
    addNumber(region, number ?? freshNumber((each) => counts.get(each) ?? 0));
  }
  return taken;
}

export function fitRegion(scenario: Scenario, layout: Layout, regionId: string): void {
  refitRegion(scenario, layout, { regionId, before: { terrains: 0, numbers: 0 }, wanted: {}, offered: {} });
}
