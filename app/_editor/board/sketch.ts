/** What lies over the board while a gesture is under way. Only the hexes that it touches are drawn again. */

import { isIn } from '../../../engine/picture/areas.ts';
import { patchOf } from '../../../engine/picture/patch.ts';
import type { Box } from '../../../engine/picture/plane.ts';
import type { SceneOptions } from '../../../engine/picture/scene.ts';
import type { Shape } from '../../../engine/picture/shape.ts';
import type { Layout } from '../../../scenario-schema/format/layout.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { canonicalPlace } from '../../../scenario-schema/geometry/places.ts';
import { Store } from '../../_browser/store.ts';
import { landIn, startingAreasOf } from '../edits/areas.ts';
import { type Brush, type Dab, paintAll } from '../edits/brushes.ts';
import type { Preview } from './gestures.ts';

export interface SketchState {
  /** Later ones cover earlier ones, so none ever changes. */
  readonly patches: readonly Shape[];
  readonly drawings: ReadonlyMap<string | undefined, Shape>;
  readonly outlined: readonly string[];
  readonly band?: Box;
}

const BLANK: SketchState = { patches: [], drawings: new Map(), outlined: [] };

/** What the board must show for the work of a brush to be seen. */
export function optionsFor(
  scenario: Scenario,
  layout: Layout,
  { tool, value }: Brush,
): Pick<SceneOptions, 'showRegions' | 'flagged'> {
  if (tool === 'start') {
    const areas = startingAreasOf(scenario);
    return { flagged: areas.length > 0 ? landIn(scenario, layout, areas) : [] };
  }
  if (tool !== 'tag' || value === undefined) return { showRegions: tool === 'region' };
  return {
    flagged: Object.keys(layout.hexes)
      .filter((key) => isIn(layout.hexes[key], value))
      .map(canonicalPlace),
  };
}

/** A store of its own, so that a move of the pointer renders nothing but the sketch. */
export class Sketch extends Store<SketchState> {
  constructor() {
    super(BLANK);
  }

  /** Paint goes on a working copy of the scenario. */
  previewOn(scenario: Scenario, layoutIndex: number): Preview {
    let copy: Scenario | undefined;
    const paint = (dabs: readonly Dab[]): void => {
      copy ??= structuredClone(scenario);
      const layout = copy.layouts[layoutIndex];
      paintAll(copy, layout, dabs);
      const hexes = dabs.map(({ place }) => place);
      const { picture, drawings } = patchOf(copy, layoutIndex, hexes, optionsFor(copy, layout, dabs[0].brush));
      this.update({
        patches: [...this.state.patches, picture],
        drawings: new Map([...drawings.map((drawing) => [drawing.key, drawing] as const), ...this.state.drawings]),
      });
    };
    return { paint, outline: (outlined) => this.update({ outlined }), band: (band) => this.update({ band }) };
  }

  clear(): void {
    this.update({ ...BLANK, band: undefined });
  }
}
