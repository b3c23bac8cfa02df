/** Pioneers' island bonus and closed corners, as overlays of the library and a starting area. */
import type { OptionValues } from '../../format/basics.ts';
import type { Layout } from '../../format/layout.ts';
import { embeddable } from '../../format/library.ts';
import type { Overlay } from '../../format/overlay.ts';
import type { Scenario } from '../../format/scenario.ts';
import { hexCorners } from '../../geometry/neighbors.ts';
import { sortPlaces } from '../../geometry/places.ts';
import type { PioneersGame } from './game.ts';
import { CLOSED_CORNERS, CLOSED_MARKER, EVEN_BONUS, RISING_BONUS, RISING_STEPS, START_TAG } from './library-words.ts';
import type { Notes } from './notes.ts';

function overlayIn(library: readonly Overlay[], id: string): Overlay {
  const overlay = library.find((each) => each.id === id);
  if (!overlay) throw new RangeError(`The library has no overlay called "${id}".`);
  return overlay;
}

function withOverlay(scenario: Scenario, overlay: Overlay, options: OptionValues): Scenario {
  const keyed = Object.entries(options).map(([name, value]) => [`${overlay.id}.${name}`, value]);
  return {
    ...scenario,
    options: { ...scenario.options, ...Object.fromEntries(keyed) },
    overlays: [...(scenario.overlays ?? []), embeddable(overlay)],
  };
}

/** The nearest value that a numeric option allows. */
function nearestAllowed(overlay: Overlay, name: string, value: number): number {
  const { min = value, max = value } = (overlay.options?.[name] ?? {}) as { min?: number; max?: number };
  return Math.min(Math.max(value, min), max);
}

export function withIslandBonus(
  scenario: Scenario,
  game: PioneersGame,
  library: readonly Overlay[],
  notes: Notes,
): Scenario {
  const bonuses = game.lists['island-discovery-bonus'] ?? [];
  if (bonuses.every((bonus) => bonus === 0)) return scenario;
  const even = overlayIn(library, EVEN_BONUS);
  const points = nearestAllowed(even, 'points', bonuses[0]);
  if (bonuses.every((bonus) => bonus === points)) {
    // Pioneers never runs out.
    return withOverlay(scenario, even, { points, chits: nearestAllowed(even, 'chits', Number.POSITIVE_INFINITY) });
  }
  const rising = overlayIn(library, RISING_BONUS);
  const nth = (list: readonly number[], index: number): number => list[Math.min(index, list.length - 1)];
  const steps = RISING_STEPS.map((step, index) => nearestAllowed(rising, step, nth(bonuses, index)));
  if (bonuses.some((bonus, index) => bonus !== nth(steps, index))) {
    notes.warn('gameBonusChanged', 'island-discovery-bonus', { values: { used: steps.join(', ') } });
  }
  return withOverlay(scenario, rising, Object.fromEntries(RISING_STEPS.map((step, index) => [step, steps[index]])));
}

/** Where whole hexes are open and the rest is closed, a starting area says it best. Otherwise corners get markers. */
export function withStartingLimits(scenario: Scenario, game: PioneersGame, library: readonly Overlay[]): Scenario {
  const land = [...game.cells].flatMap(([hex, { terrain }]) => (terrain === 'sea' ? [] : hex));
  const corners = [...new Set(land.flatMap(hexCorners))];
  const closed = corners.filter((corner) => game.closedCorners.has(corner));
  if (closed.length === 0) return scenario;
  const [layout] = scenario.layouts;
  const open = land.filter((hex) => !hexCorners(hex).some((corner) => game.closedCorners.has(corner)));
  if (open.length > 0 && new Set(open.flatMap(hexCorners)).size + closed.length === corners.length) {
    const hexes: Layout['hexes'] = { ...layout.hexes };
    for (const hex of open) hexes[hex] = { ...hexes[hex], tags: [START_TAG, ...(hexes[hex].tags ?? [])] };
    const settings = { ...scenario.settings, founding: { areas: [START_TAG] } };
    return { ...scenario, settings, layouts: [{ ...layout, hexes }] };
  }
  const tokens = Object.fromEntries(sortPlaces(closed).map((corner) => [corner, [CLOSED_MARKER]]));
  const marked = { ...scenario, layouts: [{ ...layout, tokens }] };
  return withOverlay(marked, overlayIn(library, CLOSED_CORNERS), { markers: closed.length });
}
