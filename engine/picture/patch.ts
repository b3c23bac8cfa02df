/** A few hexes of a layout, to lay over an older picture of it. Coasts, channels and labels need the whole board. */
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { hexesAt } from '../../scenario-schema/geometry/neighbors.ts';
import { canonicalPlace } from '../../scenario-schema/geometry/places.ts';
import { DEEP_SEA } from './art/palette.ts';
import { layoutView } from './layout-view.ts';
import { centerOf, hexPath } from './plane.ts';
import { type Scene, type SceneOptions, sceneOf } from './scene.ts';
import { filled, group, moved } from './shape.ts';

const LEFT_OUT = ['frame', 'coast', 'channels', 'labels'];

function only<T>(table: Readonly<Record<string, T>>, wanted: (place: string) => boolean): Record<string, T> {
  return Object.fromEntries(Object.entries(table).filter(([place]) => wanted(place)));
}

/** A place that the layout has no hex on comes out as open sea. */
export function patchOf(
  scenario: Scenario,
  layoutIndex: number,
  places: readonly string[],
  options: SceneOptions = {},
): Omit<Scene, 'box'> {
  const layout = scenario.layouts[layoutIndex];
  const touches = (place: string): boolean => hexesAt(place).some((hex) => places.includes(hex));
  const harbors = only(layout.harbors ?? {}, touches);
  // A harbor faces by both of its hexes.
  const shown = new Set([...places, ...Object.keys(harbors).flatMap(hexesAt)]);
  const hexes = only(layout.hexes, (key) => shown.has(canonicalPlace(key)));
  const isShown = (place: string | null): boolean => place !== null && hexesAt(place).some((hex) => shown.has(hex));
  const part = { ...layout, hexes, harbors, tokens: only(layout.tokens ?? {}, isShown) };
  const view = layoutView({ ...scenario, layouts: [part] }, 0);
  const [robber, pirate] = [view.robber, view.pirate].map((place) => (isShown(place) ? place : null));
  const { drawings, picture } = sceneOf(
    { ...view, pieces: only(view.pieces, isShown), robber, pirate },
    scenario,
    options,
  );
  const gaps = places.filter((place) => !view.hexes[place]).map(centerOf);
  const layers =
    picture.children?.filter(({ key = '', children }) => !LEFT_OUT.includes(key) && children?.length) ?? [];
  const covers = gaps.map(({ x, y }) => moved(filled(hexPath(102), DEEP_SEA), x, y));
  return { drawings, picture: group([...covers, ...layers], picture.attributes) };
}
