import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { GuidePage } from '../../../_guide/GuidePage.tsx';
import { findGuidePage, GUIDE_PAGES, type GuidePageId, guideText } from '../../../_guide/pages.ts';
import { enterLocale, type LocaleProps } from '../../../_i18n/enter-locale.ts';

type Props = LocaleProps<{ page: string }>;

export const dynamicParams = false;

export function generateStaticParams(): { page: string }[] {
  return GUIDE_PAGES.map((page) => ({ page }));
}

async function pageOf({ params }: Props): Promise<GuidePageId> {
  return findGuidePage((await params).page) ?? notFound();
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const locale = await enterLocale(props.params);
  const t = await getTranslations({ locale, namespace: 'guide.pages' });
  const page = await pageOf(props);
  return { title: guideText(page, locale).title, description: t(`${page}.summary`) };
}

export default async function GuideChapter(props: Props): Promise<ReactNode> {
  await enterLocale(props.params);
  return <GuidePage page={await pageOf(props)} />;
}
