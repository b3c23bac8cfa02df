/** The board, and where it comes from. */
import { layoutView } from '../../picture/layout-view.ts';
import { type Maybe, paragraph, section } from '../blocks.ts';
import type { BookContext } from '../context.ts';
import type { Block, Section } from '../document.ts';

function provenance(book: BookContext): Maybe<Block> {
  const { t, w, figures } = book;
  const source = figures.layout.provenance;
  if (!source) return false;
  const note = w.text(source.note);
  const about = { anchor: 'board-source', ...book.foreign(source.note) };
  if (source.kind === 'published') return paragraph({ ...about, lead: t('board.published'), text: note });
  const [name, mark] =
    source.kind === 'own-design' ? (['ownDesign', 'ownBoard'] as const) : (['secondHand', 'unconfirmed'] as const);
  return { kind: 'notice', ...about, title: t(`board.${name}`), text: note || t(`board.${name}Text`), marks: [mark] };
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
