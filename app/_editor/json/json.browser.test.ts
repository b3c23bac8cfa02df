import { expect, test } from 'vitest';
import { useSite } from '../../testing/site.ts';
import { downloaded, findInJson, ISLANDS, openJson, openTab, problemSummary, saved } from '../testing/editor-page.ts';

const site = useSite();
const COPY = '/en/editor/?copy=treasure-islands';

test('Monaco loads only with its tab, and completes from the schema', async () => {
  const page = await site.open(COPY);
  await problemSummary(page);
  expect(await page.evaluate(() => 'MonacoEnvironment' in self)).toBe(false);
  await openJson(page);
  await findInJson(page, '"license": "MIT",');
  await page.keyboard.press('Delete');
  await page.keyboard.press('Control+Space');
  await page.locator('.suggest-widget').getByText('license').first().waitFor();
});

test('broken JSON leaves the last good board read-only, and survives a reload', async () => {
  const page = await site.open(COPY);
  await openJson(page);
  await findInJson(page, '"format": 1,');
  for (const key of ['ArrowRight', 'Backspace']) await page.keyboard.press(key);
  await openTab(page, 'Board');
  await page.getByText('this is the last good version').waitFor();
  await page.getByText('Line 4: A comma is missing before this.').waitFor();
  await page.getByRole('img', { name: 'The layout' }).waitFor();
  expect(await page.locator('[data-place]').count()).toBe(0);
  await saved(page);
  await page.reload();
  expect(await problemSummary(page)).toBe('1 error');
  expect(await downloaded(page)).toBe(ISLANDS.replace('"format": 1,', '"format": 1'));
});
