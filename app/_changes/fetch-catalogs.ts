import type { ChangeCatalogs } from '../../engine/analysis/changes/teller.ts';
import { fetchJson } from '../_browser/fetch-file.ts';
import type { Locale } from '../_i18n/locales.ts';
import { routesFor } from '../_ui/routes.ts';

const fetched = new Map<Locale, ChangeCatalogs>();

/** A file of its own, so that no page carries it before it compares. */
export async function fetchChangeCatalogs(locale: Locale): Promise<ChangeCatalogs> {
  const catalogs = fetched.get(locale) ?? (await fetchJson<ChangeCatalogs>(routesFor(locale).changeCatalogs));
  fetched.set(locale, catalogs);
  return catalogs;
}
