/** The words that flag a rule, and the key that explains those which a book uses. */
import { type Block, MARKS, type Passage, type Rulebook, type Section } from '../document.ts';
import { allSections, passagesIn } from '../walk.ts';

export const FLAGS = [...MARKS, 'replaced', 'untranslated'] as const;
export type Flag = (typeof FLAGS)[number];

export const KEY_ANCHOR = 'key-to-marks';

type Flagged = Pick<Passage, 'marks' | 'replaced' | 'lang' | 'leadLang'>;

export function flagsOf({ marks = [], replaced, lang, leadLang = lang }: Flagged): Flag[] {
  return [...marks, ...(replaced ? (['replaced'] as const) : []), ...(leadLang ? (['untranslated'] as const) : [])];
}

/** An unmarked note with a lead gives a word in another language on purpose. */
export function flagsOfNote(note: Passage): Flag[] {
  return flagsOf(note.lead && !note.marks ? { ...note, lang: undefined } : note);
}

/** A table is flagged once, for all its cells. */
export function flagsOfCells(block: Block): Flag[] {
  const cells = block.kind === 'table' ? block.rows.flat() : block.kind === 'tally' ? block.items : [];
  return flagsOf({ lang: cells.find(({ lang }) => lang)?.lang });
}

/** A title that fell back is not flagged when the text under it already is. */
export function flagsOfSection(section: Section): Flag[] {
  return flagsOf({ marks: section.marks, lang: passagesIn(section)[0]?.lang ? undefined : section.lang });
}

function flagsWithin(section: Section): Flag[] {
  return [
    ...flagsOfSection(section),
    ...section.blocks.flatMap(flagsOfCells),
    ...passagesIn(section).flatMap((passage) => [...flagsOf(passage), ...(passage.notes ?? []).flatMap(flagsOfNote)]),
  ];
}

export function flagsUsedIn(book: Rulebook): Flag[] {
  const used = new Set([...flagsOf(book), ...allSections(book.sections).flatMap(flagsWithin)]);
  return FLAGS.filter((flag) => used.has(flag));
}
