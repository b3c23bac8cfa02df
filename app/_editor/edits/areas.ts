/** Tags, and the land that players start on. */

import { isIn } from '../../../engine/picture/areas.ts';
import { titleFromId } from '../../../engine/picture/terms.ts';
import type { Text } from '../../../scenario-schema/format/basics.ts';
import { areasOf, type HexSpec, type Layout } from '../../../scenario-schema/format/layout.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { idFrom } from '../../../scenario-schema/write/ids.ts';
import { hexAt, putHex } from './hexes.ts';
import { boardOf } from './placements.ts';
import { prune, setPart } from './records.ts';
import { setScenarioPart, setSetting, settingField } from './settings.ts';
import { isWater } from './spreads.ts';

/** The tag that painting a starting area writes. */
export const START_TAG = 'starting-area';

/** The id stays, since rules name it. Without a title, players read the id. */
export function setTagTitle(scenario: Scenario, tag: string, title: Text | undefined): void {
  const titles = { ...scenario.tagTitles };
  setPart(titles, tag, title);
  setScenarioPart(scenario, 'tagTitles', titles);
  prune(scenario, 'tagTitles');
}

/** Gives a free id. A name that an id cannot spell, as one in Hangul or with an accent, is kept as its title. */
export function addTag(scenario: Scenario, name: string): string {
  const id = idFrom(name, [START_TAG, ...scenario.layouts.flatMap(areasOf), ...tagsOf(scenario)], 'tag');
  if (name && titleFromId(id).toLowerCase() !== name.toLowerCase()) setTagTitle(scenario, id, name);
  return id;
}

export function setTag(layout: Layout, place: string, tag: string, on: boolean): void {
  const hex = hexAt(layout, place);
  if (!hex || (hex.tags ?? []).includes(tag) === on) return;
  const tags = on ? [...(hex.tags ?? []), tag] : (hex.tags ?? []).filter((other) => other !== tag);
  putHex(layout, place, { ...hex, tags: tags.length > 0 ? tags : undefined });
}

/** Those of every layout, so that one tag can mean the same on each. */
export function tagsOf({ layouts, tagTitles = {} }: Scenario): string[] {
  const painted = layouts.flatMap(({ hexes }) => Object.values(hexes).flatMap(({ tags }) => tags ?? []));
  return [...new Set([...painted, ...Object.keys(tagTitles)])];
}

/** None means anywhere. */
export function startingAreasOf(scenario: Scenario): readonly string[] {
  const sources = [scenario, ...(scenario.overlays ?? [])];
  return sources.map(({ settings }) => settings?.founding?.areas).find((areas) => areas !== undefined) ?? [];
}

function setStartingAreas(scenario: Scenario, areas: readonly string[]): void {
  setSetting(scenario, settingField('founding.areas'), areas);
}

/** The land of these areas, or all land where there are none. */
export function landIn(scenario: Scenario, layout: Layout, areas: readonly string[]): string[] {
  const board = boardOf(scenario, layout);
  const isWanted = (hex: HexSpec): boolean => areas.length === 0 || areas.some((area) => isIn(hex, area));
  return [...board.hexes].flatMap(([place, hex]) => (isWanted(hex) && !isWater(board, place) ? place : []));
}

/** A hex that leaves an area which rules may name leaves it as it is: the starting land gets a tag of its own. */
export function setStart(scenario: Scenario, layout: Layout, place: string, starts: boolean): void {
  const hex = hexAt(layout, place);
  const areas = startingAreasOf(scenario);
  const holding = areas.filter((area) => isIn(hex, area));
  if (!hex || (areas.length > 0 && holding.length > 0 === starts)) return;
  const leaving = starts ? [] : holding.filter((area) => area !== START_TAG);
  if (areas.length === 0 || leaving.length > 0) {
    // Everywhere else, players go on starting where they did.
    for (const each of scenario.layouts.filter((other) => !starts || other !== layout)) {
      for (const land of landIn(scenario, each, leaving)) setTag(each, land, START_TAG, true);
    }
  }
  setTag(layout, place, START_TAG, starts);
  setStartingAreas(scenario, [...new Set([...areas.filter((area) => !leaving.includes(area)), START_TAG])]);
}

/** Makes a change, after which the settings name no starting area that it took the last hex from. */
export function keepingStart(scenario: Scenario, change: () => void): void {
  const before = new Set(scenario.layouts.flatMap(areasOf));
  change();
  const after = new Set(scenario.layouts.flatMap(areasOf));
  const areas = startingAreasOf(scenario);
  const kept = areas.filter((area) => after.has(area) || !before.has(area));
  // Land that was cut brings its meaning back when it is pasted.
  const returns = after.has(START_TAG) && !before.has(START_TAG) && !areas.includes(START_TAG);
  if (returns || kept.length < areas.length) setStartingAreas(scenario, returns ? [...kept, START_TAG] : kept);
}
