import { execFileSync } from 'node:child_process';
import type { Page } from 'playwright-core';

/** What the browser would print, on the paper that the page asks for. */
export function pdfOf(page: Page): Promise<Buffer> {
  return page.pdf({ preferCSSPageSize: true });
}

/** The text of each page, on one line. It needs Poppler's tools. */
export function textOfPages(pdf: Buffer): string[] {
  const text = execFileSync('pdftotext', ['-raw', '-', '-'], { input: pdf, encoding: 'utf8' });
  return text
    .split('\f')
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, ' ').trim());
}

export async function pdfPages(page: Page): Promise<string[]> {
  return textOfPages(await pdfOf(page));
}
