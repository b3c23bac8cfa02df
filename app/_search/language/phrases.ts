/** Finds known phrases among tokens. */
import type { Token } from './reader.ts';

export interface PhraseMatch<Meaning> {
  readonly meaning: Meaning;
  readonly tokens: readonly Token[];
}

export class Phrases<Meaning> {
  private readonly byFirstTerm = new Map<string, { readonly terms: readonly string[]; readonly meaning: Meaning }[]>();

  add(tokens: readonly Token[], meaning: Meaning): void {
    const terms = tokens.map(({ term }) => term);
    const others = this.byFirstTerm.get(terms[0]) ?? [];
    const isNew = !others.some((other) => other.meaning === meaning && other.terms.join() === terms.join());
    if (terms.length > 0 && isNew) this.byFirstTerm.set(terms[0], [...others, { terms, meaning }]);
  }

  /** Matches may overlap. */
  findIn(tokens: readonly Token[]): PhraseMatch<Meaning>[] {
    return tokens.flatMap((first, at) =>
      (this.byFirstTerm.get(first.term) ?? [])
        .filter(({ terms }) => terms.every((term, offset) => tokens[at + offset]?.term === term))
        // A question word is not the word of the rules that has the same stem.
        .filter(({ terms }) => terms.length > 1 || !first.ignored)
        .map(({ terms, meaning }) => ({ meaning, tokens: tokens.slice(at, at + terms.length) })),
    );
  }
}
