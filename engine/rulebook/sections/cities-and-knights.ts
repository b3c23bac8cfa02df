/** The chapters that Cities & Knights adds. */
import { COMMODITIES, TRACKS } from '../../../scenario-schema/format/names.ts';
import { type Maybe, paragraph, section, table } from '../blocks.ts';
import type { BookContext } from '../context.ts';
import type { Section } from '../document.ts';
import { topicLists, topicSection } from '../topics.ts';
import { progressCards } from './cards.ts';

function improvements(book: BookContext): Maybe<Section> {
  const { t, w } = book;
  const [main, fine] = topicLists('improvements', book);
  const tracks = table(
    [t('knightly.track'), t('knightly.paidIn'), t('knightly.levels')],
    TRACKS.map((track, index) => [
      { text: w.terms.track(track), figure: { track } },
      w.terms.resource(COMMODITIES[index]),
      t(`knightly.levelNames.${track}`),
    ]),
  );
  const renamed = paragraph({ text: t('knightly.renamedLevels'), marks: ['editions'] });
  return section(
    'improvements',
    t('topics.improvements'),
    [main, tracks, renamed, fine],
    [topicSection('metropolis', book)],
  );
}

export function citiesAndKnights(book: BookContext): Maybe<Section>[] {
  if (!book.knightly) return [];
  return [
    improvements(book),
    topicSection('knights', book, [], [topicSection('knight-actions', book)]),
    topicSection('barbarians', book),
    progressCards(book),
  ];
}
