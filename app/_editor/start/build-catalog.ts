/** Runs while the site is built. */

import { createTranslator } from 'next-intl';
import { playerCountsOf, type Scenario } from '../../../scenario-schema/format/scenario.ts';
import { textIn } from '../../../scenario-schema/format/text.ts';
import { fileText } from '../../../scenario-schema/write/json-print.ts';
import { simplestFirst } from '../../_gallery/order.ts';
import { CATALOGS } from '../../_i18n/catalogs.ts';
import type { Locale } from '../../_i18n/locales.ts';
import { bundledOverlays, bundledScenarios } from '../../_source/bundled.ts';
import type { Catalog } from './catalog.tsx';
import { isBlank, TEMPLATE_IDS, type TemplateId, templateOf } from './templates.ts';

export function templatesIn(locale: Locale): { id: TemplateId; scenario: Scenario }[] {
  const t = createTranslator({ locale, messages: CATALOGS[locale], namespace: 'editor.start' });
  const library = bundledOverlays().map(({ overlay }) => overlay);
  return TEMPLATE_IDS.map((id) => ({ id, scenario: templateOf(id, t, library) }));
}

export function catalogIn(locale: Locale): Catalog {
  return {
    templates: templatesIn(locale).map(({ id, scenario }) => ({
      id,
      text: fileText(scenario),
      players: playerCountsOf(scenario),
      hexes: Object.keys(scenario.layouts[0].hexes).length,
      blank: isBlank(scenario),
    })),
    scenarios: simplestFirst(bundledScenarios()).map(({ id, scenario }) => ({
      id,
      title: textIn(scenario.title, locale),
      players: playerCountsOf(scenario),
      hasOverlays: Boolean(scenario.overlays?.length),
    })),
  };
}
