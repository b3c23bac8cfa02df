/** Ships, gold and hidden hexes, each only where the table has it. */
import { bullets, type Maybe, paragraph, section } from '../blocks.ts';
import type { BookContext } from '../context.ts';
import type { Passage, Section } from '../document.ts';

export function ships(book: BookContext): Maybe<Section> {
  const { t } = book;
  const item = (name: 'build' | 'join' | 'move' | 'open'): Passage => ({
    lead: t(`ships.${name}Lead`),
    text: t(`ships.${name}`),
  });
  return (
    book.ships &&
    section('ships', t('ships.title'), [
      bullets([
        book.standard(item('build'), {
          forbid: ['build'],
          adjust: ['routeConnects'],
          when: ['reached'],
          on: { piece: ['ship'] },
        }),
        item('join'),
        book.standard(item('move'), { forbid: ['moveShip'] }),
        item('open'),
      ]),
    ])
  );
}

export function gold(book: BookContext): Maybe<Section> {
  const { t, terrains } = book;
  const text = book.standard({ text: t('gold.text') }, { adjust: ['production'] });
  return terrains.some(({ id }) => id === 'gold') && section('gold', t('gold.title'), [paragraph(text)]);
}

export function faceDownHexes(book: BookContext): Maybe<Section> {
  const { t, figures } = book;
  const piles = Object.values(figures.layout.regions ?? {}).some((region) => region.numbering === 'pile');
  return (
    book.faceDown &&
    section('face-down', t('faceDown.title'), [
      bullets([
        book.standard({ text: t('faceDown.reveal', { ships: book.ships }) }, { when: ['revealed'] }),
        piles && t('faceDown.number'),
      ]),
    ])
  );
}
