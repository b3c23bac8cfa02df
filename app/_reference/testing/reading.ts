import type { Page } from 'playwright-core';
import type { Site, VisitOptions } from '../../testing/site.ts';

/** Opens a prerendered rules page, and waits until its script runs. */
export async function openRules(site: Site, path: string, options?: VisitOptions): Promise<Page> {
  const page = await site.open(path, options);
  await page.locator('[data-view]').waitFor();
  return page;
}

/** The rule is highlighted, and starts in the upper half of the screen. */
export function inSight(page: Page, anchor: string): Promise<boolean> {
  return page.evaluate((id) => {
    const rule = document.getElementById(id);
    if (!rule?.checkVisibility() || !rule.hasAttribute('data-visited')) return false;
    const { top } = rule.getBoundingClientRect();
    return top >= 0 && top < window.innerHeight / 2;
  }, anchor);
}
