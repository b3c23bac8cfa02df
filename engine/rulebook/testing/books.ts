/** Scenarios to write rule books for, and ways to read the books. */
import { readdirSync, readFileSync } from 'node:fs';
import type { Overlay } from '../../../scenario-schema/format/overlay.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { readScenario } from '../../../scenario-schema/read/read-scenario.ts';
import { catalogsIn } from '../../messages.ts';
import { figuresOf } from '../../setup/figures.ts';
import type { Block, Passage, Rulebook, Section } from '../document.ts';
import { allSections, writeRulebook } from '../rulebook.ts';
import { voiceOf } from '../voice.ts';
import { type Voice, Wording } from '../wording.ts';

type Setup = Parameters<typeof figuresOf>[1];

const FOLDER = new URL('../../../public/scenarios/', import.meta.url);

export const BUNDLED_IDS = readdirSync(FOLDER).map((name) => name.replace(/\.json$/, ''));

/** A coordinate, an unfilled placeholder, a camelCase id, or a value that was missing. */
export const RAW = /-?\d+,-?\d+|[{}]|\b[a-z]+[A-Z]\w*|\w\/\w|undefined|null|NaN|\[object/;

function read(text: string): Scenario {
  const { scenario, problems } = readScenario(text);
  if (!scenario) throw new Error(problems.map(({ path, message }) => `${path}: ${message}`).join('\n'));
  return scenario;
}

export function bundled(id: string): Scenario {
  return read(readFileSync(new URL(`${id}.json`, FOLDER), 'utf8'));
}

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

export function wordingOf(scenario: Scenario, setup?: Setup): Wording {
  return new Wording(english(scenario), scenario, figuresOf(scenario, setup));
}

export function bookOf(scenario: Scenario, setup?: Setup): Rulebook {
  return writeRulebook(figuresOf(scenario, setup), english(scenario));
}

function passageText({ lead, text, changes = [] }: Passage): string {
  const links = changes.map(({ label, rules }) => `${label} ${rules.map(({ title }) => title).join(', ')}`);
  return [lead && `${lead}:`, text, ...links].filter(Boolean).join(' ');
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

export function anchorsOf(book: Rulebook): string[] {
  return allSections(book.sections).map(({ anchor }) => anchor);
}

/** The lines of one section and of those within it. */
export function linesAt(book: Rulebook, anchor: string): string[] {
  const found = allSections(book.sections).find((section) => section.anchor === anchor);
  if (!found) throw new Error(`The book has no section "${anchor}".`);
  return linesOf([found]);
}

export function textAt(book: Rulebook, anchor: string): string {
  return linesAt(book, anchor).join('\n');
}
