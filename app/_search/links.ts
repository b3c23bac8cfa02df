/** Between addresses and results. */
import type { Locale } from '../_i18n/locales.ts';
import { assetUrl, routesFor } from '../_ui/routes.ts';
import type { Result } from './find/finder.ts';
import type { Here } from './find/here.ts';

/** The rules page at an address, if it is one. */
export function hereAt({ pathname, searchParams }: URL): Here | undefined {
  const page = /\/rules\/(?:([^/]+)\/)?$/.exec(pathname);
  const id = page && (page[1] ?? searchParams.get('draft'));
  if (!id) return undefined;
  const players = Number(searchParams.get('players'));
  return { id, draft: page[1] === undefined, players, with: searchParams.get('with')?.split(',') ?? [] };
}

/** A result on the open page keeps what else the address says, such as the options. */
export function linkTo({ source, anchor, here, table }: Result, locale: Locale, from: URL): string {
  const routes = routesFor(locale);
  const page = source.kind === 'draft' ? routes.draftRules(source.id) : routes.rules(source.id);
  const url = new URL(here ? from : assetUrl(page), from);
  if (table) {
    url.searchParams.set('players', `${table.players}`);
    url.searchParams.delete('with');
    if (table.with.length > 0) url.searchParams.set('with', table.with.join());
  }
  url.hash = anchor;
  return url.pathname + url.search + url.hash;
}
