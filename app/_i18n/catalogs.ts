/** Every message, by language and namespace. For the server alone: `Messages` hands the client its share. */

import changeFaults from '../../engine/designing/messages/en.json';
import { catalogsIn, type EngineCatalogs } from '../../engine/messages.ts';
import playtest from '../../engine/playtest/messages/en.json';
import { problemMessagesIn } from '../../scenario-schema/problems/translations.ts';
import board from '../_board/messages/en.json';
import changes from '../_changes/messages/en.json';
import drafts from '../_drafts/messages/en.json';
import { type EditorCatalog, editorCatalog } from '../_editor/messages/catalog.ts';
import events from '../_events/messages/en.json';
import gallery from '../_gallery/messages/en.json';
import guide from '../_guide/messages/en.json';
import lab from '../_lab/messages/en.json';
import print from '../_print/messages/en.json';
import reference from '../_reference/messages/en.json';
import search from '../_search/messages/en.json';
import share from '../_share/messages/en.json';
import pioneers from '../_share/pioneers/messages/en.json';
import designer from '../_table/designer/messages/en.json';
import table from '../_table/messages/en.json';
import moves from '../_table/moves/messages/en.json';
import ui from '../_ui/messages/en.json';
import type { Locale } from './locales.ts';
import { catalogReader } from './read-catalog.ts';

const FEATURES = {
  board,
  changeFaults,
  changes,
  designer,
  drafts,
  events,
  gallery,
  guide,
  lab,
  moves,
  pioneers,
  playtest,
  print,
  reference,
  search,
  share,
  table,
  ui,
};

/** A catalog is in `app/_NAME/messages`, but for these. */
const FOLDERS: Readonly<Record<string, string>> = {
  changeFaults: 'engine/designing',
  designer: 'app/_table/designer',

  moves: 'app/_table/moves',
  pioneers: 'app/_share/pioneers',
  playtest: 'engine/playtest',
} satisfies Partial<Record<keyof typeof FEATURES, string>>;

export type Catalog = typeof FEATURES &
  Omit<EngineCatalogs, 'language'> & { editor: EditorCatalog; problems: ReturnType<typeof problemMessagesIn> };
export type Namespace = keyof Catalog;

function catalogIn(locale: Locale): Catalog {
  const read = catalogReader(locale);
  const features = Object.entries(FEATURES).map(([name, english]) => [
    name,
    read(english, FOLDERS[name] ?? `app/_${name}`),
  ]);
  const { language, ...engine } = catalogsIn(locale);
  return {
    ...Object.fromEntries(features),
    ...engine,
    editor: editorCatalog(read),
    problems: problemMessagesIn(language),
  };
}

export const CATALOGS: Record<Locale, Catalog> = { en: catalogIn('en'), es: catalogIn('es'), ko: catalogIn('ko') };

declare module 'next-intl' {
  interface AppConfig {
    Locale: Locale;
    Messages: Catalog;
  }
}
