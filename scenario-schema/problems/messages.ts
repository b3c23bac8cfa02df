import { IntlMessageFormat } from 'intl-messageformat';
import { CONVERT_MESSAGES } from './en/convert.ts';
import { FILE_MESSAGES } from './en/file.ts';
import { LANGUAGE_MESSAGES } from './en/language.ts';
import { PLAY_MESSAGES } from './en/play.ts';
import { SETUP_MESSAGES } from './en/setup.ts';
import type { Finding, Wordable } from './finding.ts';

/** ICU messages by problem code. The site hands the same table to its translator. */
export const PROBLEM_MESSAGES = {
  ...FILE_MESSAGES,
  ...LANGUAGE_MESSAGES,
  ...SETUP_MESSAGES,
  ...PLAY_MESSAGES,
  ...CONVERT_MESSAGES,
  didYouMean: 'Did you mean "{suggestion}"?',
} as const;

export type ProblemCode = keyof typeof PROBLEM_MESSAGES;

const formats = new Map<ProblemCode, IntlMessageFormat>();

function format(code: ProblemCode, values: Finding['values']): string {
  const known =
    formats.get(code) ?? new IntlMessageFormat(PROBLEM_MESSAGES[code], 'en', undefined, { ignoreTag: true });
  formats.set(code, known);
  return String(known.format(values));
}

export function wordFinding({ code, values, suggestion }: Wordable): string {
  const sentence = format(code, values);
  return suggestion === undefined ? sentence : `${sentence} ${format('didYouMean', { suggestion })}`;
}
