/** The files in public/, read while the site is built. */

import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'jsonc-parser';
import type { Overlay } from '../../scenario-schema/format/overlay.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { simplestFirst } from '../_gallery/order.ts';

interface BundledFile {
  readonly id: string;
  readonly text: string;
}

export interface BundledScenario extends BundledFile {
  readonly scenario: Scenario;
}

export interface BundledOverlay extends BundledFile {
  readonly overlay: Overlay;
}

function filesIn(folder: 'scenarios' | 'overlays'): BundledFile[] {
  const directory = join(process.cwd(), 'public', folder);
  return readdirSync(directory)
    .filter((name) => name.endsWith('.json'))
    .sort()
    .map((name) => ({ id: basename(name, '.json'), text: readFileSync(join(directory, name), 'utf8') }));
}

export function bundledScenarios(): BundledScenario[] {
  return filesIn('scenarios').map((file) => ({ ...file, scenario: parse(file.text) }));
}

export function bundledOverlays(): BundledOverlay[] {
  return filesIn('overlays').map((file) => ({ ...file, overlay: parse(file.text) }));
}

/** For a page to offer them, simplest first, without carrying them. */
export function bundledTitles(): Pick<Scenario, 'id' | 'title'>[] {
  return simplestFirst(bundledScenarios()).map(({ id, scenario }) => ({ id, title: scenario.title }));
}
