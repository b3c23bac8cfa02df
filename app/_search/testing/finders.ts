/** The bundled search as the site builds it, and how its answers are judged. */
import type { Locale } from '../../_i18n/locales.ts';
import { bundledCorpus } from '../corpus/bundled-corpus.ts';
import { type Corpus, type Source, unpack } from '../corpus/corpus.ts';
import { Finder, type Result } from '../find/finder.ts';

const corpora = new Map<Locale, Corpus>();

export function corpusIn(locale: Locale): Corpus {
  const corpus = corpora.get(locale) ?? JSON.parse(JSON.stringify(bundledCorpus(locale)));
  corpora.set(locale, corpus);
  return corpus;
}

export function finderIn(locale: Locale, drafts: readonly Source[] = []): Finder {
  return new Finder(locale, corpusIn(locale).words, [...unpack(corpusIn(locale)), ...drafts]);
}

/** An answer is an anchor, or `page#anchor` where the page matters. */
export function isAnswered(results: readonly Result[], answers: readonly string[]): boolean {
  return results
    .slice(0, 3)
    .some(({ source, anchor }) => answers.includes(anchor) || answers.includes(`${source.id}#${anchor}`));
}
