/** A table's rules by their anchors, for a screen that cites them. */
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { figuresOf, type Setup } from '../setup/figures.ts';
import { BookContext } from './context.ts';
import { writeChapters } from './rulebook.ts';
import { allSections, passagesIn } from './walk.ts';
import type { Voice } from './wording.ts';

export interface IndexedRule {
  readonly anchor: string;
  readonly title: string;
  /** Empty for a section, and for a rule that does not apply as it is written. */
  readonly text: string;
}

export function indexRules(scenario: Scenario, setup: Setup, voice: Voice): Map<string, IndexedRule> {
  const sections = allSections(writeChapters(new BookContext(figuresOf(scenario, setup), voice)));
  const rules = sections.flatMap((section) => [
    { anchor: section.anchor, title: section.title, text: '' },
    ...passagesIn(section).flatMap(({ anchor, lead = section.title, text, replaced }) =>
      anchor ? [{ anchor, title: lead, text: replaced ? '' : text }] : [],
    ),
  ]);
  return new Map(rules.map((rule) => [rule.anchor, rule]));
}
