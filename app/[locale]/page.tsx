import type { ReactNode } from 'react';
import { Gallery } from '../_gallery/Gallery.tsx';
import { enterLocale, type LocaleProps } from '../_i18n/enter-locale.ts';
import { bundledScenarios } from '../_source/bundled.ts';

export default async function GalleryPage({ params }: LocaleProps): Promise<ReactNode> {
  await enterLocale(params);
  return <Gallery scenarios={bundledScenarios()} />;
}
