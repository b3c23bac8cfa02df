import type { ChangeCatalogs } from '../../engine/analysis/changes/teller.ts';
import type { Locale } from '../_i18n/locales.ts';
import { assetUrl, routesFor } from '../_ui/routes.ts';

const fetched = new Map<Locale, ChangeCatalogs>();

/** A file of its own, so that no page carries it before it compares. */
export async function fetchChangeCatalogs(locale: Locale): Promise<ChangeCatalogs> {
  const known = fetched.get(locale);
  if (known) return known;
  const response = await fetch(assetUrl(routesFor(locale).changeCatalogs));
  if (!response.ok) throw new Error(`${response.url} answered with status ${response.status}.`);
  const catalogs: ChangeCatalogs = await response.json();
  fetched.set(locale, catalogs);
  return catalogs;
}
