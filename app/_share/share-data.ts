/** What the dialog needs beyond its code. It is a file of its own, so that a page carries no more than the button. */

import { fetchJson } from '../_browser/fetch-file.ts';
import type { Catalog } from '../_i18n/catalogs.ts';
import type { Locale } from '../_i18n/locales.ts';
import { routesFor } from '../_ui/routes.ts';

export const SHARE_NAMESPACES = ['share', 'pioneers', 'print', 'problems', 'reference', 'table', 'drafts'] as const;

export interface ShareData {
  readonly messages: Partial<Catalog>;
  /** The ids of the bundled scenarios, by fingerprint. */
  readonly bundled: Readonly<Record<string, string | undefined>>;
}

export function fetchShareData(locale: Locale): Promise<ShareData> {
  return fetchJson(routesFor(locale).shareData);
}
