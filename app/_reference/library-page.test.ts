import { expect, test } from 'vitest';
import { catalogsIn } from '../../engine/messages.ts';
import { anchorsIn } from '../../engine/rulebook/page/anchors.ts';
import { allSections, passagesIn } from '../../engine/rulebook/walk.ts';
import { bundledOverlays } from '../_source/bundled.ts';
import { writeLibraryPage } from './library-page.ts';

const library = bundledOverlays().map(({ overlay }) => overlay);
const { sections } = writeLibraryPage(library, catalogsIn('en')).tables[0].book;
const anchors = anchorsIn(sections);

test('every overlay has its section, and no anchor stands twice', () => {
  expect(sections.map(({ anchor }) => anchor).sort()).toEqual(library.map(({ id }) => `overlay.${id}`));
  expect(anchors).toEqual([...new Set(anchors)]);
});

test('a link leads within the page, or to the book of a standard rule', () => {
  const passages = allSections(sections).flatMap(passagesIn);
  const links = passages.flatMap(({ changes = [] }) => changes.flatMap(({ rules }) => rules));
  expect(links).toContainEqual(expect.objectContaining({ anchor: 'card-knight', book: 'base' }));
  expect(links.filter(({ anchor, book }) => !book && !anchors.includes(anchor))).toEqual([]);
});
