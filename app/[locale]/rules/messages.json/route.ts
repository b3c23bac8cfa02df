import { catalogsIn } from '../../../../engine/messages.ts';
import { problemMessagesIn } from '../../../../scenario-schema/problems/translations.ts';
import { enterLocale, type LocaleProps } from '../../../_i18n/enter-locale.ts';
import { LOCALES } from '../../../_i18n/locales.ts';
import type { WriterMessages } from '../../../_reference/writer-messages.ts';

export const dynamic = 'force-static';

export function generateStaticParams(): { locale: string }[] {
  return LOCALES.map((locale) => ({ locale }));
}

export async function GET(_: Request, { params }: LocaleProps): Promise<Response> {
  const locale = await enterLocale(params);
  return Response.json({ ...catalogsIn(locale), problems: problemMessagesIn(locale) } satisfies WriterMessages);
}
