/** Tells which language an author's text comes out in. */
import type { Text } from '../../scenario-schema/format/basics.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { textIn } from '../../scenario-schema/format/text.ts';

const SIGNS = { ko: /\p{Script=Hangul}/u, es: /[ñ¿¡]|\b(?:el|los|las|una|del|cada)\s/i };

/** A text that is a bare string names no language, so all of a scenario's are judged together by how they look. */
export function languageOfPlainTexts({ title, summary, overlays = [] }: Scenario): string {
  const rules = overlays.flatMap((overlay) => overlay.rules ?? []);
  const plain = [title, summary, ...rules.map(({ text }) => text)]
    .filter((text) => typeof text === 'string')
    .join('\n');
  return Object.entries(SIGNS).find(([, sign]) => sign.test(plain))?.[0] ?? 'en';
}

/** The language of the version that `textIn` picks. An empty text needs no translation. */
export function languageShown(text: Text | undefined, wanted: string, plain: string): string {
  const shown = textIn(text, wanted);
  if (text === undefined || shown.trim() === '') return wanted;
  if (typeof text === 'string') return plain;
  return [wanted, 'en', ...Object.keys(text)].find((language) => text[language] === shown) ?? wanted;
}
