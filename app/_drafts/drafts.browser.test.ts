import { expect, test } from 'vitest';
import {
  button,
  downloaded,
  ISLANDS,
  openTab,
  pickFile,
  place,
  saved,
  storedDrafts,
} from '../_editor/testing/editor-page.ts';
import { useSite } from '../testing/site.ts';

const site = useSite();
const COPY = '/en/editor/?copy=treasure-islands';

const heading = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();
const storedTitles = async (page) => (await storedDrafts(page)).map(({ text }) => JSON.parse(text).title.en).sort();

async function retitle(page, title) {
  await openTab(page, 'Rules');
  await page.getByLabel('Title', { exact: true }).fill(title);
}

async function putRecord(page, stored) {
  await page.evaluate(async (record) => {
    const opening = indexedDB.open('hexwright');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const writing = opening.result.transaction('drafts', 'readwrite');
    writing.objectStore('drafts').put(record);
    await new Promise((resolve) => writing.addEventListener('complete', resolve));
  }, stored);
}

test('a file opens as a new draft each time, and downloads as it came', async () => {
  const text = `// Mine, with ñ and 섬\r\n${ISLANDS.replaceAll('\n', '\r\n')}`;
  const page = await site.open('/en/drafts/');
  await pickFile(page, Buffer.from(`\ufeff${text}`, 'utf16le'));
  await heading(page, 'The Treasure Islands');
  await saved(page);
  expect(await downloaded(page)).toBe(text);

  await page.goto(site.url('/en/drafts/'));
  expect(await downloaded(page, 'Download The Treasure Islands')).toBe(text);
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], 'again.json'));
    return transfer;
  }, text);
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await saved(page);
  expect((await storedDrafts(page)).map((draft) => draft.text)).toEqual([text, text]);
});

test('a file that cannot be a draft is refused with the reason', async () => {
  const page = await site.open('/en/drafts/');
  await heading(page, 'No drafts yet');
  for (const [content, reason] of [
    [' '.repeat(2 * 1024 * 1024 + 1), 'at most 2 MB'],
    ['', 'it is empty'],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13]), 'not a text file'],
    [ISLANDS.replace('"format": 1', '"format": 2'), 'a newer version'],
  ]) {
    await pickFile(page, content);
    await page.getByRole('alert').getByText(reason).waitFor();
  }
  expect(await storedDrafts(page)).toEqual([]);
});

test('drafts are duplicated, deleted and brought back', async () => {
  const page = await site.open(COPY);
  await saved(page);
  await page.goto(site.url('/en/drafts/'));
  await button(page, 'Duplicate The Treasure Islands').click();
  await button(page, 'Delete The Treasure Islands').nth(1).waitFor();
  const both = await storedDrafts(page);
  await button(page, 'Delete The Treasure Islands').first().click();
  await button(page, 'Undo').waitFor();
  expect(await storedDrafts(page)).toHaveLength(1);
  await button(page, 'Undo').click();
  await expect.poll(() => storedDrafts(page)).toEqual(both);
});

test('an edit survives a reload, a link and a closed tab, each straight after it', async () => {
  const page = await site.open(COPY);
  await retitle(page, 'Reloaded');
  await page.reload();
  await heading(page, 'Reloaded');
  await retitle(page, 'Linked');
  await page.getByRole('navigation').getByRole('link', { name: 'Drafts' }).click();
  await page.getByRole('link', { name: 'Linked' }).click();
  const next = await page.context().newPage();
  await retitle(page, 'Closed');
  await page.close({ runBeforeUnload: true });
  await next.goto(site.url('/en/drafts/'));
  await heading(next, 'Closed');
  expect(await storedTitles(next)).toEqual(['Closed']);
});

test('the starter becomes a draft with its first change', async () => {
  const page = await site.open('/en/editor/');
  await page.getByText('Edit to start a draft').waitFor();
  await place(page, '0,0').click();
  await page.waitForURL(/draft=/);
  await page.reload();
  await page.getByRole('button', { name: /^B3: Forest/ }).waitFor();
  expect(await storedDrafts(page)).toHaveLength(1);
});

test('two tabs that edit one draft both keep their work', async () => {
  const first = await site.open(COPY);
  await first.waitForURL(/draft=/);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await saved(second);
  await retitle(first, 'First');
  await saved(first);
  await retitle(second, 'Second');
  await second.getByText('You are now editing a copy').waitFor();
  await second.waitForURL((url) => url.href !== first.url());
  await second.reload();
  await heading(second, 'Second');
  expect(await storedTitles(first)).toEqual(['First', 'Second']);
});

test('a full store is announced, the download has the newest edit, and saving resumes', async () => {
  const page = await site.open(COPY);
  await saved(page);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    self.makeRoom = () => Object.assign(IDBObjectStore.prototype, { put }) && undefined;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The quota is used up.', 'QuotaExceededError');
    };
  });
  await retitle(page, 'Unsaved');
  await page.getByRole('alert').getByText('Your changes are not being saved').waitFor();
  expect(JSON.parse(await downloaded(page, 'Download your work')).title.en).toBe('Unsaved');
  expect(await storedTitles(page)).toEqual(['The Treasure Islands']);
  await page.evaluate(() => self.makeRoom());
  await button(page, 'Try again').click();
  await saved(page);
  expect(await storedTitles(page)).toEqual(['Unsaved']);
});

test('with storage blocked, a file still opens, changes and downloads', async () => {
  const page = await site.open('/en/');
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(self, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
  });
  await page.goto(site.url('/en/drafts/'));
  await page.getByText('does not let Hexwright store drafts').waitFor();
  await pickFile(page, ISLANDS);
  await retitle(page, 'In memory');
  await page.getByText('Not saved', { exact: true }).waitFor();
  expect(JSON.parse(await downloaded(page)).title.en).toBe('In memory');
  await page.getByRole('navigation').getByRole('link', { name: 'Drafts' }).click();
  await heading(page, 'Your drafts');
  await page.goBack();
  await heading(page, 'In memory');
});

test('a draft of a newer version is offered for download, and left as it is', async () => {
  const page = await site.open(COPY);
  await page.waitForURL(/draft=/);
  const [draft] = await storedDrafts(page);
  const future = { ...draft, format: 2, text: ISLANDS.replace('"format": 1', '"format": 2') };
  await putRecord(page, future);
  await page.reload();
  await page.getByText('saved by a newer version').waitFor();
  expect(await downloaded(page)).toBe(future.text);
  expect(await storedDrafts(page)).toEqual([future]);
});

test('a damaged record leaves the other drafts usable', async () => {
  const page = await site.open(COPY, { allowErrors: /TypeError/ });
  await saved(page);
  const damaged = { id: 'damaged', text: null, updatedAt: 1 };
  await putRecord(page, damaged);
  await page.goto(site.url('/en/drafts/'));
  await heading(page, 'The Treasure Islands');
  expect(JSON.parse(await downloaded(page, 'Download it as it is'))).toEqual(damaged);
});

test('an address that leads nowhere says so, and stores nothing', async () => {
  const page = await site.open('/en/editor/?draft=gone', { allowErrors: /404/ });
  await page.getByText('This browser has no such draft.').waitFor();
  await page.goto(site.url('/en/editor/?copy=gone'));
  await page.getByText('The gallery has no such scenario to copy.').waitFor();
  expect(await storedDrafts(page)).toEqual([]);
});
