import { NextIntlClientProvider, useLocale } from 'next-intl';
import type { ReactNode } from 'react';
import { CATALOGS, type Namespace } from './catalogs.ts';

const SHARED: readonly Namespace[] = ['ui', 'terms', 'board', 'search'];

interface MessagesProps {
  readonly namespaces?: readonly Namespace[];
  readonly children: ReactNode;
}

/** Hands client components the shared messages and the named ones, and no others. */
export function Messages({ namespaces = [], children }: MessagesProps): ReactNode {
  const catalog = CATALOGS[useLocale()];
  const messages = Object.fromEntries([...SHARED, ...namespaces].map((name) => [name, catalog[name]]));
  return <NextIntlClientProvider messages={messages}>{children}</NextIntlClientProvider>;
}
