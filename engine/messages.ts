/** The engine's catalogs in every language. They are large: a page hands its worker the one language that it shows. */
import type { Language } from '../scenario-schema/wording/languages.ts';
import reasonsEn from './core/messages/en.json' with { type: 'json' };
import reasonsEs from './core/messages/es.json' with { type: 'json' };
import reasonsKo from './core/messages/ko.json' with { type: 'json' };
import termsEn from './picture/messages/en.json' with { type: 'json' };
import termsEs from './picture/messages/es.json' with { type: 'json' };
import termsKo from './picture/messages/ko.json' with { type: 'json' };
import rulebookEn from './rulebook/messages/en.json' with { type: 'json' };
import rulebookEs from './rulebook/messages/es.json' with { type: 'json' };
import rulebookKo from './rulebook/messages/ko.json' with { type: 'json' };
import narrationEn from './rulebook/narration/messages/en.json' with { type: 'json' };
import narrationEs from './rulebook/narration/messages/es.json' with { type: 'json' };
import narrationKo from './rulebook/narration/messages/ko.json' with { type: 'json' };
import pageEn from './rulebook/page/messages/en.json' with { type: 'json' };
import pageEs from './rulebook/page/messages/es.json' with { type: 'json' };
import pageKo from './rulebook/page/messages/ko.json' with { type: 'json' };

export interface EngineCatalogs {
  readonly language: Language;
  readonly terms: typeof termsEn;
  readonly rulebook: typeof rulebookEn;
  readonly narration: typeof narrationEn;
  readonly page: typeof pageEn;
  readonly reasons: typeof reasonsEn;
}

/** What `voiceOf` takes. */
export function catalogsIn(language: Language): EngineCatalogs {
  return {
    language,
    terms: { en: termsEn, es: termsEs, ko: termsKo }[language],
    rulebook: { en: rulebookEn, es: rulebookEs, ko: rulebookKo }[language],
    narration: { en: narrationEn, es: narrationEs, ko: narrationKo }[language],
    page: { en: pageEn, es: pageEs, ko: pageKo }[language],
    reasons: { en: reasonsEn, es: reasonsEs, ko: reasonsKo }[language],
  };
}
