import { useLocale, useMessages } from 'next-intl';
import { useMemo } from 'react';
import type { Catalogs } from '../../engine/rulebook/voice.ts';

/** The messages that rule books and logs are worded from. It needs the namespaces `rulebook`, `narration` and `reasons`. */
export function useCatalogs(): Catalogs {
  const language = useLocale();
  const { terms, rulebook, narration, reasons } = useMessages();
  return useMemo(
    () => ({ language, terms, rulebook, narration, reasons }),
    [language, terms, rulebook, narration, reasons],
  );
}
