/** A report's words where no framework hands over the catalogs: in a terminal, a test or another program. */
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import type { Language } from '../../scenario-schema/wording/languages.ts';
import { catalogsIn } from '../messages.ts';
import { translatorOf, voiceOf } from '../rulebook/voice.ts';
import { Wording } from '../rulebook/wording.ts';
import en from './messages/en.json' with { type: 'json' };
import es from './messages/es.json' with { type: 'json' };
import ko from './messages/ko.json' with { type: 'json' };
import type { Report } from './report-types.ts';
import { PlaytestWords } from './words.ts';

export function playtestWordsIn(language: Language, scenario: Scenario, { table }: Report): PlaytestWords {
  const wording = new Wording(voiceOf(catalogsIn(language), scenario), scenario, table);
  return new PlaytestWords(translatorOf({ en, es, ko }[language], language), wording);
}
