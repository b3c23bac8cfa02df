/** What browser tests do to drafts, and to the browser's storage behind the site's back. */
import { readFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';
import { expect } from 'vitest';
import { button, pickBrush, place, saved, storedDrafts } from '../../_editor/testing/editor-page.ts';

export const TEXT = `// Mine, with ñ and 섬\r
{\r
  "format": 1, "id": "isle", "title": "Isle",\r
  "layouts": [{ "players": [2], "hexes": {\r
${[0, 1, 2, 3].map((q) => `    "${q},0": { "terrain": "forest", "number": ${[3, 4, 5, 9][q]} },\r\n`).join('')}  } }]\r
}\r
`;

export const record = (more = {}) => ({
  id: 'isle',
  text: TEXT,
  format: 1,
  revision: 1,
  writer: '',
  createdAt: 1,
  updatedAt: 2,
  ...more,
});
export const heading = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();
export const goToDrafts = (page) => page.getByRole('navigation').getByRole('link', { name: 'Drafts' }).click();

/** The one edit that these tests make: it turns a hex of the row into fields. */
export async function edit(page, q) {
  await pickBrush(page, 'Terrain', 'Fields');
  await place(page, `${q},0`).click();
}

/** Which edits a text has. */
export const editsIn = (text) =>
  [0, 1, 2, 3].filter((q) => parse(text).layouts[0].hexes[`${q},0`].terrain === 'fields');
export const storedEdits = async (page) => (await storedDrafts(page)).map(({ text }) => editsIn(text)).sort();

export const expectStoredEdits = (page) => expect.poll(() => storedEdits(page), { timeout: 30_000 });

/** Goes to a page of the site's origin that runs none of its code. */
async function goBlank(site, page) {
  const url = site.url('/blank');
  await page.route(url, (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto(url);
  await page.unroute(url);
  return page;
}

export const blankTab = async (site, page) => goBlank(site, await page.context().newPage());

/** A blank page, in a browser that holds what the first release stored. */
export async function browserHolding(site, records, options?) {
  const page = await goBlank(site, await site.blank(options));
  await page.evaluate(async (drafts) => {
    // Dexie multiplies its version by ten.
    const opening = indexedDB.open('hexwright', 10);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore('drafts', { keyPath: 'id' });
      store.createIndex('updatedAt', 'updatedAt');
      for (const draft of drafts) store.add(draft);
    };
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    opening.result.close();
  }, records);
  return page;
}

export async function newTab(page, url) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

export const EDITOR = '/en/editor/?draft=isle';

export async function openEditor(site, options?) {
  const page = await browserHolding(site, [record()], options);
  await page.goto(site.url(EDITOR));
  await saved(page);
  return page;
}

/** Keeps every read and write of the drafts waiting, until the function that it gives is called. */
export async function holdStore(page) {
  await page.evaluate(async () => {
    const opening = indexedDB.open('hexwright');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const store = opening.result.transaction('drafts', 'readwrite').objectStore('drafts');
    self.holding = true;
    await new Promise((resolve) => {
      const spin = () => {
        store.count().onsuccess = () => {
          resolve();
          if (self.holding) spin();
        };
      };
      spin();
    });
    opening.result.close();
  });
  return () => page.evaluate(() => Object.assign(self, { holding: false }) && undefined);
}

export async function backUp(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Back up everything').click()]);
  return readFileSync(await download.path());
}

export async function restoreBackup(page, content) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Restore a backup').click()]);
  await chooser.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(content) });
}
