/** The engine knows only the standard boxes. The site's rules pages also name those that hold a scenario's own parts. */
import type { Catalogs } from '../../engine/rulebook/voice.ts';
import catalog from '../_editor/boxes/catalog.json';
import en from '../_editor/boxes/messages/en.json';
import es from '../_editor/boxes/messages/es.json';
import ko from '../_editor/boxes/messages/ko.json';
import type { Locale } from '../_i18n/locales.ts';

const TITLES: Record<Locale, Record<string, string>> = { en: en.boxes.names, es: es.boxes.names, ko: ko.boxes.names };

export function withMoreBoxes<T extends Catalogs>(catalogs: T): T {
  return { ...catalogs, moreBoxes: { catalog, titles: TITLES[catalogs.language as Locale] } };
}
