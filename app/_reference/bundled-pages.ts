/** The rules pages that are written while the site is built. */

import { catalogsIn } from '../../engine/messages.ts';
import { type RulesPage, writeRulesPage, writeStandardPage } from '../../engine/rulebook/page/rules-page.ts';
import { isStandardBook, STANDARD_BOOKS } from '../../engine/rulebook/standard/ids.ts';
import { STANDARD_SCENARIO } from '../../engine/rulebook/standard/scenario.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { fingerprintOf } from '../../scenario-schema/share/fingerprint.ts';
import type { Locale } from '../_i18n/locales.ts';
import { bundledOverlays, bundledScenarios } from '../_source/bundled.ts';
import { LIBRARY, writeLibraryPage } from './library-page.ts';
import { withMoreBoxes } from './more-boxes.ts';
import { deeplyShared, looksOnly } from './page/travel-light.ts';

export interface BundledPage {
  readonly page: RulesPage;
  /** Only what its pictures need. */
  readonly scenario: Scenario;
  /** A book has none. */
  readonly fingerprint?: string;
}

/** The pages that belong to no scenario. */
export const BOOK_IDS: readonly string[] = [...STANDARD_BOOKS, LIBRARY];

export function bundledPageIds(): string[] {
  return [...BOOK_IDS, ...bundledScenarios().map(({ id }) => id)];
}

function write(id: string, locale: Locale): BundledPage {
  const catalogs = withMoreBoxes(catalogsIn(locale));
  if (id === LIBRARY) {
    const overlays = bundledOverlays().map(({ overlay }) => overlay);
    return { page: writeLibraryPage(overlays, catalogs), scenario: looksOnly({ ...STANDARD_SCENARIO, overlays }) };
  }
  const scenarios = bundledScenarios().map((bundled) => bundled.scenario);
  const scenario = scenarios.find((bundled) => bundled.id === id) ?? STANDARD_SCENARIO;
  const page = isStandardBook(id) ? writeStandardPage(id, catalogs, scenarios) : writeRulesPage(scenario, catalogs);
  const fingerprint = isStandardBook(id) ? undefined : fingerprintOf(scenario);
  return { page: deeplyShared(page), scenario: looksOnly(scenario), fingerprint };
}

const written = new Map<string, BundledPage>();

/** Several routes ask for each page, and writing one plays all its examples. */
export function bundledPage(id: string, locale: Locale): BundledPage {
  const key = `${locale}/${id}`;
  const known = written.get(key) ?? write(id, locale);
  if (process.env.NODE_ENV === 'production') written.set(key, known);
  return known;
}
