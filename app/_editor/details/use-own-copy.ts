import { useLocale, useTranslations } from 'next-intl';
import { useCallback, useMemo } from 'react';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { editJson } from '../document/json-patch.ts';
import { type CopyWords, makeOwnCopy } from '../edits/details.ts';

export function useCopyWords(): CopyWords {
  const t = useTranslations('editor.details.copy');
  const language = useLocale();
  return useMemo(
    () => ({
      language,
      title: (original) => t('title', { original }),
      credit: (original, authors) =>
        authors.length > 0
          ? t('credit', { original, authors: new Intl.ListFormat(language).format(authors) })
          : t('creditUnsigned', { original }),
      board: (original, note) => (note ? t('boardWithNote', { original, note }) : t('board', { original })),
    }),
    [t, language],
  );
}

/** Turns the text of a bundled scenario into that of the user's own version. */
export function useOwnCopy(): (text: string) => string {
  const words = useCopyWords();
  return useCallback((text) => editJson<Scenario>(text, (scenario) => makeOwnCopy(scenario, words)), [words]);
}
