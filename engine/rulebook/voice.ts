/** Turns message catalogs into a voice, where no framework does: in a worker, a test or a terminal. */
import { IntlMessageFormat } from 'intl-messageformat';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { withParticles } from '../../scenario-schema/wording/particles.ts';
import { type Translate, termsOf } from '../picture/terms.ts';
import type { Voice } from './wording.ts';

interface Catalog {
  readonly [key: string]: string | Catalog;
}

export interface Catalogs extends Pick<Voice, 'moreBoxes'> {
  readonly language: string;
  readonly terms: Catalog;
  readonly rulebook: Catalog;
  readonly narration: Catalog;
  readonly reasons: Catalog;
}

/** A place begins with its article, which Spanish joins to the word before it: "de {place}" becomes "del camino". */
function withContractions(spanish: string): string {
  return spanish.replace(/(?<!\p{L})([Dd]e|[Aa]) el /gu, '$1l ');
}

export function translatorOf(catalog: Catalog, language: string): Translate {
  const formats = new Map<string, IntlMessageFormat>();
  const formatOf = (key: string): IntlMessageFormat => {
    const message = key.split('.').reduce<unknown>((within, name) => (within as Catalog | undefined)?.[name], catalog);
    if (typeof message !== 'string') throw new RangeError(`There is no message "${key}" in "${language}".`);
    return new IntlMessageFormat(message, language, undefined, { ignoreTag: true });
  };
  return (key, values) => {
    const format = formats.get(key) ?? formatOf(key);
    formats.set(key, format);
    const text = String(format.format(values));
    return language === 'es' ? withContractions(text) : withParticles(text);
  };
}

export function voiceOf(catalogs: Catalogs, scenario: Scenario): Voice {
  const { language, terms, rulebook, narration, reasons, moreBoxes } = catalogs;
  return {
    language,
    moreBoxes,
    terms: termsOf(translatorOf(terms, language), language, scenario),
    translate: translatorOf({ ...rulebook, ...narration, reasons }, language),
  };
}
