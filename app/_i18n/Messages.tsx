import { NextIntlClientProvider, useLocale } from 'next-intl';
import type { ReactNode } from 'react';
import { CATALOGS, type Catalog, type Namespace } from './catalogs.ts';

const SHARED: readonly Namespace[] = ['ui', 'terms', 'board', 'search'];

interface MessagesProps {
  readonly namespaces?: readonly Namespace[];
  /** What a page needs of a namespace that is too large to hand over whole. */
  readonly parts?: { readonly [Name in Namespace]?: Partial<Catalog[Name]> };
  readonly children: ReactNode;
}

/** Hands client components the shared messages and the named ones, and no others. */
export function Messages({ namespaces = [], parts, children }: MessagesProps): ReactNode {
  const catalog = CATALOGS[useLocale()];
  const messages = Object.fromEntries([...SHARED, ...namespaces].map((name) => [name, catalog[name]]));
  return <NextIntlClientProvider messages={{ ...messages, ...parts }}>{children}</NextIntlClientProvider>;
}
