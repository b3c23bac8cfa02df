/** The labels and help of the vocabulary and of the file format, in every language. */
import { SCENARIO_JSON_SCHEMA } from '../format/json-schema.ts';
import type { Language } from '../wording/languages.ts';
import { type Phrases, phrasesOf, reworded, rewordedSchema, splitPhrase } from '../wording/phrases.ts';
import { EFFECTS } from './effects.ts';
import es from './messages/es.json' with { type: 'json' };
import ko from './messages/ko.json' with { type: 'json' };
import { GLOBALS, LIST_METHODS, MEMBERS } from './properties.ts';
import { EVENTS, FORBIDDABLE, QUANTITIES, STEPS } from './triggers.ts';

export function vocabularyIn(language: Language): Phrases {
  return { en: {}, es, ko }[language];
}

/** What each translation must hold. */
export function englishVocabulary(): string[] {
  const words = [EVENTS, FORBIDDABLE, QUANTITIES, STEPS, EFFECTS, GLOBALS, MEMBERS, LIST_METHODS];
  const all = phrasesOf((say) => [reworded(words, ['label', 'help'], say), rewordedSchema(SCENARIO_JSON_SCHEMA, say)]);
  return all.filter((phrase) => !splitPhrase(phrase, (part) => all.includes(part)));
}
