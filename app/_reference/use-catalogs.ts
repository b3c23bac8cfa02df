import { useLocale, useMessages } from 'next-intl';
import { useMemo } from 'react';
import type { Catalogs } from '../../engine/rulebook/voice.ts';

/** The messages that rule books and logs are worded from. It needs the `rulebook` namespace. */
export function useCatalogs(): Catalogs {
  const language = useLocale();
  const { terms, rulebook } = useMessages();
  return useMemo(() => ({ language, terms, rulebook }), [language, terms, rulebook]);
}
