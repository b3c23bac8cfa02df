import { notFound } from 'next/navigation';
import { boardSvg } from '../../../../../engine/picture/board-svg.ts';
import { layoutView } from '../../../../../engine/picture/layout-view.ts';
import { textIn } from '../../../../../scenario-schema/format/text.ts';
import { templatesIn } from '../../../../_editor/start/build-catalog.ts';
import { isBlank, TEMPLATE_IDS } from '../../../../_editor/start/templates.ts';
import { dealtPicture, svgResponse } from '../../../../_gallery/pictures.ts';
import { enterLocale, type LocaleProps } from '../../../../_i18n/enter-locale.ts';
import { LOCALES } from '../../../../_i18n/locales.ts';

export const dynamic = 'force-static';

export function generateStaticParams(): { locale: string; file: string }[] {
  return LOCALES.flatMap((locale) => TEMPLATE_IDS.map((id) => ({ locale, file: `${id}.svg` })));
}

export async function GET(_: Request, { params }: LocaleProps<{ file: string }>): Promise<Response> {
  const [{ file }, locale] = [await params, await enterLocale(params)];
  const { scenario } = templatesIn(locale).find(({ id }) => `${id}.svg` === file) ?? notFound();
  const title = textIn(scenario.title, locale);
  return svgResponse(
    isBlank(scenario) ? boardSvg(layoutView(scenario, 0), scenario, { title }) : dealtPicture(scenario, title),
  );
}
