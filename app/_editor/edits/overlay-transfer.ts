/** Taking an overlay out of one scenario and into another. */

import { knownNamesOf } from '../../../scenario-schema/check/known-names.ts';
import type { Text } from '../../../scenario-schema/format/basics.ts';
import { embeddable, neededBy } from '../../../scenario-schema/format/library.ts';
import type { Overlay } from '../../../scenario-schema/format/overlay.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { canonicalJson } from '../../../scenario-schema/share/canonical-json.ts';
import { idFrom } from '../../../scenario-schema/write/ids.ts';
import { type Renaming, reliedOnBy, renameShared, SHARED_TABLES, type SharedTable } from './overlay-names.ts';
import { setOverlayPart } from './overlay-parts.ts';
import { clearUses, optionValueOf } from './overlays.ts';
import { droppingRulings, redirectRulings } from './rulings.ts';
import { setScenarioPart } from './settings.ts';

/** An overlay with those that it builds on. */
export interface Bundle {
  readonly overlay: Overlay;
  readonly needed: readonly Overlay[];
}

const TABLES = Object.keys(SHARED_TABLES) as SharedTable[];

/** The values that the scenario gave the options become their defaults. Areas belong to its board, and stay behind. */
function asPlayedIn(scenario: Scenario, overlay: Overlay): Overlay {
  const copy = structuredClone(embeddable(overlay));
  for (const [name, option] of Object.entries(copy.options ?? {})) {
    const value = optionValueOf(scenario, overlay, name);
    if (value !== undefined && option.type !== 'area' && option.type !== 'areas') option.default = value;
  }
  return copy;
}

export function bundleOf(scenario: Scenario, overlay: Overlay): Bundle {
  const needed = reliedOnBy(overlay, scenario.overlays ?? []);
  const copy = asPlayedIn(scenario, overlay);
  const stated = neededBy(overlay, needed);
  const unstated = needed.filter((other) => !stated.includes(other)).map(({ id }) => id);
  if (unstated.length > 0) setOverlayPart(copy, 'needs', [...(copy.needs ?? []), ...unstated]);
  return { overlay: copy, needed: needed.map((other) => asPlayedIn(scenario, other)) };
}

/** Whatever the bundle needs and lacks is taken from the library. */
export function completed({ overlay, needed }: Bundle, library: readonly Overlay[]): Bundle {
  const offered = library.filter(({ id }) => ![overlay, ...needed].some((other) => other.id === id));
  const lacking = neededBy(overlay, [...needed, ...offered]).filter((other) => !needed.includes(other));
  return { overlay, needed: [...lacking, ...needed] };
}

/** Whether the scenario has the overlay already, or another one by its id. */
export function standingOf(scenario: Scenario, overlay: Overlay): 'new' | 'present' | 'clash' {
  const mine = scenario.overlays?.find(({ id }) => id === overlay.id);
  if (!mine) return 'new';
  const same = [embeddable(mine), asPlayedIn(scenario, mine)].map(canonicalJson);
  return same.includes(canonicalJson(embeddable(overlay))) ? 'present' : 'clash';
}

function canStandIn(mine: Overlay, theirs: Overlay): boolean {
  return (
    mine.id === theirs.id && TABLES.every((table) => Object.keys(theirs[table] ?? {}).every((id) => mine[table]?.[id]))
  );
}

function numbered(title: Text, number: string): Text {
  if (typeof title === 'string') return `${title} (${number})`;
  return Object.fromEntries(Object.entries(title).map(([language, wording]) => [language, `${wording} (${number})`]));
}

/** Gives the newcomers ids and names that no overlay among those `staying` has. */
function makeRoom(scenario: Scenario, staying: readonly Overlay[], newcomers: Overlay[], standIns: Overlay[]): void {
  const everyone = [...staying, ...newcomers];
  const { lists } = knownNamesOf({ ...scenario, overlays: everyone });
  const [ids, names] = [new Set(everyone.map(({ id }) => id)), new Set(Object.values(lists).flat())];
  const fresh = (name: string, taken: Set<string>): string => {
    const id = idFrom(name, [...taken, idFrom(name)]);
    taken.add(id);
    return id;
  };
  const renamings = newcomers.flatMap((overlay) =>
    TABLES.flatMap((table) =>
      Object.keys(overlay[table] ?? {})
        .filter((name) => staying.some((other) => other[table]?.[name]))
        .map((from): Renaming => ({ overlay, table, from, to: fresh(from, names) })),
    ),
  );
  renameShared([...structuredClone(standIns), ...newcomers], renamings);
  for (const overlay of newcomers.filter(({ id }) => staying.some((other) => other.id === id))) {
    const [from, to] = [overlay.id, fresh(overlay.id, ids)];
    for (const { id } of overlay.rules ?? []) redirectRulings({ overlays: newcomers }, `${from}/${id}`, `${to}/${id}`);
    Object.assign(overlay, { id: to, title: numbered(overlay.title, to.slice(to.lastIndexOf('-') + 1)) });
    for (const other of newcomers) other.needs &&= other.needs.map((id) => (id === from ? to : id));
  }
}

/** A value that is keyed by an option's bare name would no longer say whose option it is. */
function qualifyOptions(scenario: Scenario, newcomers: readonly Overlay[]): void {
  for (const { options = {} } of [scenario, ...(scenario.examples ?? [])]) {
    for (const name of Object.keys(options).filter((key) => newcomers.some((other) => other.options?.[key]))) {
      const owner = scenario.overlays?.find((overlay) => overlay.options?.[name]);
      if (!owner) continue;
      options[`${owner.id}.${name}`] = options[name];
      delete options[name];
    }
  }
}

/**
 * Adds the overlay after those that it builds on, for which the scenario's own versions stand in where they can.
 * Nothing that the scenario has is changed, unless `replacing` gives up the overlay with the same id.
 * Returns the id that the overlay goes by.
 */
export function addBundle(scenario: Scenario, bundle: Bundle, replacing: boolean = false): string {
  const { overlays = [] } = scenario;
  const replaced = replacing ? overlays.find(({ id }) => id === bundle.overlay.id) : undefined;
  const standIns = bundle.needed.filter((theirs) => overlays.some((mine) => canStandIn(mine, theirs)));
  const lacking = bundle.needed.filter((other) => !standIns.includes(other));
  const newcomers = structuredClone([...lacking, bundle.overlay].map(embeddable));
  const overlay = newcomers[newcomers.length - 1];
  makeRoom(
    scenario,
    overlays.filter((other) => other !== replaced),
    newcomers,
    standIns,
  );
  if (replaced) clearUses(scenario, replaced, overlay);
  qualifyOptions(scenario, newcomers);
  const next = replaced
    ? overlays.flatMap((other) => (other === replaced ? newcomers : other))
    : [...overlays, ...newcomers];
  droppingRulings(scenario, () => setScenarioPart(scenario, 'overlays', next));
  return overlay.id;
}
