/** The pages of docs/ that the site shows, read while it is built. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locale } from '../_i18n/locales.ts';

/** In reading order. */
export const GUIDE_PARTS = {
  designing: ['editor', 'details', 'board', 'tables', 'balance', 'problems', 'boxes', 'drafts'],
  rules: ['tutorial', 'rules-tab', 'rule-builder', 'overlays'],
  playing: ['table', 'designer-mode', 'lab'],
  sharing: ['sharing', 'printing', 'events', 'pioneers'],
  reference: ['language', 'format', 'json-tab', 'rules-pages', 'search'],
} as const;
export type GuidePart = keyof typeof GUIDE_PARTS;
export type GuidePageId = (typeof GUIDE_PARTS)[GuidePart][number];

export const GUIDE_PAGES: readonly GuidePageId[] = Object.values(GUIDE_PARTS).flat();

export interface GuideText {
  readonly title: string;
  readonly markdown: string;
  /** English, where the page has no translation. */
  readonly language: Locale;
}

export function findGuidePage(name: string): GuidePageId | undefined {
  return GUIDE_PAGES.find((page) => page === name);
}

export function pathOfPage(page: string, locale: Locale): string {
  return locale === 'en' ? `docs/${page}.md` : `docs/${locale}/${page}.md`;
}

export function guideText(page: GuidePageId, locale: Locale): GuideText {
  const fileIn = (language: Locale): string =>
    join(/* turbopackIgnore: true */ process.cwd(), pathOfPage(page, language));
  const language = existsSync(fileIn(locale)) ? locale : 'en';
  const markdown = readFileSync(fileIn(language), 'utf8');
  return { title: /^# (.+)$/m.exec(markdown)?.[1] ?? page, markdown, language };
}
