import { useTranslations } from 'next-intl';
import { useCallback } from 'react';
import type { Entry } from '../../../scenario-schema/assist/entries.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { isList, itemType } from '../../../scenario-schema/language/types.ts';
import { useTerms } from '../../_i18n/use-terms.ts';
import { useVocabulary } from '../../_i18n/vocabulary.tsx';

export interface EntryWords {
  readonly title: string;
  /** What it gives, where the title does not say so. */
  readonly gives?: string;
  readonly help?: string;
}

/** Words an entry of the language service for people. */
export function useEntryWords(scenario: Scenario | undefined): (entry: Entry) => EntryWords {
  const t = useTranslations('editor.expression');
  const terms = useTerms(scenario);
  const say = useVocabulary();
  return useCallback(
    ({ kind, name, type, word, place }) => {
      const gives = type && t(isList(type) ? 'many' : 'one', { type: itemType(type) });
      if (word) return { title: say(word.label), gives, help: say(word.help) };
      if (place) return { title: terms.label(place), gives };
      if (kind === 'name' && type === 'terrain') return { title: terms.terrain(name), gives };
      if (kind === 'name' && type === 'kind') return { title: terms.token(name), gives };
      if (kind === 'name' && type === 'area') return { title: terms.region(name), gives };
      const help = kind === 'option' || kind === 'arrow' ? t(kind) : undefined;
      return { title: gives ?? (kind === 'keyword' ? t('null') : ''), help };
    },
    [t, terms, say],
  );
}
