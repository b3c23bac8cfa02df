import type { Overlay } from '../../../scenario-schema/format/overlay.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';

export const OWN_OVERLAY_ID = 'house-rules';

/** Where a designer's own rules, tokens and terrains go unless they pick an overlay. It is added when first needed. */
export function ownOverlayOf(scenario: Scenario, title: string): Overlay {
  const own = scenario.overlays?.find(({ id }) => id === OWN_OVERLAY_ID) ?? { id: OWN_OVERLAY_ID, title };
  if (!scenario.overlays?.includes(own)) scenario.overlays = [...(scenario.overlays ?? []), own];
  return own;
}
