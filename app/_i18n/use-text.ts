import { useLocale } from 'next-intl';
import { useCallback } from 'react';
import type { Text } from '../../scenario-schema/format/basics.ts';
import { textIn } from '../../scenario-schema/format/text.ts';

/** Reads a scenario's own text in the language of the page. */
export function useText(): (text: Text | undefined) => string {
  const locale = useLocale();
  return useCallback((text) => textIn(text, locale), [locale]);
}
