/** The pages of docs/ that the site shows, read while it is built. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** In reading order. */
export const GUIDE_PAGES = ['tutorial', 'overlays', 'language', 'format'] as const;
export type GuidePageId = (typeof GUIDE_PAGES)[number];

export function findGuidePage(name: string): GuidePageId | undefined {
  return GUIDE_PAGES.find((page) => page === name);
}

export function markdownOf(page: GuidePageId): string {
  return readFileSync(join(process.cwd(), 'docs', `${page}.md`), 'utf8');
}
