import type { Language } from '../wording/languages.ts';
import es from './messages/es.json' with { type: 'json' };
import ko from './messages/ko.json' with { type: 'json' };
import { PROBLEM_MESSAGES, type ProblemCode } from './messages.ts';

/** ICU messages by problem code. Apart from `messages.ts`, so that a checker carries English alone. */
export function problemMessagesIn(language: Language): Record<ProblemCode, string> {
  return { en: PROBLEM_MESSAGES, es, ko }[language];
}
