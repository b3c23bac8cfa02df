import { existsSync, readFileSync } from 'node:fs';
import type { Catalog } from '../../../scenario-schema/wording/catalog.ts';
import { GUIDE_PAGES, pathOfPage } from '../../_guide/pages.ts';
import type { Locale } from '../locales.ts';
import { messageFaults } from './compare.ts';
import { pageFaults } from './compare-pages.ts';
import { type Source, sources } from './sources.ts';

export interface FileReport {
  readonly file: string;
  /** The English of each message that the file lacks, by key. */
  readonly missing: Readonly<Record<string, string>>;
  readonly faults: readonly string[];
}

/** Messages that are given more values than English uses, as `folder key`, or the start of that. */
const OWN_VALUES = ['engine/rulebook/narration log.token'];

const textOf = (file: string): string | undefined => (existsSync(file) ? readFileSync(file, 'utf8') : undefined);

function entriesOf(catalog: Catalog, prefix = ''): [string, string][] {
  return Object.entries(catalog).flatMap(([key, value]): [string, string][] =>
    typeof value === 'string' ? [[prefix + key, value]] : entriesOf(value, `${prefix}${key}.`),
  );
}

export function compareCatalog(
  { folder, syntax, english }: Source,
  translated: Catalog,
  sameWords: ReadonlySet<string>,
): Omit<FileReport, 'file'> {
  const wanted = new Map(entriesOf(english));
  const found = new Map(entriesOf(translated));
  const faults = [...found].flatMap(([key, message]) => {
    const original = wanted.get(key);
    const ownValues = OWN_VALUES.some((start) => `${folder} ${key}`.startsWith(start));
    const all =
      original === undefined
        ? ['is not in English']
        : messageFaults(original, message, syntax, { sameWords, ownValues });
    return all.map((fault) => `"${key}" ${fault}`);
  });
  return { missing: Object.fromEntries([...wanted].filter(([key]) => !found.has(key))), faults };
}

/** One report for each file that the language needs, sound or not. */
export function audit(locale: Locale): FileReport[] {
  const sameWords = new Set(textOf(`app/_i18n/audit/same-words/${locale}.txt`)?.split(/\s+/));
  const catalogs = sources().map((source) => {
    const file = `${source.folder}/messages/${locale}.json`;
    return { file, ...compareCatalog(source, JSON.parse(textOf(file) ?? '{}'), sameWords) };
  });
  // The language reference is generated from catalogs that are checked above.
  const pages = GUIDE_PAGES.filter((page) => page !== 'language').map((page) => {
    const file = pathOfPage(page, locale);
    const text = textOf(file);
    const english = readFileSync(pathOfPage(page, 'en'), 'utf8');
    return { file, missing: {}, faults: text === undefined ? ['is missing'] : pageFaults(english, text) };
  });
  return [...catalogs, ...pages];
}
