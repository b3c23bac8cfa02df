/** Cuts a rule book into the pieces that search finds. */
import type { Block, Edition, Passage, Rulebook, Section } from '../../../engine/rulebook/document.ts';
import { type Flag, flagsOf, flagsOfNote, flagsOfSection } from '../../../engine/rulebook/page/flags.ts';
import type { PageWords } from '../../../engine/rulebook/page/words.ts';
import { passagesIn } from '../../../engine/rulebook/walk.ts';
import type { Excerpt, Source } from './corpus.ts';

/** A passage and those of its notes that have no link of their own. */
function withRemarks(passage: Passage): Passage[] {
  return [passage, ...(passage.notes ?? []).filter(({ anchor }) => !anchor).flatMap(withRemarks)];
}

function joined(passages: readonly Passage[]): string {
  return passages
    .filter(({ text }) => text !== '')
    .map(({ anchor, lead, text }) => (lead && !anchor ? `${lead}: ${text}` : text))
    .join('\n');
}

/** An excerpt whose flags are not worded yet. */
type Cut = Omit<Excerpt, 'flags'> & { readonly flags?: readonly Flag[] };

/** Whoever quotes a result must see the marks of its remarks too. */
function flagsIn(passages: readonly Passage[]): Flag[] {
  const remarks = passages.flatMap((passage) => withRemarks(passage).slice(1));
  return [...passages.flatMap(flagsOf), ...remarks.flatMap(flagsOfNote)];
}

function ruleExcerpts(passage: Passage, section: string): Cut[] {
  const { anchor, lead, replaced, changes = [], notes = [], lang } = passage;
  const below = notes.flatMap((note) => ruleExcerpts(note, (anchor && lead) || section));
  if (!anchor) return below;
  const links = changes.slice(0, 1).map(({ label, rules }) => `${label} ${rules.map(({ title }) => title).join(', ')}`);
  const excerpt = { anchor, title: lead ?? section, section: lead ? section : '', text: joined(withRemarks(passage)) };
  return [{ ...excerpt, flags: flagsIn([passage]), ...(replaced && { replaced: links.join() }), lang }, ...below];
}

function rowExcerpts(block: Block, { anchor, title }: Section): Cut[] {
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

function sectionExcerpts(section: Section, parent: string): Cut[] {
  const { anchor, title, blocks, sections } = section;
  const passages = passagesIn(section);
  const within = [
    ...passages.flatMap((passage) => ruleExcerpts(passage, title)),
    ...blocks.flatMap((block) => rowExcerpts(block, section)),
    ...sections.flatMap((child) => sectionExcerpts(child, title)),
  ];
  const own = passages.filter((passage) => !passage.anchor);
  const text = joined(own.flatMap(withRemarks));
  const heading = {
    anchor,
    title,
    section: parent,
    text,
    flags: [...flagsOfSection(section), ...flagsIn(own)],
  };
  if (text !== '') return [{ ...heading, lang: own[0].lang ?? section.lang }, ...within];
  const first = Math.max(
    0,
    within.findIndex(({ row }) => !row),
  );
  return within.map((excerpt, at) =>
    at === first && excerpt.section === title ? { ...excerpt, opens: true } : excerpt,
  );
}

/** The top of the page comes first, with an empty anchor. */
function excerptsOf({ title, summary, lang, sections }: Rulebook): Cut[] {
  const top = { anchor: '', title, section: '', text: summary, lang };
  return [top, ...sections.flatMap((section) => sectionExcerpts(section, ''))];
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
    for (const { flags = [], ...cut } of excerptsOf(book)) {
      const labels = [...new Set(flags)].map((flag) => words.flags[flag].label);
      const excerpt = labels.length > 0 ? { ...cut, flags: labels } : cut;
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
