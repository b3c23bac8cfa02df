/** Points, awards and the end of the game. */
import { bullets, type Maybe, paragraph, section, table } from '../blocks.ts';
import { referenceTo } from '../changes.ts';
import type { BookContext } from '../context.ts';
import type { Block, Passage, Section } from '../document.ts';
import { SCORES, standardSources } from '../score/lines.ts';
import { topicSection } from '../topics.ts';

export function pointsTable(book: BookContext): Maybe<Block> {
  const rows = standardSources(book).map(({ cell, each }) => [cell, `${each}`]);
  return table([book.t('scoring.source'), book.t('scoring.points')], rows);
}

/** Said again in full, since whoever adds up a score should not have to leave the section. */
function ownScoring(book: BookContext): Maybe<Passage>[] {
  return book.rules.map((own) => {
    if (!('adjust' in own.rule && SCORES.includes(own.rule.adjust))) return false;
    const text = book.w.ruleText(own.key);
    return text !== '' && { lead: referenceTo(own, book).title, text, ...book.foreign(own.rule.text) };
  });
}

export function scoring(book: BookContext): Maybe<Section> {
  const own = bullets(ownScoring(book));
  return section(
    'scoring',
    book.t('scoring.title'),
    [pointsTable(book), own && paragraph(book.t('scoring.more')), own],
    (['winning', 'longest-route', 'largest-army'] as const).map((topic) => topicSection(topic, book)),
  );
}
