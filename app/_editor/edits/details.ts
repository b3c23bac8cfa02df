/** What a scenario says about itself: its name, its makers and where its boards come from. */

import type { Text } from '../../../scenario-schema/format/basics.ts';
import { Layout } from '../../../scenario-schema/format/layout.ts';
import type { Expansion } from '../../../scenario-schema/format/names.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { textIn } from '../../../scenario-schema/format/text.ts';
import { idFrom } from '../../../scenario-schema/write/ids.ts';
import { prune, setPart } from './records.ts';
import { setScenarioPart } from './settings.ts';

export function setProvenance(layout: Layout, provenance: Layout['provenance']): void {
  setPart(layout, 'provenance', provenance, Object.keys(Layout.properties));
}

export function scenarioIdFor(title: Text): string {
  return idFrom(textIn(title, 'en'), [], 'scenario');
}

/** An id that was made from the title follows it. One that was set stays. */
export function setTitle(scenario: Scenario, title: Text): void {
  if (scenario.id === scenarioIdFor(scenario.title)) scenario.id = scenarioIdFor(title);
  scenario.title = title;
}

/** The sentences that a copy is given, in the language of whoever makes it. */
export interface CopyWords {
  readonly language: string;
  title(original: string): string;
  credit(original: string, authors: readonly string[]): string;
  board(original: string, note: string): string;
}

/** A board that may be changed cannot go on claiming to be the published one. What was said of it stays, as a quote. */
export function markAsAdapted(layout: Layout, original: Text, words: CopyWords): void {
  const { kind, note } = layout.provenance ?? {};
  if (!kind) return;
  setProvenance(layout, {
    kind: kind === 'published' ? 'second-hand' : kind,
    note: words.board(textIn(original, words.language), textIn(note, words.language)),
  });
}

function withParagraph(text: Text | undefined, paragraph: string): Text {
  const extended = (wording: string | undefined): string => (wording ? `${wording}\n\n${paragraph}` : paragraph);
  if (typeof text !== 'object') return extended(text);
  return Object.fromEntries(Object.entries(text).map(([language, wording]) => [language, extended(wording)]));
}

/** A name of its own, for a copy of one's own work. */
export function retitleAsCopy(scenario: Scenario, words: CopyWords): void {
  scenario.title = words.title(textIn(scenario.title, words.language));
  scenario.id = scenarioIdFor(scenario.title);
}

/** Makes someone else's scenario the start of one's own. Its license stays, and its authors move into a credit. */
export function makeOwnCopy(scenario: Scenario, words: CopyWords): void {
  const { title, authors = [], notes } = scenario;
  setScenarioPart(scenario, 'notes', withParagraph(notes, words.credit(textIn(title, words.language), authors)));
  delete scenario.authors;
  for (const layout of scenario.layouts) markAsAdapted(layout, title, words);
  retitleAsCopy(scenario, words);
}

export function removeExamples(scenario: Scenario, indexes: readonly number[]): void {
  scenario.examples = scenario.examples?.filter((_, index) => !indexes.includes(index));
}

export function setRefusal(scenario: Scenario, expansion: Expansion, reason: Text | undefined): void {
  const refuses = scenario.refuses ?? {};
  setPart(refuses, expansion, reason);
  setScenarioPart(scenario, 'refuses', refuses);
  prune(scenario, 'refuses');
}
