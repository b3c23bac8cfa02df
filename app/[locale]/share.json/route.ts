import { fingerprintOf } from '../../../scenario-schema/share/fingerprint.ts';
import { CATALOGS } from '../../_i18n/catalogs.ts';
import { enterLocale, type LocaleProps } from '../../_i18n/enter-locale.ts';
import { LOCALES } from '../../_i18n/locales.ts';
import { SHARE_NAMESPACES, type ShareData } from '../../_share/share-data.ts';
import { bundledScenarios } from '../../_source/bundled.ts';

export const dynamic = 'force-static';

export function generateStaticParams(): { locale: string }[] {
  return LOCALES.map((locale) => ({ locale }));
}

export async function GET(_: Request, { params }: LocaleProps): Promise<Response> {
  const catalog = CATALOGS[await enterLocale(params)];
  return Response.json({
    messages: Object.fromEntries(SHARE_NAMESPACES.map((name) => [name, catalog[name]])),
    bundled: Object.fromEntries(bundledScenarios().map(({ id, scenario }) => [fingerprintOf(scenario), id])),
  } satisfies ShareData);
}
