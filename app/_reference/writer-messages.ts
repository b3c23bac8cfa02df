/** The messages that rules are written from. They are a file of their own, fetched only to write rules afresh. */

import type { EngineCatalogs } from '../../engine/messages.ts';
import { fetchJson } from '../_browser/fetch-file.ts';
import type { Locale } from '../_i18n/locales.ts';
import { routesFor } from '../_ui/routes.ts';

export interface WriterMessages extends EngineCatalogs {
  readonly problems: Readonly<Record<string, string>>;
}

export function fetchWriterMessages(locale: Locale): Promise<WriterMessages> {
  return fetchJson(routesFor(locale).rulesMessages);
}
