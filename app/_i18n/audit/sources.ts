/** Everything that has to be translated. Catalogs are found on disk, so that a new one cannot be forgotten. */
import { readdirSync, readFileSync } from 'node:fs';
import { languageReference } from '../../../engine/cli/dev/reference/language-reference.ts';
import { Pen } from '../../../engine/cli/dev/reference/pen.ts';
import { englishVocabulary } from '../../../scenario-schema/language/translations.ts';
import { PROBLEM_MESSAGES } from '../../../scenario-schema/problems/messages.ts';
import type { Catalog } from '../../../scenario-schema/wording/catalog.ts';
import { phrasesOf, sayerOf } from '../../../scenario-schema/wording/phrases.ts';
import type { Syntax } from './compare.ts';

export interface Source {
  /** It holds `messages/LANGUAGE.json`. */
  readonly folder: string;
  readonly syntax: Syntax;
  readonly english: Catalog;
}

const ENGLISH_CATALOG = '/messages/en.json';

function catalogsUnder(root: string, syntax: Syntax): Source[] {
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' }).map(
    (name) => `${root}/${name.replaceAll('\\', '/')}`,
  );
  return files
    .filter((file) => file.endsWith(ENGLISH_CATALOG))
    .sort()
    .map((file) => ({
      folder: file.slice(0, -ENGLISH_CATALOG.length),
      syntax,
      english: JSON.parse(readFileSync(file, 'utf8')),
    }));
}

function phrasesIn(folder: string, phrases: readonly string[]): Source {
  return { folder, syntax: 'phrase', english: Object.fromEntries(phrases.map((phrase) => [phrase, phrase])) };
}

export function sources(): Source[] {
  return [
    ...catalogsUnder('app', 'icu'),
    ...catalogsUnder('engine', 'plain'),
    { folder: 'scenario-schema/problems', syntax: 'plain', english: PROBLEM_MESSAGES },
    phrasesIn('scenario-schema/language', englishVocabulary()),
    phrasesIn(
      'engine/cli/dev/reference',
      phrasesOf((say) => languageReference(new Pen(say, sayerOf({})))),
    ),
  ];
}
