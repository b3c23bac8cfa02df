/** The board, and where it comes from. */
import { layoutView } from '../../picture/layout-view.ts';
import { type Maybe, paragraph, section } from '../blocks.ts';
import type { BookContext } from '../context.ts';
import type { Block, Section } from '../document.ts';

function provenance({ t, w, figures }: BookContext): Maybe<Block> {
  const source = figures.layout.provenance;
  if (!source) return false;
  const note = w.text(source.note);
  if (source.kind === 'published') return paragraph(`${t('board.published')} ${note}`.trim());
  const name = source.kind === 'own-design' ? 'ownDesign' : 'secondHand';
  return { kind: 'notice', title: t(`board.${name}`), text: note || t(`board.${name}Text`) };
}

export function board(book: BookContext): Maybe<Section> {
  const { t, w, figures } = book;
  const { scenario, players, layoutIndex } = figures;
  const drawn = layoutView(scenario, layoutIndex, 'public');
  const view = {
    ...drawn,
    pieces: Object.fromEntries(Object.entries(drawn.pieces).filter(([, { seat }]) => seat < players)),
    robber: book.settings.robber ? drawn.robber : null,
    pirate: book.pirate ? drawn.pirate : null,
  };
  const dealt = book.hexes.some((hex) => hex.terrain === undefined);
  return section('board', t('board.title'), [
    { kind: 'board', label: t('board.label', { title: w.text(scenario.title), players }), view },
    provenance(book),
    paragraph(dealt ? `${t('board.labels')} ${t('board.dealt')}` : t('board.labels')),
  ]);
}
