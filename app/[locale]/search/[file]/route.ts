import { catalogsIn } from '../../../../engine/messages.ts';
import { enterLocale, type LocaleProps } from '../../../_i18n/enter-locale.ts';
import { LOCALES } from '../../../_i18n/locales.ts';
import { bundledCorpus } from '../../../_search/corpus/bundled-corpus.ts';

export const dynamic = 'force-static';

/** What search looks in, and the messages from which it writes the rules of drafts. */
const FILES = { 'rules.json': bundledCorpus, 'catalogs.json': catalogsIn };

export function generateStaticParams(): { locale: string; file: string }[] {
  return LOCALES.flatMap((locale) => Object.keys(FILES).map((file) => ({ locale, file })));
}

export async function GET(_: Request, { params }: LocaleProps<{ file: string }>): Promise<Response> {
  const write = FILES[(await params).file as keyof typeof FILES];
  return Response.json(write(await enterLocale(params)));
}
