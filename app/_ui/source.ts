/** Where a page's scenario comes from, and how an address says so. */

/** A bundled scenario or a draft by its id, or the data of a shared link. */
export type Source = { readonly scenario: string } | { readonly draft: string } | { readonly link: string };

/** A source, as a saved game keeps it. A scenario from a record has none. */
export interface Origin {
  readonly draft?: string;
  readonly scenario?: string;
  readonly link?: string;
}

export function sourceOf({ draft, scenario, link }: Origin): Source | undefined {
  if (draft !== undefined) return { draft };
  if (scenario !== undefined) return { scenario };
  return link === undefined ? undefined : { link };
}

/** An empty part is to be dropped. A link's data stays in the fragment, which no server sees. */
export function sourceQuery({ scenario = '', draft = '', link }: Origin): Record<string, string> {
  return { scenario, draft, source: link === undefined ? '' : 'link' };
}

/** A fragment is `DATA`, `anchor` or `DATA&anchor`. Only a link's data begins with a digit. */
export function splitFragment(hash: string): { readonly link: string; readonly anchor: string } {
  const [, link = '', anchor] = /^#?(?:(\d[^&]*)&?)?(.*)/.exec(hash) as RegExpExecArray;
  return { link, anchor };
}

/** The address, or just a fragment, with that anchor. It keeps a link's data. */
export function atAnchor(address: string, anchor: string): string {
  const [page, hash = ''] = address.split('#');
  const fragment = [splitFragment(hash).link, anchor].filter(Boolean).join('&');
  return fragment ? `${page}#${fragment}` : page;
}

/** The address with more in its query. Empty parts are dropped. */
export function withQuery(address: string, parts: Readonly<Record<string, string>>): string {
  const [page, hash] = address.split('#');
  const [path, search] = page.split('?');
  const query = new URLSearchParams(search);
  for (const [name, value] of Object.entries(parts)) if (value) query.set(name, value);
  return path + (`${query}` && `?${query}`) + (hash === undefined ? '' : `#${hash}`);
}

/** The address of any page that reads its scenario with `useSource`. */
export function withSource(path: string, source: Source): string {
  return withQuery('link' in source ? `${path}#${source.link}` : path, sourceQuery(source));
}
