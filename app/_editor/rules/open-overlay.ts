import { createContext, use } from 'react';
import type { Overlay } from '../../../scenario-schema/format/overlay.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import type { Path } from '../../../scenario-schema/problems/finding.ts';
import { pointerOf } from '../../../scenario-schema/read/json-value.ts';
import { useEditing } from '../editing.ts';

/** The index of the overlay in view. */
export const OpenOverlayContext = createContext(0);

interface OpenOverlay {
  readonly overlay: Overlay;
  readonly index: number;
  pathTo(...steps: Path): Path;
  pointerTo(...steps: Path): string;
  change(alter: (overlay: Overlay, scenario: Scenario) => void): void;
}

export function useOpenOverlay(): OpenOverlay {
  const index = use(OpenOverlayContext);
  const { scenario, edit } = useEditing();
  const overlay = scenario.overlays?.[index];
  if (!overlay) throw new RangeError('No overlay is open.');
  const pathTo = (...steps: Path): Path => ['overlays', index, ...steps];
  return {
    overlay,
    index,
    pathTo,
    pointerTo: (...steps) => pointerOf(pathTo(...steps)),
    change: (alter) => edit((file) => file.overlays && alter(file.overlays[index], file)),
  };
}
