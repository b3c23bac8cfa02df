/** The messages that rules are written from. They are a file of their own, fetched only to write rules afresh. */
import type { EngineCatalogs } from '../../engine/messages.ts';
import type { Locale } from '../_i18n/locales.ts';
import { assetUrl, routesFor } from '../_ui/routes.ts';

export interface WriterMessages extends EngineCatalogs {
  readonly problems: Readonly<Record<string, string>>;
}

export async function fetchWriterMessages(locale: Locale): Promise<WriterMessages> {
  const response = await fetch(assetUrl(routesFor(locale).rulesMessages));
  if (!response.ok) throw new Error(`${response.url} answered with status ${response.status}.`);
  return response.json();
}
