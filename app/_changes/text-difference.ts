import { diffWordsWithSpace, structuredPatch } from 'diff';

/** Past this many changed lines the search takes long, and nobody would read the result. */
const MOST_CHANGED_LINES = 1500;

export type Row =
  | { readonly kind: 'added' | 'removed' | 'same'; readonly line: number; readonly text: string }
  | { readonly kind: 'skipped'; readonly count: number };

/** The changed lines with two more on each side. Undefined when there are too many. */
export function textDifference(before: string, after: string): Row[] | undefined {
  const options = { context: 2, stripTrailingCr: true, maxEditLength: MOST_CHANGED_LINES };
  const patch = structuredPatch('', '', before, after, undefined, undefined, options);
  if (!patch) return undefined;
  const rows: Row[] = [];
  let line = 1;
  for (const hunk of patch.hunks) {
    if (hunk.newStart > line) rows.push({ kind: 'skipped', count: hunk.newStart - line });
    line = hunk.newStart;
    let oldLine = hunk.oldStart;
    for (const signed of hunk.lines) {
      const text = signed.slice(1);
      if (signed[0] === '-') rows.push({ kind: 'removed', line: oldLine++, text });
      else if (signed[0] === '+') rows.push({ kind: 'added', line: line++, text });
      else if (signed[0] === ' ') {
        rows.push({ kind: 'same', line: line++, text });
        oldLine += 1;
      }
    }
  }
  return rows;
}

export interface MarkedWords {
  readonly kind: 'added' | 'removed' | 'same';
  readonly text: string;
}

/** Texts that have little in common are marked whole. */
export function markedWords(before: string, after: string): MarkedWords[] {
  const parts = diffWordsWithSpace(before, after, { maxEditLength: 60 });
  if (!parts) {
    return [
      { kind: 'removed', text: before },
      { kind: 'added', text: after },
    ];
  }
  return parts.map(({ added, removed, value }) => ({
    kind: added ? 'added' : removed ? 'removed' : 'same',
    text: value,
  }));
}
