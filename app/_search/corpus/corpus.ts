/** What search knows of the rules pages, as plain data. */
import type { Expansion } from '../../../scenario-schema/format/names.ts';
import type { Words } from '../language/words.ts';

/** A piece of a page that can be a result: a rule, a row of a table, or a heading with its own words. */
export interface Excerpt {
  readonly anchor: string;
  /** Set on a row of a table or a list of parts, which has only its section's anchor. */
  readonly row?: 'table' | 'tally';
  readonly title: string;
  /** The heading that it stands under. */
  readonly section: string;
  readonly text: string;
  /** Set on the first below a heading that has no words of its own. It stands for that heading too. */
  readonly opens?: true;
  /** The labels of its flags, such as "Our ruling". */
  readonly flags?: readonly string[];
  /** Set on a standard rule that does not apply. Says what does. */
  readonly replaced?: string;
  /** Set on a term of the glossary: the anchor of its rule, which its words help to find. */
  readonly about?: string;
  readonly lang?: string;
}

export interface Table {
  readonly players: number;
  readonly with: readonly Expansion[];
}

export type SourceKind = 'book' | 'glossary' | 'scenario' | 'library' | 'draft';

/** One rules page. */
export interface Source<Shown = Excerpt> {
  readonly id: string;
  readonly kind: SourceKind;
  readonly title: string;
  /** The plainest first. */
  readonly tables: readonly Table[];
  /** Each with the positions in `tables` at which the page shows it. */
  readonly excerpts: readonly (readonly [Shown, readonly number[]])[];
}

/** The file that search fetches. An excerpt that several pages share is sent once. */
export interface Corpus {
  readonly words: Words;
  readonly excerpts: readonly Excerpt[];
  readonly sources: readonly Source<number>[];
}

export function pack(sources: readonly Source[], words: Words): Corpus {
  const positions = new Map<string, number>();
  const excerpts: Excerpt[] = [];
  const positionOf = (excerpt: Excerpt): number => {
    const key = JSON.stringify(excerpt);
    const position = positions.get(key) ?? excerpts.push(excerpt) - 1;
    positions.set(key, position);
    return position;
  };
  const packed = sources.map((source) => ({
    ...source,
    excerpts: source.excerpts.map(([excerpt, tables]) => [positionOf(excerpt), tables] as const),
  }));
  return { words, excerpts, sources: packed };
}

export function unpack({ sources, excerpts }: Corpus): Source[] {
  return sources.map((source) => ({
    ...source,
    excerpts: source.excerpts.map(([position, tables]) => [excerpts[position], tables]),
  }));
}
