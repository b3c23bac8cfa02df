import { expose } from 'comlink';
import type { Locale } from '../_i18n/locales.ts';
import { type Corpus, type Source, unpack } from './corpus/corpus.ts';
import { Finder, type Result } from './find/finder.ts';
import type { Here } from './find/here.ts';

let finder: Finder;
let finderWith: (drafts: readonly Source[]) => Finder;

const api = {
  open(locale: Locale, corpus: Corpus): void {
    finderWith = (drafts) => new Finder(locale, corpus.words, [...unpack(corpus), ...drafts]);
    finder = finderWith([]);
  },
  setDrafts(drafts: readonly Source[]): void {
    finder = finderWith(drafts);
  },
  find: (question: string, here?: Here): Result[] => finder.find(question, here),
};

export type SearchApi = typeof api;

expose(api);
