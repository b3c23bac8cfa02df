import { expect, test } from 'vitest';
import { layoutView } from '../picture/layout-view.ts';
import { centerOf, cornersRound, holds } from '../picture/plane.ts';
import { scenarioWith, squareOfHexes } from '../picture/testing/scenarios.ts';
import { boardParts, hexWidthIn, legibleHeightIn } from './board-pages.ts';
import { PAPERS, paperFor, roomOn } from './paper.ts';

const viewOf = (hexes) => layoutView(scenarioWith({ hexes }), 0);

test.each(PAPERS.flatMap((paper) => [16, 25, 50].map((side) => [side, paper])))(
  'each hex of a board %i wide is whole and legible on some page of %s',
  (side, paper) => {
    const view = viewOf(squareOfHexes(side));
    const room = roomOn(paper);
    expect(legibleHeightIn(view, room)).toBeUndefined();
    const parts = boardParts(view, room);
    expect(Math.min(...parts.map((part) => hexWidthIn(part, room)))).toBeGreaterThanOrEqual(12.5);
    const isWhole = (hex) =>
      parts.some((part) => cornersRound(centerOf(hex)).every((point) => holds(part, point, 0.01)));
    expect(Object.keys(view.hexes).filter((hex) => !isWhole(hex))).toEqual([]);
  },
);

test('open water between far islands takes no pages', () => {
  const view = viewOf({ '-100,0': { terrain: 'forest' }, '100,0': { terrain: 'hills' } });
  expect(boardParts(view, roomOn('a4'))).toHaveLength(2);
});

test('the paper follows the country', () => {
  expect(['en-US', 'es-MX', 'es-ES', 'ko', 'en-GB'].map(paperFor)).toEqual(['letter', 'letter', 'a4', 'a4', 'a4']);
});
