/** The builder's fields read and write the file by path. */
import { scopeAt } from '../../../scenario-schema/assist/scope-at.ts';
import type { Layout } from '../../../scenario-schema/format/layout.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { hexCorners, hexEdges } from '../../../scenario-schema/geometry/neighbors.ts';
import { canonicalPlace, sortPlaces } from '../../../scenario-schema/geometry/places.ts';
import { EFFECTS } from '../../../scenario-schema/language/effects.ts';
import type { ValueType } from '../../../scenario-schema/language/types.ts';
import type { Path } from '../../../scenario-schema/problems/finding.ts';
import { type JsonObject, valueAt } from '../../../scenario-schema/read/json-value.ts';
import { useEditing } from '../editing.ts';
import { setPart } from '../edits/records.ts';
import { effectNameOf } from './model/effects.ts';
import type { Setting } from './model/offers.ts';
import { RULE_KEYS } from './model/shapes.ts';

function keyOrderOf(owner: JsonObject): readonly string[] {
  if ('id' in owner) return RULE_KEYS;
  const name = effectNameOf(owner);
  return name ? Object.keys(EFFECTS[name].params) : [];
}

function setAt(scenario: Scenario, path: Path, value: unknown): void {
  const owner = valueAt(scenario, path.slice(0, -1)) as JsonObject;
  const key = String(path.at(-1));
  const order = keyOrderOf(owner);
  setPart(owner, key, value, order.includes(key) ? order : []);
}

/** Setting `undefined` removes the key. */
export function useValueAt<T>(path: Path): [T | undefined, (value: T | undefined) => void] {
  const { scenario, edit } = useEditing();
  return [valueAt(scenario, path) as T | undefined, (value): void => edit((file) => setAt(file, path, value))];
}

/** Alters what is at a path in place. */
export function useEditAt<T>(path: Path): (change: (value: T, scenario: Scenario) => void) => void {
  const { edit } = useEditing();
  return (change) => edit((file) => change(valueAt(file, path) as T, file));
}

const placesByLayout = new WeakMap<Layout, Map<ValueType, readonly string[]>>();

function placesOf(layout: Layout, kind: ValueType): readonly string[] {
  const found = placesByLayout.get(layout) ?? new Map<ValueType, readonly string[]>();
  const around = kind === 'hex' ? canonicalPlace : kind === 'corner' ? hexCorners : hexEdges;
  const names = found.get(kind) ?? sortPlaces(new Set(Object.keys(layout.hexes).flatMap((hex) => around(hex))));
  placesByLayout.set(layout, found.set(kind, names));
  return names;
}

export function useSettingAt(path: Path): Setting {
  const { scenario, layout } = useEditing();
  return { scope: scopeAt(scenario, path).scope, places: (kind) => placesOf(layout, kind) };
}
