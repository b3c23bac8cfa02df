/** The course of a turn, and what a 7 does to it. */
import type { TerrainTraits } from '../../../scenario-schema/format/terrains.ts';
import { type Maybe, section, steps, table } from '../blocks.ts';
import type { BookContext } from '../context.ts';
import type { Cell, Section } from '../document.ts';
import { passageOf, topicLists, topicSection } from '../topics.ts';

function yieldOf({ produces }: TerrainTraits, { t, w }: BookContext): Cell {
  if (produces === 'any' || produces === 'nothing') return { text: t(produces === 'any' ? 'turn.any' : 'nothing') };
  return { text: w.terms.resource(produces), figure: { hand: { [produces]: 1 } } };
}

function production(book: BookContext): Maybe<Section> {
  const { t, w } = book;
  return topicSection('production', book, [
    table(
      [t('turn.terrain'), t('turn.pays')],
      book.terrains.map((terrain) => [
        { text: w.terms.terrain(terrain.id), figure: { terrain: terrain.id } },
        yieldOf(terrain, book),
      ]),
    ),
  ]);
}

export function betweenTurns(book: BookContext, anchor: string = 'between-turns'): Maybe<Section> {
  return section(anchor, book.t(`betweenTurns.${book.betweenTurns}`), topicLists('between-turns', book));
}

export function turn(book: BookContext): Maybe<Section> {
  const order = ['roll', book.knightly && 'event-die', 'collect', 'trade-and-build', 'end-turn'] as const;
  const course = steps(order.map((id) => id && passageOf(id, book)));
  return topicSection('turn', book, [course], [production(book), betweenTurns(book)]);
}

export function seven(book: BookContext): Maybe<Section> {
  const course = steps([passageOf('discard', book), passageOf('rob', book)]);
  return topicSection('seven', book, [course], [topicSection('robber', book), topicSection('pirate', book)]);
}
