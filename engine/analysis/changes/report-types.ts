/** What changed, in sentences. It is plain JSON. */
import type { DealVerdict } from './compare-deals.ts';

export interface ToldChange {
  /** `wording` is all that leaves a game as it was: texts, looks, examples, and hints for bots. */
  readonly affects: 'play' | 'wording';
  readonly sentence: string;
  /** The old and the new text, where a text changed, came or went. */
  readonly before?: string;
  readonly after?: string;
  /** The hexes, corners and edges concerned. */
  readonly places?: readonly string[];
}

export interface ChangeSection {
  readonly title: string;
  readonly changes: readonly ToldChange[];
}

export interface ChangeReport {
  readonly affects: ToldChange['affects'] | 'nothing';
  /** Of two scenarios: what a seed deals. Of two packs: the boards of their tables. */
  readonly boards: DealVerdict;
  /** `affects` and `boards` in sentences. */
  readonly summary: readonly string[];
  readonly sections: readonly ChangeSection[];
}

export function affectsOf(sections: readonly ChangeSection[]): ChangeReport['affects'] {
  const changes = sections.flatMap((section) => section.changes);
  if (changes.length === 0) return 'nothing';
  return changes.some(({ affects }) => affects === 'play') ? 'play' : 'wording';
}
