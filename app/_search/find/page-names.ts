/** Finds the pages that a question names, by title or by a nickname from the glossary. */
import type { Source } from '../corpus/corpus.ts';
import type { Lexicon } from '../language/lexicon.ts';
import { Phrases } from '../language/phrases.ts';
import type { Want } from './question.ts';

export class PageNames {
  private readonly titles = new Phrases<Source>();
  private readonly byMeaning = new Map<string, Source>();

  constructor(sources: readonly Source[], lexicon: Lexicon) {
    for (const source of sources) {
      this.titles.add(lexicon.tellingIn(source.title), source);
      if (source.kind !== 'book') continue;
      for (const { key, start, end } of lexicon.occurrencesIn(source.title)) {
        if (end - start === source.title.length) this.byMeaning.set(key, source);
      }
    }
  }

  /** For each word, the pages of whose name it is a part. */
  namedBy(wants: readonly Want[]): Source[][] {
    const found = this.titles.findIn(wants.map(({ token }) => token));
    return wants.map(({ token, keys }) => [
      ...found.filter(({ tokens }) => tokens.includes(token)).map(({ meaning }) => meaning),
      ...[...keys].flatMap(([key, sureness]) => (sureness > 0.8 && this.byMeaning.get(key)) || []),
    ]);
  }
}
