/** A board in words, for a page without pictures. */
import { labelHexes } from '../../../scenario-schema/geometry/labels.ts';
import type { HexView } from '../../game/view-types.ts';
import type { ShownBoard } from '../../picture/layout-view.ts';
import type { Terms, Translate } from '../../picture/terms.ts';
import { joined, tableOf } from './markdown-text.ts';

export function boardTable(view: ShownBoard, terms: Terms, t: Translate): string {
  const labels = labelHexes(Object.keys(view.hexes));
  const hexName = ({ terrain, number, region, faceDown }: HexView): string => {
    const dealt = t(faceDown ? 'board.faceDown' : 'board.dealt', {
      region: region === undefined ? '' : terms.region(region),
      named: `${region !== undefined}`,
    });
    return joined([terrain === undefined ? dealt : terms.terrain(terrain), `${number ?? ''}`]);
  };
  const figures = (['robber', 'pirate'] as const).flatMap((figure) => {
    const place = view[figure];
    return place === null ? [] : [[t(`board.${figure}`), place]];
  });
  const things = [
    ...Object.entries(view.hexes).map(([place, hex]) => [hexName(hex), place]),
    ...Object.entries(view.harbors).map(([place, harbor]) => [terms.harbor(harbor), place]),
    ...Object.entries(view.tokens).flatMap(([place, pile]) => pile.map(({ kind }) => [terms.token(kind), place])),
    ...Object.entries(view.pieces).map(([place, { piece, seat }]) => [
      t('board.piece', { piece: terms.piece(piece), seat: terms.seat(seat) }),
      place,
    ]),
    ...figures,
  ];
  const places = new Map<string, string[]>();
  for (const [thing, place] of things) places.set(thing, [...(places.get(thing) ?? []), terms.place(place, labels)]);
  const rows = [...places].map(([thing, where]) => [thing, where.join(', ')]);
  return tableOf([t('board.what'), t('board.where')], rows);
}
