/** A rules page as Markdown, in GitHub's dialect. */
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import type { EngineCatalogs } from '../../messages.ts';
import type { Terms, Translate } from '../../picture/terms.ts';
import type { Block, Passage, Reference, Rulebook, Section, WordedExample } from '../document.ts';
import { translatorOf, voiceOf } from '../voice.ts';
import type { PlayerAid } from './aid.ts';
import { anchorsIn } from './anchors.ts';
import { type Flag, flagsOf, flagsOfCells, flagsOfNote, flagsOfSection, flagsUsedIn, KEY_ANCHOR } from './flags.ts';
import { boardTable } from './markdown-board.ts';
import { anchorTag, bold, escaped, joined, listOf, tableOf } from './markdown-text.ts';
import type { TableRules } from './rules-page.ts';
import { type PageWords, pageWords } from './words.ts';

const DEEPEST_HEADING = 6;

function paragraphs(parts: readonly string[]): string {
  return joined(parts, '\n\n');
}

class MarkdownWriter {
  private readonly t: Translate;
  private readonly terms: Terms;
  private readonly words: PageWords;
  private readonly anchors: ReadonlySet<string>;

  constructor(
    private readonly book: Rulebook,
    private readonly examples: readonly WordedExample[],
    scenario: Scenario,
    catalogs: EngineCatalogs,
  ) {
    this.t = translatorOf(catalogs.page, catalogs.language);
    this.terms = voiceOf(catalogs, scenario).terms;
    this.words = pageWords(this.t);
    this.anchors = new Set(anchorsIn(book.sections));
  }

  page(table: string, withContents: boolean): string {
    const { book, words } = this;
    const key = flagsUsedIn(book).map((flag) => `${this.flags([flag])} ${escaped(words.flags[flag].meaning)}`);
    return paragraphs([
      `# ${escaped(book.title)}`,
      joined([escaped(book.summary), this.flags(flagsOf(book))]),
      joined([bold(table), book.target ? this.passage(book.target) : ''], '\\\n'),
      ...(withContents ? [`## ${escaped(words.contents)}`, this.contents(book.sections, 2)] : []),
      ...book.sections.map((section) => this.section(section, 2)),
      ...(key.length > 0 ? [`## ${anchorTag(KEY_ANCHOR)}${escaped(words.key)}`, listOf(key)] : []),
      '---',
      escaped(words.colophon),
    ]);
  }

  private contents(sections: readonly Section[], levels: number): string {
    if (levels === 0) return '';
    return listOf(sections.map((part) => joined([this.link(part), this.contents(part.sections, levels - 1)], '\n')));
  }

  /** What stands in another book, or outside an aid, is only named. */
  private link({ anchor, title, book }: Reference): string {
    return book === undefined && this.anchors.has(anchor) ? `[${escaped(title)}](#${anchor})` : escaped(title);
  }

  private flags(flags: readonly Flag[]): string {
    return joined(flags.map((flag) => `*${escaped(`[${this.words.flags[flag].label}]`)}*`));
  }

  private passage(passage: Passage, flags: readonly Flag[] = flagsOf(passage)): string {
    const { anchor, lead, text, replaced, changes = [], notes = [] } = passage;
    const said = replaced && text.trim() ? `~~${escaped(text)}~~` : escaped(text);
    const links = changes.map(({ label, rules }) =>
      joined([escaped(label), rules.map((rule) => this.link(rule)).join(', ')]),
    );
    const opening = bold(lead?.trim() && (/\p{P}$/u.test(lead.trim()) ? lead : `${lead.trim()}.`));
    const line = anchorTag(anchor) + joined([opening, said, this.flags(flags), ...links]);
    return joined([line, listOf(notes.map((note) => this.passage(note, flagsOfNote(note))))], '\n');
  }

  private example({ title, scenes, table, failure = '' }: WordedExample): string {
    const told = scenes.map(({ note, lines }) =>
      joined([note, ...lines.map(({ text, heading }) => (heading ? `${text}:` : text))].map(escaped)),
    );
    const steps = listOf(
      told.slice(1).filter((step) => step !== ''),
      true,
    );
    const parts = [bold(this.t('example', { title })), escaped(failure), told[0] ?? '', steps, escaped(table)];
    return paragraphs(parts).replace(/^/gm, '> ').replace(/ +$/gm, '');
  }

  private block(block: Block): string {
    switch (block.kind) {
      case 'paragraph':
        return this.passage(block);
      case 'notice':
        return this.passage({ ...block, lead: block.title }).replace(/^/gm, '> ');
      case 'list': {
        const items = block.items.map((item) => this.passage(item));
        return paragraphs([bold(block.folded), listOf(items, block.ordered)]);
      }
      case 'table':
        return tableOf(
          block.head,
          block.rows.map((row) => row.map(({ text }) => text)),
        );
      case 'tally':
        return paragraphs([
          bold(block.title),
          listOf(block.items.map(({ count, text }) => escaped(`${count} × ${text}`))),
        ]);
      case 'board':
        return paragraphs([bold(block.label), boardTable(block.view, this.terms, this.t)]);
      case 'example':
        return this.example(this.examples[block.index]);
    }
  }

  private section(section: Section, level: number): string {
    return paragraphs([
      `${'#'.repeat(Math.min(level, DEEPEST_HEADING))} ${anchorTag(section.anchor)}${escaped(section.title)}`,
      this.flags(flagsOfSection(section)),
      ...section.blocks.flatMap((block) => [this.block(block), this.flags(flagsOfCells(block))]),
      ...section.sections.map((inner) => this.section(inner, level + 1)),
    ]);
  }
}

export function rulesMarkdown(
  { book, aid }: TableRules,
  examples: readonly WordedExample[],
  scenario: Scenario,
  catalogs: EngineCatalogs,
): string {
  return new MarkdownWriter(book, examples, scenario, catalogs).page(aid?.table ?? '', true);
}

export function aidMarkdown(book: Rulebook, aid: PlayerAid, scenario: Scenario, catalogs: EngineCatalogs): string {
  const sheet = { title: book.title, summary: aid.title, tradeRates: book.tradeRates, sections: aid.sections };
  return new MarkdownWriter(sheet, [], scenario, catalogs).page(aid.table, false);
}
