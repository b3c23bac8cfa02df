'use client';
import { createContext, type ReactNode, use, useMemo } from 'react';
import { type Phrases, type Say, sayerOf } from '../../scenario-schema/wording/phrases.ts';

const VocabularyContext = createContext<Phrases>({});

export function VocabularyProvider(props: { readonly value: Phrases; readonly children: ReactNode }): ReactNode {
  return <VocabularyContext {...props} />;
}

/** Puts a label or a help text of the overlay language, or of the file format, in the language of the page. */
export function useVocabulary(): Say {
  const phrases = use(VocabularyContext);
  return useMemo(() => sayerOf(phrases), [phrases]);
}
