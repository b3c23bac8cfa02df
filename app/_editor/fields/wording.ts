import type { Text } from '../../../scenario-schema/format/basics.ts';

/** A text by language. A plain string counts as written in the `main` one. */
export function wordingsOf(text: Text | undefined, main: string): Record<string, string> {
  return typeof text === 'string' ? { [main]: text } : { ...text };
}

/** Changes one language. An empty wording is left out, so that its readers get another language and not a blank. */
export function reworded(text: Text | undefined, main: string, language: string, wording: string): Text | undefined {
  if (typeof text !== 'object' && language === main) return wording || undefined;
  const entries = Object.entries({ ...wordingsOf(text, main), [language]: wording }).filter(([, each]) => each);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

type Wordings = Readonly<Record<string, string>>;

/** The languages that read as they did before the `main` one was rewritten. A first wording outdates nothing. */
export function leftBehind(before: Wordings, now: Wordings, main: string): string[] {
  if (!before[main] || before[main] === now[main]) return [];
  return Object.keys(now).filter((language) => now[language] === before[language]);
}

export function languageName(code: string, locale: string): string {
  try {
    return new Intl.DisplayNames(locale, { type: 'language' }).of(code) ?? code;
  } catch {
    // The file format allows codes that Intl refuses.
    return code;
  }
}

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

/** Every language with a two-letter code that the browser can name, by that name. */
export function allLanguages(locale: string): { value: string; label: string }[] {
  const names = new Intl.DisplayNames(locale, { type: 'language', fallback: 'none' });
  return LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
    .filter((code) => Intl.getCanonicalLocales(code)[0] === code)
    .map((value) => ({ value, label: names.of(value) ?? '' }))
    .filter(({ label }) => label)
    .sort((a, b) => a.label.localeCompare(b.label, locale));
}
