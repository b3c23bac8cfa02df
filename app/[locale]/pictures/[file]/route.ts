import { notFound } from 'next/navigation';
import { textIn } from '../../../../scenario-schema/format/text.ts';
import { dealtPicture, svgResponse } from '../../../_gallery/pictures.ts';
import type { LocaleProps } from '../../../_i18n/enter-locale.ts';
import { LOCALES } from '../../../_i18n/locales.ts';
import { bundledScenarios } from '../../../_source/bundled.ts';

export const dynamic = 'force-static';

export function generateStaticParams(): { locale: string; file: string }[] {
  return LOCALES.flatMap((locale) => bundledScenarios().map(({ id }) => ({ locale, file: `${id}.svg` })));
}

export async function GET(_: Request, { params }: LocaleProps<{ file: string }>): Promise<Response> {
  const { locale, file } = await params;
  const { scenario } = bundledScenarios().find(({ id }) => `${id}.svg` === file) ?? notFound();
  return svgResponse(dealtPicture(scenario, textIn(scenario.title, locale)));
}
