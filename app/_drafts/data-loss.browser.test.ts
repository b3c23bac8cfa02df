/** Each way in which an editor in a browser is known to lose work. */
import { expect, test } from 'vitest';
import {
  button,
  downloaded,
  openJson,
  openTab,
  pickFile,
  saved,
  storedDrafts,
} from '../_editor/testing/editor-page.ts';
import { accessibilityFaults } from '../testing/checks.ts';
import { useSite } from '../testing/site.ts';
import {
  backUp,
  blankTab,
  browserHolding,
  EDITOR,
  edit,
  editsIn,
  expectStoredEdits,
  goToDrafts,
  heading,
  holdStore,
  newTab,
  openEditor,
  record,
  restoreBackup,
  storedEdits,
  TEXT,
} from './testing/storage.ts';

const site = useSite();
const DRAFTS = '/en/drafts/';

/** Whether the page would ask before it is left. */
const asksToStay = (page) => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

test('two tabs that edit one draft in turn both keep their work', async () => {
  const first = await openEditor(site);
  const second = await newTab(first, first.url());
  await saved(second);
  await edit(first, 0);
  await expectStoredEdits(first).toEqual([[0]]);
  await edit(second, 1);
  await second.getByText('You are now editing a copy').waitFor();
  await second.waitForURL((url) => url.href !== first.url());
  await edit(first, 2);
  await edit(second, 3);
  await expectStoredEdits(first).toEqual([
    [0, 2],
    [1, 3],
  ]);
});

test('a full store is announced, the downloads have the newest edit, and saving resumes', async () => {
  const page = await openEditor(site);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    self.makeRoom = () => Object.assign(IDBObjectStore.prototype, { put }) && undefined;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The quota is used up.', 'QuotaExceededError');
    };
  });
  await edit(page, 0);
  await page.getByRole('alert').getByText('Your changes are not being saved').waitFor();
  expect(editsIn(await downloaded(page, 'Download your work'))).toEqual([0]);
  expect(await storedDrafts(page)).toEqual([record()]);
  expect(await asksToStay(page)).toBe(true);

  await goToDrafts(page);
  await page.getByText('Some work is not saved').waitFor();
  expect(JSON.parse(await backUp(page)).drafts.map(({ text }) => editsIn(text))).toEqual([[], [0]]);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole('link', { name: 'Open Isle' }).click();
  await page.getByText('Not saved', { exact: true }).waitFor();
  // Not before the click, or the editor's own first try could get there ahead of it.
  await page.evaluate(() => addEventListener('click', self.makeRoom, true));
  await button(page, 'Try again').click();
  await saved(page);
  expect(await storedEdits(page)).toEqual([[0]]);
  expect(await asksToStay(page)).toBe(false);
});

test('a connection that dies under the editor is opened again', async () => {
  const page = await browserHolding(site, [record()]);
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...rest) {
      self.connection = this;
      return transaction.apply(this, rest);
    };
  });
  await page.goto(site.url(EDITOR));
  await saved(page);
  await page.evaluate(() => self.connection.close());
  await edit(page, 0);
  await expectStoredEdits(page).toEqual([[0]]);
  await page.reload();
  expect(editsIn(await downloaded(page))).toEqual([0]);
});

test('a backup brings back all that clearing the site erased, in a browser that refuses to keep it', async () => {
  const page = await browserHolding(site, [record(), record({ id: 'broken', text: '{ "title": "Half', trashedAt: 3 })]);
  await page.addInitScript(() => {
    navigator.storage.persist = async () => !Object.assign(self, { asked: true });
  });
  await page.goto(site.url(EDITOR));
  await edit(page, 0);
  await saved(page);
  expect(await page.evaluate(() => self.asked)).toBe(true);
  await goToDrafts(page);
  await page.getByText(/live only in this browser.*has not promised to keep them/).waitFor();
  const [drafts, backup] = [await storedDrafts(page), await backUp(page)];
  expect(JSON.parse(backup).versions.map(({ text }) => text)).toEqual([TEXT]);

  const tools = await page.context().newCDPSession(page);
  await tools.send('Storage.clearDataForOrigin', { origin: new URL(page.url()).origin, storageTypes: 'all' });
  await page.reload();
  await heading(page, 'No drafts yet');
  await restoreBackup(page, backup);
  await heading(page, 'Isle');
  await page.getByText('2 drafts were added.').waitFor();
  expect(await storedDrafts(page)).toEqual(drafts);
  expect(String(await backUp(page))).toBe(String(backup));
});

test('with storage blocked, a file still opens, changes and downloads', async () => {
  const page = await site.blank();
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(self, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
  });
  await page.goto(site.url(DRAFTS));
  await page.getByText('does not let Hexwright store drafts').waitFor();
  await pickFile(page, TEXT);
  await edit(page, 0);
  await page.getByRole('alert').getByText('Your changes are not being saved').waitFor();
  await goToDrafts(page);
  await page.getByRole('link', { name: 'Open Isle' }).click();
  expect(editsIn(await downloaded(page))).toEqual([0]);
});

test('an upgrade waits for a tab that will not let go, and later gives way with its last edit stored', async () => {
  const other = await browserHolding(site, [record()]);
  await other.evaluate(async () => {
    self.opening = indexedDB.open('hexwright');
    await new Promise((resolve) => self.opening.addEventListener('success', resolve));
  });
  const page = await newTab(other, site.url(EDITOR));
  await page.getByText('Close your other Hexwright tabs').waitFor();
  await other.evaluate(() => self.opening.result.close());
  await saved(page);
  expect(await storedDrafts(page)).toEqual([record()]);

  // The first write is kept waiting, so the second edit is in no transaction when the upgrade is asked for.
  const release = await holdStore(other);
  await edit(page, 0);
  await edit(page, 1);
  await other.evaluate(() => {
    const opening = indexedDB.open('hexwright', 1000);
    opening.onsuccess = () => opening.result.close();
    return new Promise((resolve) => opening.addEventListener('blocked', () => resolve()));
  });
  await release();
  await page.getByText('Hexwright was updated in another tab').waitFor();
  expect(await storedEdits(other)).toEqual([[0, 1]]);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('an upgrade that fails changes nothing and can be tried again, and a damaged record harms no other', async () => {
  const damaged = { id: 'damaged', text: null };
  const page = await browserHolding(site, [damaged, record()]);
  await page.addInitScript(() => {
    const { createObjectStore } = IDBDatabase.prototype;
    IDBDatabase.prototype.createObjectStore = function (name, options) {
      if (name === 'shelf' && !self.mended) throw new DOMException('The quota is used up.', 'QuotaExceededError');
      return createObjectStore.call(this, name, options);
    };
  });
  await page.goto(site.url(DRAFTS));
  await button(page, 'Try again').waitFor();
  expect(JSON.parse(await backUp(page)).drafts).toEqual([damaged, record()]);
  await page.evaluate(() => Object.assign(self, { mended: true }) && undefined);
  await button(page, 'Try again').click();
  expect(JSON.parse(await downloaded(page, 'Download it as it is'))).toEqual(damaged);
  await page.getByRole('link', { name: 'Isle' }).click();
  expect(await downloaded(page)).toBe(TEXT);
  expect(await storedDrafts(page)).toEqual([damaged, record()]);
});

test('an edit survives a reload, a link and a closed tab straight after it, and a slow load writes nothing', async () => {
  const page = await openEditor(site);
  await edit(page, 0);
  await page.reload();
  await edit(page, 1);
  await goToDrafts(page);
  await page.getByRole('link', { name: 'Isle' }).click();
  await saved(page);

  // No write can end before the tab does.
  const other = await blankTab(site, page);
  let release = await holdStore(other);
  await edit(page, 2);
  await edit(page, 3);
  await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
  await release();
  const next = await newTab(other, site.url(DRAFTS));
  await heading(next, 'Isle');
  expect(await storedEdits(next)).toEqual([[0, 1, 2, 3]]);

  const before = await storedDrafts(next);
  release = await holdStore(other);
  await next.getByRole('link', { name: 'Isle' }).click();
  await next.getByText('Opening…').waitFor();
  await Promise.all([next.waitForEvent('close'), next.close({ runBeforeUnload: true })]);
  await release();
  expect(await storedDrafts(other)).toEqual(before);
  expect(await other.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('rescue')))).toEqual([]);
});

test('every kind of change is stored when made during a save, broken JSON too', async () => {
  const page = await openEditor(site);
  const other = await blankTab(site, page);
  const retitle = async (title) => {
    await openTab(page, 'Details');
    await page.getByRole('textbox', { name: 'Title', exact: true }).first().fill(title);
  };
  const type = async (words) => {
    await openJson(page);
    await page.keyboard.press('ControlOrMeta+End');
    await page.keyboard.insertText(words);
  };
  let text = TEXT;
  for (const [first, during, shows] of [
    [() => edit(page, 0), () => edit(page, 1), /("fields".*){2}/s],
    [() => edit(page, 2), () => button(page, 'Undo').click(), /"2,0": { "terrain": "forest"/],
    [() => button(page, 'Undo').click(), () => button(page, 'Redo').click(), /"1,0": { "terrain": "fields"/],
    [() => retitle('Islet'), () => retitle('Island'), /"Island"/],
    [() => type('bro'), () => type('ken'), /broken/],
  ]) {
    const release = await holdStore(other);
    await first();
    await page.getByText('Saving…').waitFor();
    await during();
    await release();
    await saved(page);
    [{ text }] = await storedDrafts(page);
    expect(text).toMatch(shows);
  }
  await page.reload();
  expect(await downloaded(page)).toBe(text);
});

test('an older file of the draft being edited opens beside it, and every download opens whole elsewhere', async () => {
  const page = await openEditor(site);
  await edit(page, 0);
  await saved(page);
  const [draft] = await storedDrafts(page);
  const files = [await downloaded(page)];
  await button(page, 'Versions').click();
  files.push(await downloaded(page, 'Download this version'));
  await page.keyboard.press('Escape');
  await goToDrafts(page);
  files.push(await downloaded(page, 'Download Isle'));
  expect(files).toEqual([draft.text, TEXT, draft.text]);

  await page.goBack();
  await saved(page);
  await pickFile(page, Buffer.from(`\ufeff${TEXT}`, 'utf16le'));
  await page.waitForURL((url) => url.searchParams.get('draft') !== 'isle');
  expect(await storedEdits(page)).toEqual([[], [0]]);
  expect(await storedDrafts(page)).toContainEqual(draft);

  const fresh = await site.open(DRAFTS);
  await heading(fresh, 'No drafts yet');
  const dataTransfer = await fresh.evaluateHandle((texts) => {
    const transfer = new DataTransfer();
    for (const text of texts) transfer.items.add(new File([text], 'isle.json'));
    return transfer;
  }, files);
  await fresh.dispatchEvent('main', 'drop', { dataTransfer });
  await fresh.getByText('3 drafts').waitFor();
  expect((await storedDrafts(fresh)).map(({ text }) => text).sort()).toEqual(files.sort());

  await fresh.evaluate(
    () => Object.assign(Blob.prototype, { arrayBuffer: async () => new ArrayBuffer(0) }) && undefined,
  );
  await button(fresh, 'Download Isle').first().click();
  expect(
    await fresh.getByRole('dialog', { name: 'The file could not be made' }).getByRole('textbox').inputValue(),
  ).toContain('"Isle"');
});

test('a draft of a newer version is offered for download, and left as it is', async () => {
  const future = record({ format: 2, text: TEXT.replace('"format": 1', '"format": 2'), unknown: true });
  const page = await browserHolding(site, [future]);
  await page.goto(site.url(EDITOR));
  await page.getByText('saved by a newer version').waitFor();
  expect(await downloaded(page)).toBe(future.text);
  await goToDrafts(page);
  expect(await button(page, 'Rename Isle').isDisabled()).toBe(true);
  expect(await storedDrafts(page)).toEqual([future]);
});
