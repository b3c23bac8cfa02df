/** What ships with the package, wherever it is installed and whether it runs from source or from dist. */
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import type { Overlay } from '../../scenario-schema/format/overlay.ts';

const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve('hexwright/package.json'));

export const SITE_FOLDER: string = join(PACKAGE_ROOT, 'out');

/** The file of each bundled scenario or overlay, by id. */
export function bundledFiles(kind: 'scenarios' | 'overlays' = 'scenarios'): Map<string, string> {
  const folder = join(PACKAGE_ROOT, 'public', kind);
  const names = readdirSync(folder).filter((name) => name.endsWith('.json'));
  return new Map(names.sort().map((name) => [basename(name, '.json'), join(folder, name)]));
}

export function overlayLibrary(): Overlay[] {
  return [...bundledFiles('overlays').values()].map((path) => JSON.parse(readFileSync(path, 'utf8')));
}
