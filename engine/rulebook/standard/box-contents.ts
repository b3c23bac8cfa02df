/** What a box holds. */
import { STANDARD_BOXES } from '../../analysis/boxes/box.ts';
import type { Part, PartGroup } from '../../analysis/boxes/parts.ts';
import { type Maybe, paragraph, section } from '../blocks.ts';
import type { BookContext } from '../context.ts';
import type { Block, Cell, Section } from '../document.ts';
import type messages from '../messages/en.json';
import { cellOfPart } from '../part-cell.ts';
import { type Tallies, talliesOf } from '../sections/parts.ts';

const TALLIES: Tallies = {
  'parts.hexes': ['terrain'],
  'parts.numbers': ['number'],
  'parts.harbors': ['harbor'],
  'parts.tokens': ['token'],
  'books.perColor': ['piece', 'knight'],
  'parts.bank': ['good'],
  'parts.deck': ['card'],
  'parts.progress': ['progress'],
};

export function boxContents(
  id: keyof typeof messages.books.boxes,
  book: BookContext,
  ...more: Block[]
): Maybe<Section> {
  const { t, w } = book;
  const { contents = {}, assumed = [] } = STANDARD_BOXES.find((box) => box.id === id) ?? {};
  const partOf = (key: string): Part => {
    const [group, name] = key.split('.');
    return { group: group as PartGroup, id: name, count: contents[key] };
  };
  // The only tokens in these boxes are Catan chits.
  const cellOf = ({ group, id: name }: Part): Cell =>
    group === 'token' || group === 'thing' ? { text: t('books.chits') } : cellOfPart(group, name, w.terms);
  const unsure = w.list(assumed.map((key) => cellOf(partOf(key)).text));
  return section(`box-${id.replace('Large', '-large')}`, t(`books.boxes.${id}.title`), [
    ...talliesOf(TALLIES, Object.keys(contents).map(partOf), book, cellOf),
    paragraph(t(`books.boxes.${id}.also`)),
    assumed.length > 0 && paragraph({ text: t('books.assumed', { parts: unsure }), marks: ['assumed'] }),
    ...more,
  ]);
}
