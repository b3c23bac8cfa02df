import type { Page } from 'playwright-core';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import type { Site, VisitOptions } from '../../testing/site.ts';

/** Opens a file as a new draft, as a user would, and then goes to one of the draft's pages. */
export async function openDraftAt(
  site: Site,
  route: 'rules' | 'play' | 'editor',
  file: Scenario | string,
  options?: VisitOptions,
): Promise<Page> {
  const page = await site.open('/en/drafts/', options);
  await page.waitForLoadState('networkidle');
  const buffer = Buffer.from(typeof file === 'string' ? file : JSON.stringify(file));
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'draft.json', mimeType: 'application/json', buffer });
  await page.waitForURL(/\/editor\/\?draft=/);
  if (route !== 'editor') await page.goto(site.url(`/en/${route}/${new URL(page.url()).search}`));
  return page;
}
