/** Gathers the excerpts of all pages into rules, so that what many pages state is one result. */
import type { Excerpt, Source } from '../corpus/corpus.ts';

/** A rule as one page words it at some of its tables. */
export interface Version {
  readonly excerpt: Excerpt;
  readonly source: Source;
  readonly tables: readonly number[];
}

export interface Rule {
  /** The first is the one to show unless there is a reason. */
  readonly versions: readonly Version[];
  /** Whether a standard book states it. */
  readonly standard: boolean;
}

function placeOf({ anchor, row, title }: Excerpt): string {
  return row ? `${anchor} ${title}` : anchor;
}

/**
 * A standard rule is known by its anchor. Authors choose their own anchors, so two scenarios share a rule only if
 * they word it alike. Standard books must come first among the sources.
 */
export function rulesOf(sources: readonly Source[]): Rule[] {
  const rules = new Map<string, { versions: Version[]; standard: boolean }>();
  for (const source of sources) {
    const keys = new Map<string, string>();
    for (const [excerpt, tables] of source.excerpts) {
      const place = placeOf(excerpt);
      const standard = source.kind === 'book' && place !== '';
      const ownKey = place === '' ? `${source.kind}/${source.id}` : `${place}\n${excerpt.text}`;
      const key = standard || rules.has(place) ? place : (keys.get(place) ?? ownKey);
      keys.set(place, key);
      const rule = rules.get(key) ?? { versions: [], standard };
      rule.versions.push({ excerpt, source, tables });
      rules.set(key, rule);
    }
  }
  // A book's page also shows the other books' rules at some tables, but a rule is at home where it needs no choice.
  const isGuest = ({ source, tables }: Version): number => Number(source.kind !== 'book' || !tables.includes(0));
  for (const { versions, standard } of rules.values()) if (standard) versions.sort((a, b) => isGuest(a) - isGuest(b));
  return [...rules.values()];
}

/** Whether a page says something that the standard book does not. */
export function isOwn({ excerpt, source }: Version, { versions, standard }: Rule): boolean {
  const sameInBook = (other: Version): boolean =>
    other.source.kind === 'book' && other.excerpt.text === excerpt.text && !excerpt.replaced;
  return !standard || source.kind === 'book' || !versions.some(sameInBook);
}
