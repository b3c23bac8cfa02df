/** A scenario's other tables, for readers without JavaScript. */

import { DEFAULT_LOCALE } from '../../../../_i18n/locales.ts';
import { bundledPage } from '../../../../_reference/bundled-pages.ts';
import { slugOf, tableFor, USUAL_CHOICE } from '../../../../_reference/page/table-choice.ts';
import { bundledScenarios } from '../../../../_source/bundled.ts';

export { default, generateMetadata } from '../page.tsx';

export const dynamicParams = false;

export function generateStaticParams(): { id: string; table: string }[] {
  return bundledScenarios().flatMap(({ id }) => {
    const { tables } = bundledPage(id, DEFAULT_LOCALE).page;
    const usual = tableFor(tables, USUAL_CHOICE);
    return tables.filter((table) => table !== usual).map((table) => ({ id, table: slugOf(table) }));
  });
}
