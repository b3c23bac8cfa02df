import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Catalog } from '../../scenario-schema/wording/catalog.ts';
import type { Locale } from './locales.ts';

/** The catalog in `folder/messages`, read while the site is built. The English one gives it its type. */
export type CatalogReader = <English extends Catalog>(english: English, folder: string) => English;

export function catalogReader(locale: Locale): CatalogReader {
  return (english, folder) => {
    const file = join(/* turbopackIgnore: true */ process.cwd(), folder, 'messages', `${locale}.json`);
    return locale === 'en' ? english : JSON.parse(readFileSync(file, 'utf8'));
  };
}
