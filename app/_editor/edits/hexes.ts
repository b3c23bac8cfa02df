/** Changes to one hex. Each leaves the tables, and the things that stand there, as playable as it found them. */
import { areasOf, HexSpec as HexSchema, type HexSpec, type Layout } from '../../../scenario-schema/format/layout.ts';
import { isRedNumber, NUMBERS } from '../../../scenario-schema/format/names.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { hexNeighbors } from '../../../scenario-schema/geometry/neighbors.ts';
import { canonicalPlace, sortPlaces } from '../../../scenario-schema/geometry/places.ts';
import { regionOf } from '../../../scenario-schema/read/region-totals.ts';
import { idFrom } from '../../../scenario-schema/write/ids.ts';
import { Census, runningCensus } from './census.ts';
import { keepingPlacements, setLayoutPart } from './placements.ts';
import { keyOfPlace, mostBy, setPlace } from './records.ts';
import {
  type Entries,
  freshNumber,
  freshTerrain,
  redNumberDue,
  refitRegion,
  shortfallOf,
  takesNumber,
} from './region-tables.ts';

export function hexAt(layout: Layout, place: string): HexSpec | undefined {
  return layout.hexes[runningCensus(layout)?.keyOf(place) ?? keyOfPlace(layout.hexes, place)];
}

/** Adds an empty region, and gives its id. */
export function addRegion(layout: Layout, title?: string): string {
  const regions = layout.regions ?? {};
  const id = idFrom(title ?? '', areasOf(layout), `region-${Object.keys(regions).length + 1}`);
  regions[id] = title ? { title } : {};
  setLayoutPart(layout, 'regions', regions);
  return id;
}

/** For a hex that is to be dealt but has no region: that of most of its neighbors. */
function regionFor(layout: Layout, place: string): string {
  const around = hexNeighbors(place).map((neighbor) => hexAt(layout, neighbor)?.region);
  const shared = (id: string): number => around.filter((other) => other === id).length;
  return mostBy(Object.keys(layout.regions ?? {}), shared) ?? addRegion(layout);
}

/** A neighbor has a 6 or an 8, or may be dealt one. */
function mayMeetRed(layout: Layout, place: string): boolean {
  return hexNeighbors(place).some((neighbor) => {
    const hex = hexAt(layout, neighbor) ?? {};
    return hex.number === undefined ? hasNumberTable(layout, hex) : isRedNumber(hex.number);
  });
}

function numberFor(scenario: Scenario, layout: Layout, place: string): number {
  const around = hexNeighbors(place).map((neighbor) => hexAt(layout, neighbor)?.number);
  const census = runningCensus(layout) ?? new Census(scenario, layout);
  const total = NUMBERS.reduce((sum, number) => sum + census.usesOf(number), 1);
  const red = mayMeetRed(layout, place) ? undefined : redNumberDue(total, (number) => census.usesOf(number));
  return red ?? freshNumber((number) => (around.includes(number) ? census.size : census.usesOf(number)));
}

function hasNumberTable(layout: Layout, { region: id }: HexSpec): boolean {
  const region = regionOf(layout, id);
  return (region?.numbers ?? region?.order) !== undefined;
}

/** No `hex` erases the place. */
function store(layout: Layout, place: string, hex: HexSpec | undefined): void {
  const census = runningCensus(layout);
  if (census) census.put(place, hex);
  else if (hex) setPlace(layout.hexes, place, hex);
  else delete layout.hexes[keyOfPlace(layout.hexes, place)];
}

export function putHex(layout: Layout, place: string, hex: HexSpec): void {
  const fields = Object.keys(HexSchema.properties) as (keyof HexSpec)[];
  const given = fields.filter((field) => hex[field] !== undefined);
  store(layout, place, Object.fromEntries(given.map((field) => [field, hex[field]])));
}

/** Many at once, as they are: the tables are the caller's concern. */
export function putHexes(layout: Layout, hexes: ReadonlyMap<string, HexSpec>): void {
  const spellings = new Map(Object.keys(layout.hexes).map((key) => [canonicalPlace(key), key]));
  for (const [place, hex] of hexes) layout.hexes[spellings.get(place) ?? place] = hex;
  layout.hexes = Object.fromEntries(sortPlaces(Object.keys(layout.hexes)).map((key) => [key, layout.hexes[key]]));
}

/** `hex` replaces what is there; none erases it. What leaves one table goes to the next, or onto the hex. */
function replaceHex(scenario: Scenario, layout: Layout, place: string, hex: HexSpec | undefined): void {
  const old = hexAt(layout, place) ?? {};
  const regions = [...new Set([old.region, hex?.region])].filter((id) => id !== undefined);
  const refits = regions.map((regionId) => ({ regionId, before: shortfallOf(scenario, layout, regionId) }));
  if (hex) putHex(layout, place, hex);
  else store(layout, place, undefined);
  // The sea is a board's blank paper: dealing there makes land, unless the region deals sea too.
  const isBlank = old.terrain === 'sea' && !regionOf(layout, hex?.region)?.terrains?.sea;
  let offered: Entries = { terrain: isBlank ? undefined : old.terrain, number: old.number };
  for (const refit of refits) {
    offered = { ...offered, ...refitRegion(scenario, layout, { ...refit, wanted: hex ?? {}, offered }) };
  }
  if (!hex || hex.region !== undefined) return;
  const terrain = hex.terrain ?? offered.terrain ?? freshTerrain({});
  const number = takesNumber(scenario, terrain)
    ? (hex.number ?? offered.number ?? numberFor(scenario, layout, place))
    : undefined;
  putHex(layout, place, { ...hex, terrain, number });
}

function changeHex(scenario: Scenario, layout: Layout, place: string, hex: HexSpec | undefined): void {
  keepingPlacements(scenario, layout, () => replaceHex(scenario, layout, place, hex));
}

/** No `terrain` has it dealt. An empty place becomes a hex. */
export function setTerrain(scenario: Scenario, layout: Layout, place: string, terrain: string | undefined): void {
  const hex = { ...hexAt(layout, place), terrain };
  if (terrain === undefined) {
    // A terrain that takes no number may be dealt here.
    if (hexAt(layout, place)?.terrain !== undefined) hex.number = undefined;
    hex.region ??= regionFor(layout, place);
  } else if (!takesNumber(scenario, terrain)) Object.assign(hex, { number: undefined, numberFaceDown: undefined });
  else if (!hasNumberTable(layout, hex)) hex.number ??= numberFor(scenario, layout, place);
  changeHex(scenario, layout, place, hex);
}

/** No `number` has it dealt. */
export function setNumber(scenario: Scenario, layout: Layout, place: string, number: number | undefined): void {
  const hex = hexAt(layout, place);
  if (!hex || (hex.terrain !== undefined && !takesNumber(scenario, hex.terrain))) return;
  const region = hex.region ?? (number === undefined ? regionFor(layout, place) : undefined);
  changeHex(scenario, layout, place, { ...hex, number, region });
}

/** An empty place becomes a dealt hex. With no `region`, what was dealt becomes fixed. */
export function setRegion(scenario: Scenario, layout: Layout, place: string, region: string | undefined): void {
  const hex = hexAt(layout, place);
  if (hex || region !== undefined) changeHex(scenario, layout, place, { ...hex, region });
}

export function setFaceDown(scenario: Scenario, layout: Layout, place: string, faceDown: boolean): void {
  const hex = hexAt(layout, place);
  const inherited = regionOf(layout, hex?.region)?.faceDown ?? false;
  if (hex) changeHex(scenario, layout, place, { ...hex, faceDown: faceDown === inherited ? undefined : faceDown });
}

export function setNumberFaceDown(layout: Layout, place: string, faceDown: boolean): void {
  const hex = hexAt(layout, place);
  if (hex) putHex(layout, place, { ...hex, numberFaceDown: faceDown || undefined });
}

export function eraseHex(scenario: Scenario, layout: Layout, place: string): void {
  if (hexAt(layout, place)) changeHex(scenario, layout, place, undefined);
}
