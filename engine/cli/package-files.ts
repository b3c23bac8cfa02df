/** What ships with the package, wherever it is installed and whether it runs from source or from dist. */
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';

const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve('hexwright/package.json'));

export const SITE_FOLDER: string = join(PACKAGE_ROOT, 'out');

/** The file of each bundled scenario, by id. */
export function bundledFiles(): Map<string, string> {
  const folder = join(PACKAGE_ROOT, 'public', 'scenarios');
  const names = readdirSync(folder).filter((name) => name.endsWith('.json'));
  return new Map(names.sort().map((name) => [basename(name, '.json'), join(folder, name)]));
}
