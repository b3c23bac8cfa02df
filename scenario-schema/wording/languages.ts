/** The languages that Hexwright speaks. A scenario's own texts may be in any other. */
export const LANGUAGES = ['en', 'es', 'ko'] as const;
export type Language = (typeof LANGUAGES)[number];

export function findLanguage(code: string): Language | undefined {
  return LANGUAGES.find((language) => language === code);
}
