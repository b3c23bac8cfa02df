/** The bundled rules pages of one language, written while the site is built. */

import { catalogsIn } from '../../../engine/messages.ts';
import { writeHandbook } from '../../../engine/rulebook/handbook.ts';
import { writeStandardBook } from '../../../engine/rulebook/standard/books.ts';
import { STANDARD_BOOKS } from '../../../engine/rulebook/standard/ids.ts';
import { STANDARD_SCENARIO } from '../../../engine/rulebook/standard/scenario.ts';
import { voiceOf } from '../../../engine/rulebook/voice.ts';
import type { Locale } from '../../_i18n/locales.ts';
import { LIBRARY, writeLibraryPage } from '../../_reference/library-page.ts';
import { withMoreBoxes } from '../../_reference/more-boxes.ts';
import { bundledOverlays, bundledScenarios } from '../../_source/bundled.ts';
import { wordsOf } from '../language/word-lists.ts';
import { type Corpus, pack, type Source, type SourceKind } from './corpus.ts';
import { sourceOf } from './excerpts.ts';

const ORDER: readonly SourceKind[] = ['book', 'glossary', 'scenario', 'library'];
const KINDS: Readonly<Record<string, SourceKind>> = { base: 'book', glossary: 'glossary' };

export function bundledCorpus(locale: Locale): Corpus {
  const catalogs = catalogsIn(locale);
  const overlays = bundledOverlays().map(({ overlay }) => overlay);
  const { tables, words } = writeLibraryPage(overlays, catalogs);
  const library = sourceOf({ id: LIBRARY, kind: 'library' }, tables, words);
  const books = STANDARD_BOOKS.map((id) =>
    sourceOf(
      { id, kind: KINDS[id] ?? 'book' },
      writeStandardBook(id, voiceOf(catalogs, STANDARD_SCENARIO)).editions,
      words,
    ),
  );
  const scenarios = bundledScenarios().map(({ id, scenario }) => {
    const { editions } = writeHandbook({ ...scenario, examples: [] }, voiceOf(withMoreBoxes(catalogs), scenario));
    return sourceOf({ id, kind: KINDS[id] ?? 'scenario' }, editions, words);
  });
  const sources: Source[] = [...scenarios, ...books, library].sort(
    (a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind),
  );
  return pack(sources, wordsOf(locale));
}
