import { withParticles } from '../wording/particles.ts';
import type { Text } from './basics.ts';

/** The text in a language, else in English, else in the first language that it has. */
export function textIn(text: Text | undefined, language: string): string {
  if (text === undefined || typeof text === 'string') return text ?? '';
  return (Object.hasOwn(text, language) ? text[language] : undefined) ?? text.en ?? Object.values(text)[0] ?? '';
}

const PLACEHOLDER = /\{([A-Za-z][A-Za-z0-9]*)\}/g;

/** The names that a text asks for as `{name}`. */
export function placeholdersIn(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER)].map((match) => match[1]);
}

/** Puts live values in place of `{name}`. A name without a value stays as written. */
export function fillText(text: string, valueNamed: (name: string) => string | undefined): string {
  return withParticles(text.replace(PLACEHOLDER, (whole, name: string) => valueNamed(name) ?? whole));
}
