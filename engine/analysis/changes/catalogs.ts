/** Every language at once, for a terminal, a test or the building of the site. */
import { vocabularyIn } from '../../../scenario-schema/language/translations.ts';
import type { Language } from '../../../scenario-schema/wording/languages.ts';
import { catalogsIn } from '../../messages.ts';
import en from './messages/en.json' with { type: 'json' };
import es from './messages/es.json' with { type: 'json' };
import ko from './messages/ko.json' with { type: 'json' };
import type { ChangeCatalogs } from './teller.ts';

export function changeCatalogsIn(language: Language): ChangeCatalogs {
  const { page, ...catalogs } = catalogsIn(language);
  return { ...catalogs, changes: { en, es, ko }[language], vocabulary: vocabularyIn(language) };
}
