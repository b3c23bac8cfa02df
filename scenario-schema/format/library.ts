/** Overlays as files of a library: each comes with a board that shows it, and examples on that board. */
import type { Path } from '../problems/finding.ts';
import { FORMAT_VERSION } from './limits.ts';
import type { Overlay } from './overlay.ts';
import type { Scenario } from './scenario.ts';

/** The overlay as a scenario embeds it. */
export function embeddable({ demo: _demo, examples: _examples, $schema: _schema, ...overlay }: Overlay): Overlay {
  return overlay;
}

/** The overlays of the library that this one builds on, directly or not, each after those that it needs. */
export function neededBy(
  overlay: Overlay,
  library: readonly Overlay[],
  found: Set<Overlay> = new Set([overlay]),
): Overlay[] {
  return library.flatMap((other) =>
    overlay.needs?.includes(other.id) && !found.has(other)
      ? [...neededBy(other, library, found.add(other)), other]
      : [],
  );
}

/** The scenario that shows an overlay. The overlay itself comes last in it. */
export function demoOf(overlay: Overlay, library: readonly Overlay[]): Scenario {
  const { id, title, demo, examples = [] } = overlay;
  const overlays = [...neededBy(overlay, library), overlay].map(embeddable);
  return { format: FORMAT_VERSION, id, title, layouts: [], ...demo, overlays, examples };
}

/** Where a part of the demonstration stands in the overlay's own file. */
export function pathInOverlay(path: Path): Path {
  if (path[0] === 'overlays') return path.slice(2);
  return ['id', 'title', 'examples', undefined].includes(path[0] as string) ? path : ['demo', ...path];
}
