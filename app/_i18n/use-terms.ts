import { useLocale, useTranslations } from 'next-intl';
import { useMemo } from 'react';
import { type Terms, type Translate, termsOf } from '../../engine/picture/terms.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';

/** The game's words. With a scenario, they include its own terrains, tokens and regions. */
export function useTerms(scenario?: Scenario): Terms {
  const t = useTranslations('terms');
  const locale = useLocale();
  return useMemo(() => termsOf(t as Translate, locale, scenario), [t, locale, scenario]);
}
