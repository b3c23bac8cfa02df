import type { Text } from '../../../scenario-schema/format/basics.ts';
import type { Draft } from '../draft.ts';
import { type Glance, glanceAt } from '../glance.ts';

export interface Listed {
  readonly draft: Draft;
  readonly glance: Glance;
  /** What a search looks through. */
  readonly words: string;
}

/** Without case or accents. Hangul falls apart into its letters, so a syllable that is half typed matches too. */
function fold(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

function translationsOf(text: Text = ''): string[] {
  return typeof text === 'string' ? [text] : Object.values(text);
}

/** Reads only the drafts whose text is not that of an earlier listing. */
export function listed(drafts: readonly Draft[], earlier: readonly Listed[] = []): Listed[] {
  const known = new Map(earlier.map((entry) => [entry.draft.id, entry]));
  return drafts.map((draft) => {
    const entry = known.get(draft.id);
    if (entry && entry.draft.text === draft.text) return { ...entry, draft };
    const glance = glanceAt(draft.text);
    const { title, summary, authors = [] } = glance;
    return {
      draft,
      glance,
      words: fold([...translationsOf(title), ...translationsOf(summary), ...authors].join('\n')),
    };
  });
}

/** Those that have every word of the query in a title, a summary or an author's name. */
export function search(entries: readonly Listed[], query: string): Listed[] {
  const wanted = fold(query).split(/\s+/);
  return entries.filter(({ words }) => wanted.every((word) => words.includes(word)));
}
