/** Cuts a rule book into the pieces that search finds. */
import type { Block, Edition, Passage, Rulebook, Section } from '../../../engine/rulebook/document.ts';
import { type Flag, flagsOf, flagsOfNote, flagsOfSection } from '../../../engine/rulebook/page/flags.ts';
import type { PageWords } from '../../../engine/rulebook/page/words.ts';
import { passagesIn } from '../../../engine/rulebook/walk.ts';
import type { Excerpt, Source } from './corpus.ts';

function labelsOf(flags: readonly Flag[], words: PageWords): string[] | undefined {
  return flags.length > 0 ? [...new Set(flags)].map((flag) => words.flags[flag].label) : undefined;
}

function withLead({ anchor, lead, text }: Passage): string {
  return lead && !anchor ? `${lead}: ${text}` : text;
}

/** With those of its notes that have no link of their own. A note's flags stay with it: they do not hold for the rule. */
function textOf(passage: Passage, words: PageWords): string {
  const notes = (passage.notes ?? []).filter(({ anchor }) => !anchor);
  const remarks = notes.map((note) => {
    const labels = labelsOf(flagsOfNote(note), words);
    return labels ? `[${labels.join(', ')}] ${withLead(note)}` : withLead(note);
  });
  return [withLead(passage), ...remarks].join('\n');
}

function ruleExcerpts(passage: Passage, section: string, words: PageWords): Excerpt[] {
  const { anchor, lead, replaced, changes = [], notes = [], lang } = passage;
  const below = notes.flatMap((note) => ruleExcerpts(note, (anchor && lead) || section, words));
  if (!anchor) return below;
  const links = changes.map(({ label, rules }) => `${label} ${rules.map(({ title }) => title).join(', ')}`);
  const excerpt = { anchor, title: lead ?? section, section: lead ? section : '', text: textOf(passage, words), lang };
  const about = anchor.startsWith('term.') ? changes[0]?.rules[0]?.anchor : undefined;
  return [
    { ...excerpt, about, flags: labelsOf(flagsOf(passage), words), replaced: replaced ? links[0] : undefined },
    ...below,
  ];
}

function rowExcerpts(block: Block, { anchor, title }: Section): Excerpt[] {
  if (block.kind === 'tally') {
    const text = block.items.map(({ count, text: part }) => `${count} × ${part}`).join(', ');
    return [{ anchor, row: 'tally', title: block.title, section: title, text }];
  }
  if (block.kind !== 'table') return [];
  return block.rows.map(([first, ...cells]) => ({
    anchor,
    row: 'table',
    title: first.text,
    section: title,
    text: cells.flatMap(({ text }, column) => (text ? `${block.head[column + 1]}: ${text}` : [])).join(' · '),
    lang: first.lang,
  }));
}

function sectionExcerpts(section: Section, parent: string, words: PageWords): Excerpt[] {
  const { anchor, title, blocks, sections } = section;
  const passages = passagesIn(section);
  const within = [
    ...passages.flatMap((passage) => ruleExcerpts(passage, title, words)),
    ...blocks.flatMap((block) => rowExcerpts(block, section)),
    ...sections.flatMap((child) => sectionExcerpts(child, title, words)),
  ];
  const own = passages.filter((passage) => !passage.anchor && passage.text !== '');
  if (own.length === 0) {
    const first = within.find(({ row }) => !row) ?? within[0];
    return within.map((each) => (each === first && each.section === title ? { ...each, opens: true } : each));
  }
  const text = own.map((passage) => textOf(passage, words)).join('\n');
  const flags = labelsOf([...flagsOfSection(section), ...own.flatMap(flagsOf)], words);
  return [{ anchor, title, section: parent, text, flags, lang: own[0].lang ?? section.lang }, ...within];
}

/** The top of the page comes first, with an empty anchor. */
function excerptsOf({ title, summary, lang, sections }: Rulebook, words: PageWords): Excerpt[] {
  const top: Excerpt = { anchor: '', title, section: title, opens: true, text: summary, lang };
  return [top, ...sections.flatMap((section) => sectionExcerpts(section, '', words))];
}

const USUAL_PLAYERS = 4;

function plainestFirst(a: Edition, b: Edition): number {
  const oddness = ({ players }: Edition): number => Math.abs(players - USUAL_PLAYERS);
  return a.with.length - b.with.length || oddness(a) - oddness(b);
}

export function sourceOf(page: Pick<Source, 'id' | 'kind'>, editions: readonly Edition[], words: PageWords): Source {
  const ordered = editions.toSorted(plainestFirst);
  const shown = new Map<string, [Excerpt, number[]]>();
  ordered.forEach(({ book }, table) => {
    for (const excerpt of excerptsOf(book, words)) {
      const key = JSON.stringify(excerpt);
      const [, tables] = shown.get(key) ?? [excerpt, []];
      shown.set(key, [excerpt, [...tables, table]]);
    }
  });
  return {
    ...page,
    title: ordered[0].book.title,
    tables: ordered.map((edition) => ({ players: edition.players, with: edition.with })),
    excerpts: [...shown.values()],
  };
}
