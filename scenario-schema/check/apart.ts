/** Overlays apart from any scenario. */
import { FORMAT_VERSION } from '../format/limits.ts';
import type { Overlay } from '../format/overlay.ts';
import type { Scenario } from '../format/scenario.ts';
import { hexesAt } from '../geometry/neighbors.ts';
import { parsePlace } from '../geometry/places.ts';
import type { Finding } from '../problems/finding.ts';
import { checkLanguage } from './language.ts';

type Hexes = Scenario['layouts'][0]['hexes'];

/** The checker stops at an expression's first fault, so one with several takes a round for each. */
const MOST_ROUNDS = 40;

/** A scenario that has nothing but these. */
export function holderOf(overlays: readonly Overlay[], hexes: Hexes = {}): Scenario {
  return {
    format: FORMAT_VERSION,
    id: 'holder',
    title: '',
    layouts: [{ players: [3], hexes }],
    overlays: [...overlays],
  };
}

/**
 * Checks overlays on a board that has whatever areas and places they name, and again for as long as `mend` finds
 * something to do. Their `needs` are not judged, since a missing one would hide every other finding.
 */
export function checkApart(overlays: readonly Overlay[], mend?: (finding: Finding) => boolean): readonly Finding[] {
  const tags: string[] = [];
  const hexes: Hexes = { '0,0': { tags } };
  function provide({ code, values }: Finding): boolean {
    const name = String(values?.name);
    if (code === 'unknownName' && values?.type === 'area') return tags.push(name) > 0;
    const [hex] = code === 'badPlace' && parsePlace(name) ? hexesAt(name) : [];
    if (!hex || hexes[hex]) return false;
    hexes[hex] = {};
    return true;
  }
  for (let round = 1; ; round++) {
    const bare = overlays.map((overlay) => ({ ...overlay, needs: [] }));
    const { findings } = checkLanguage(holderOf(bare, hexes));
    const isDone = findings.filter((finding) => provide(finding) || mend?.(finding)).length === 0;
    if (isDone || round === MOST_ROUNDS) return findings;
  }
}
