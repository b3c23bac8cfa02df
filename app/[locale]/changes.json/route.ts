import { changeCatalogsIn } from '../../../engine/analysis/changes/catalogs.ts';
import { enterLocale, type LocaleProps } from '../../_i18n/enter-locale.ts';
import { LOCALES } from '../../_i18n/locales.ts';

export const dynamic = 'force-static';

export function generateStaticParams(): { locale: string }[] {
  return LOCALES.map((locale) => ({ locale }));
}

export async function GET(_request: Request, { params }: LocaleProps): Promise<Response> {
  return Response.json(changeCatalogsIn(await enterLocale(params)));
}
