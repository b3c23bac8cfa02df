/** This needs the production build, and a server of its own to stop. Working offline is tried in the player's walk. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { edit, expectStoredEdits, holdStore, newTab, openEditor } from '../_drafts/testing/storage.ts';
import { button, openJson, saved } from '../_editor/testing/editor-page.ts';
import { useBrowser } from '../testing/browser.ts';
import { accessibilityFaults, sidewaysOverflow } from '../testing/checks.ts';
import { OUT } from '../testing/serve-build.ts';
import { host, STORING, stored } from './testing/host.ts';
import { writeNextBuild } from './testing/next-build.ts';

const visit = useBrowser();

const storedAddresses = (page) =>
  page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url));

test('an update waits for a pending edit, and a tab of the old build goes on working', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'hexwright-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeNextBuild(OUT, folder);
  const isNew = (tab) => tab.evaluate(() => document.querySelector('script[src]').src.includes('/newone/'));

  const first = await host(visit, OUT);
  const page = await openEditor(first);
  await stored(page);
  const old = await newTab(page, first.url('/en/editor/?template=small-island'));
  await stored(old);
  await first.stop();
  const second = await host(visit, folder, first.port);
  await page.bringToFront();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await page.getByText('A new version is ready.').waitFor(STORING);
  await second.stop();

  const release = await holdStore(page);
  await edit(page, 1);
  await page.setViewportSize({ width: 360, height: 700 });
  const tookOver = page.evaluate(
    () => new Promise((done) => navigator.serviceWorker.addEventListener('controllerchange', () => done(true))),
  );
  await button(page, 'Update').click();
  await tookOver;
  expect([await accessibilityFaults(page), await sidewaysOverflow(page), await isNew(page)]).toEqual([[], 0, false]);
  await Promise.all([page.waitForEvent('load'), release()]);
  await saved(page);
  expect(await isNew(page)).toBe(true);
  await expectStoredEdits(page).toEqual([[1]]);

  // Monaco was never loaded in this tab, and the new build has no file at its address.
  await openJson(old);
  expect(await isNew(old)).toBe(false);
  await button(old, 'Later').click();
  await old.getByText('A new version is ready.').waitFor({ state: 'hidden' });
  await old.close();
  await page.reload();
  const leftOver = async () => (await storedAddresses(page)).filter((url) => url.includes('/chunks/'));
  await expect.poll(leftOver, STORING).toEqual([]);
});
