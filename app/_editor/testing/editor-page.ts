/** The editor as browser tests drive it. */
import { readFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';

export const ISLANDS = readFileSync('public/scenarios/treasure-islands.json', 'utf8');

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const figure = (scope, name) => scope.getByRole('spinbutton', { name, exact: true });
export const place = (page, name) => page.locator(`[data-place="${name}"]`);
export const openTab = (page, name) => page.getByRole('tab', { name, exact: true }).click();
export const saved = (page) => page.getByText('Saved', { exact: true }).waitFor();
export const problems = (page) => page.getByRole('region', { name: 'Problems' });

/** What the list of problems says once it has caught up with the text. */
export async function problemSummary(page) {
  return (await problems(page).and(page.locator('[aria-busy=false]')).getByRole('status').innerText()).trim();
}

export async function pickBrush(page, tool, brush?) {
  await page.getByRole('radiogroup', { name: 'Tool' }).getByRole('radio', { name: tool, exact: true }).check();
  if (brush)
    await page.getByRole('radiogroup', { name: 'Brush' }).getByRole('radio', { name: brush, exact: true }).check();
}

export async function centerOf(page, name) {
  const { x, y, width, height } = await place(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Leaves the mouse button down. */
export async function dragOver(page, from, to) {
  const [start, end] = [await centerOf(page, from), await centerOf(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 4 });
}

export async function downloaded(page, name = 'Download') {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

export const layoutIn = async (page) => parse(await downloaded(page)).layouts[0];

export async function pickFile(page, content, name = 'mine.json') {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open a file').click()]);
  await chooser.setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(content) });
}

export async function openJson(page) {
  await openTab(page, 'JSON');
  await page.locator('.monaco-editor').first().click();
}

/** Monaco draws only the lines in sight, so this searches for the words, as a person would. */
export async function findInJson(page, words) {
  await page.locator('.monaco-editor').first().click();
  await page.keyboard.press('ControlOrMeta+f');
  await page.getByRole('textbox', { name: 'Find', exact: true }).fill(words);
  await page.locator('.view-line', { hasText: words }).first().waitFor();
  await page.keyboard.press('Escape');
}

/** The records in IndexedDB, read without the site's code. */
export function storedDrafts(page) {
  return page.evaluate(
    () =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('hexwright');
        opening.onerror = () => reject(opening.error);
        opening.onsuccess = () => {
          const reading = opening.result.transaction('drafts').objectStore('drafts').getAll();
          reading.onsuccess = () => resolve(reading.result);
          opening.result.close();
        };
      }),
  );
}
