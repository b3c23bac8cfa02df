/** Scenarios to write rule books for, and ways to read the books. */
import { readdirSync } from 'node:fs';
import type { Overlay } from '../../../scenario-schema/format/overlay.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import type { Language } from '../../../scenario-schema/wording/languages.ts';
import { catalogsIn } from '../../messages.ts';
import { figuresOf } from '../../setup/figures.ts';
import { bundled, read } from '../../testing/scenarios.ts';
import type { Block, Passage, Reference, Rulebook, Section } from '../document.ts';
import { writeRulebook } from '../rulebook.ts';
import { writeStandardBook } from '../standard/books.ts';
import type { StandardBookId } from '../standard/ids.ts';
import { STANDARD_SCENARIO } from '../standard/scenario.ts';
import { voiceOf } from '../voice.ts';
import { allSections, passagesIn } from '../walk.ts';
import { type Voice, Wording } from '../wording.ts';

type Setup = Parameters<typeof figuresOf>[1];

const FOLDER = new URL('../../../public/scenarios/', import.meta.url);

export const BUNDLED_IDS = readdirSync(FOLDER).map((name) => name.replace(/\.json$/, ''));

/** A coordinate, an unfilled placeholder, a camelCase id, or a value that was missing. */
export const RAW = /-?\d+,-?\d+|[{}]|\b[a-z]+[A-Z]\w*|\w\/\w|undefined|null|NaN|\[object/;

export { bundled };

/** A bundled scenario without its examples, changed and checked again. */
export function changed(id: string, change: (scenario: Scenario) => unknown): Scenario {
  const scenario = { ...bundled(id), examples: [] };
  change(scenario);
  return read(JSON.stringify(scenario));
}

export function withOverlay(overlay: Omit<Overlay, 'id' | 'title'>, id: string = 'base'): Scenario {
  return changed(id, (scenario) => {
    scenario.overlays = [...(scenario.overlays ?? []), { id: 'house', title: 'House rules', ...overlay }];
  });
}

export function english(scenario: Scenario): Voice {
  return voiceOf(catalogsIn('en'), scenario);
}

export function standardBook(id: StandardBookId, language: Language = 'en', scenarios?: Scenario[]): Rulebook {
  return writeStandardBook(id, voiceOf(catalogsIn(language), STANDARD_SCENARIO), scenarios).editions[0].book;
}

export function wordingOf(scenario: Scenario, setup?: Setup): Wording {
  return new Wording(english(scenario), scenario, figuresOf(scenario, setup));
}

export function bookOf(scenario: Scenario, setup?: Setup, language: Language = 'en'): Rulebook {
  return writeRulebook(figuresOf(scenario, setup), voiceOf(catalogsIn(language), scenario));
}

function passageText({ lead, text, changes = [], marks = [], notes = [] }: Passage): string {
  const links = changes.map(({ label, rules }) => `${label} ${rules.map(({ title }) => title).join(', ')}`);
  return [...marks.map((mark) => `[${mark}]`), lead && `${lead}:`, text, ...links, ...notes.map(passageText)]
    .filter(Boolean)
    .join(' ');
}

function blockLines(block: Block): string[] {
  switch (block.kind) {
    case 'paragraph':
      return [passageText(block)];
    case 'notice':
      return [`${block.title}: ${block.text}`];
    case 'list':
      return block.items.map(passageText);
    case 'table':
      return [block.head.join(' | '), ...block.rows.map((row) => row.map(({ text }) => text).join(' | '))];
    case 'tally':
      return [`${block.title}: ${block.items.map(({ count, text }) => `${count} × ${text}`).join(', ')}`];
    case 'board':
      return [block.label];
    case 'example':
      return [`Example ${block.index}`];
  }
}

export function linesOf(sections: readonly Section[]): string[] {
  return allSections(sections).flatMap(({ title, blocks }) => [title, ...blocks.flatMap(blockLines)]);
}

/** Of the sections and the passages, in reading order. */
export function anchorsOf(book: Rulebook): string[] {
  return allSections(book.sections).flatMap((part) =>
    [part, ...passagesIn(part)].flatMap(({ anchor }) => anchor ?? []),
  );
}

export function linksIn({ sections, target }: Rulebook): Reference[] {
  const passages = [...allSections(sections).flatMap(passagesIn), ...(target ? [target] : [])];
  return passages.flatMap(({ changes = [] }) => changes.flatMap(({ rules }) => rules));
}

export function passageAt(book: Rulebook, anchor: string): Passage | undefined {
  return allSections(book.sections)
    .flatMap(passagesIn)
    .find((passage) => passage.anchor === anchor);
}

/** The lines of a passage, or of one section and of those within it. */
export function linesAt(book: Rulebook, anchor: string): string[] {
  const found = allSections(book.sections).find((section) => section.anchor === anchor);
  if (found) return linesOf([found]);
  const passage = passageAt(book, anchor);
  if (!passage) throw new Error(`The book has no anchor "${anchor}".`);
  return [passageText(passage)];
}

export function textAt(book: Rulebook, anchor: string): string {
  return linesAt(book, anchor).join('\n');
}
