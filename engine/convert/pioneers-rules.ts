/** The overlays that Pioneers has a rule for, and the corners where nobody may start. */
import type { Cell } from '../../scenario-schema/convert/pioneers/game.ts';
import {
  CLOSED_CORNERS,
  CLOSED_MARKER,
  EVEN_BONUS,
  RISING_BONUS,
  RISING_STEPS,
} from '../../scenario-schema/convert/pioneers/library-words.ts';
import type { Overlay } from '../../scenario-schema/format/overlay.ts';
import { textIn } from '../../scenario-schema/format/text.ts';
import { hexCorners } from '../../scenario-schema/geometry/neighbors.ts';
import type { Finding } from '../../scenario-schema/problems/finding.ts';
import { canonicalJson } from '../../scenario-schema/share/canonical-json.ts';
import { overlayMechanics } from '../analysis/changes/mechanics.ts';
import type { Ruleset } from '../core/ruleset.ts';
import type { Deal } from '../game/dealt.ts';
import type { Figures } from '../setup/figures.ts';
import { inLayout, loss } from './loss.ts';

export interface ExportedRules {
  readonly islandBonus: number[];
  readonly closedCorners: Set<string>;
}

/** A copy belongs to its scenario, and may have been made to do something else. Its options and settings are read as they stand. */
function isAsInLibrary(overlay: Overlay, library: readonly Overlay[]): boolean {
  const workingsOf = (each: Overlay): string =>
    canonicalJson(overlayMechanics({ ...each, options: undefined, settings: undefined }));
  return library.some((each) => each.id === overlay.id && workingsOf(each) === workingsOf(overlay));
}

function carriedOverlays({ scenario }: Figures, library: readonly Overlay[], losses: Finding[]): Set<string> {
  const carried = new Set<string>();
  for (const [index, overlay] of (scenario.overlays ?? []).entries()) {
    if ([EVEN_BONUS, RISING_BONUS, CLOSED_CORNERS].includes(overlay.id) && isAsInLibrary(overlay, library))
      carried.add(overlay.id);
    else losses.push(loss('lostOverlay', ['overlays', index], { name: textIn(overlay.title, 'en') }));
  }
  return carried;
}

function islandBonusOf(
  { options, players, settings }: Figures,
  carried: ReadonlySet<string>,
  losses: Finding[],
): number[] {
  const figure = (overlay: string, name: string): number =>
    carried.has(overlay) ? Number(options[`${overlay}.${name}`]) : 0;
  const areas = options[`${EVEN_BONUS}.islands`];
  if (carried.has(EVEN_BONUS) && Array.isArray(areas) && areas.length > 0)
    losses.push(loss('lostIslandAreas', ['options']));
  // Nobody holds more chits than it takes to win.
  const count = figure(EVEN_BONUS, 'chits');
  if (carried.has(EVEN_BONUS) && count < players * settings.victoryPoints)
    losses.push(loss('lostIslandChits', ['options'], { count }));
  const steps = RISING_STEPS.map((step) => figure(EVEN_BONUS, 'points') + figure(RISING_BONUS, step));
  // The last value repeats by itself.
  const shortest = steps.slice(0, steps.findLastIndex((step) => step !== steps.at(-1)) + 2);
  return steps.some((step) => step !== 0) ? shortest : [];
}

function closedCornersOf(
  { grid, foundingHexes }: Ruleset,
  deal: Deal,
  cells: ReadonlyMap<string, Cell>,
  marked: readonly string[],
): Set<string> {
  const land = [...cells].flatMap(([hex, { terrain }]) => (terrain === 'sea' ? [] : hex));
  const isStart = (hex: string): boolean => foundingHexes[grid.idOf('hex', hex)] === 1 && !deal.hexes[hex].faceDown;
  const open = new Set(land.filter(isStart).flatMap(hexCorners));
  for (const corner of marked) open.delete(corner);
  return new Set(land.flatMap(hexCorners).filter((corner) => !open.has(corner)));
}

export function exportRules(
  ruleset: Ruleset,
  deal: Deal,
  cells: ReadonlyMap<string, Cell>,
  library: readonly Overlay[],
  losses: Finding[],
): ExportedRules {
  const { figures } = ruleset;
  const carried = carriedOverlays(figures, library, losses);
  const tokens = Object.entries(deal.tokens).flatMap(([place, pile]) => pile.map(({ kind }) => ({ place, kind })));
  const markers = tokens.filter(({ kind }) => kind === CLOSED_MARKER && carried.has(CLOSED_CORNERS));
  const count = tokens.length - markers.length;
  if (count > 0) losses.push(loss('lostTokens', inLayout(figures, 'tokens'), { count }));
  return {
    islandBonus: islandBonusOf(figures, carried, losses),
    closedCorners: closedCornersOf(
      ruleset,
      deal,
      cells,
      markers.map(({ place }) => place),
    ),
  };
}
