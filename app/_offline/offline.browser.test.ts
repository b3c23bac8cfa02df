/** These need the production build, and a server of their own to stop. */
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { LOOPBACK, serveSite } from '../../engine/cli/site-server.ts';
import { bundled } from '../../engine/testing/scenarios.ts';
import { textIn } from '../../scenario-schema/format/text.ts';
import { edit, expectStoredEdits, holdStore, newTab, openEditor } from '../_drafts/testing/storage.ts';
import { button, openJson, openTab, pickBrush, place, saved, storedDrafts } from '../_editor/testing/editor-page.ts';
import { useBrowser } from '../testing/browser.ts';
import { accessibilityFaults, sidewaysOverflow } from '../testing/checks.ts';
import { OUT } from '../testing/serve-build.ts';
import { writeNextBuild } from './testing/next-build.ts';

const visit = useBrowser();
const STORING = { timeout: 120_000 };

async function host(folder, wanted = 0) {
  const server = await serveSite(folder, wanted);
  const { port } = server.address();
  const stop = async () => {
    if (!server.listening) return;
    server.close().closeAllConnections();
    await once(server, 'close');
  };
  onTestFinished(stop);
  const blank = (options) => visit({ serviceWorkers: 'allow', ...options });
  return { port, stop, blank, url: (path) => `http://${LOOPBACK}:${port}${path}` };
}

async function stored(page) {
  await page.getByText('it works offline').waitFor(STORING);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

const storedAddresses = (page) =>
  page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url));

test('after one visit, with the server stopped: rules, printing, search, the editor, a preview and the lab', async () => {
  const site = await host(OUT);
  const page = await site.blank({ allowErrors: /status of 404.*nowhere/ });
  await page.goto(site.url('/en/'));
  await stored(page);
  const devtools = await page.context().newCDPSession(page);
  expect(await devtools.send('Page.getAppManifest')).toMatchObject({
    errors: [],
    url: site.url('/manifest.webmanifest'),
  });
  await site.stop();
  await devtools.send('Network.clearBrowserCache');

  await page.goto(site.url('/ko/rules/desert-dragons'));
  expect(await page.getByRole('heading', { level: 1 }).innerText()).toBe(textIn(bundled('desert-dragons').title, 'ko'));
  await page.goto(site.url('/es/print/?scenario=fog-islands'));
  await page.locator('[aria-busy=false] [data-sheet]').first().waitFor();
  expect((await page.goto(site.url('/es/nowhere/'))).status()).toBe(404);
  await page.getByRole('link', { name: 'Back to the scenarios' }).click();
  await page.getByRole('heading', { name: 'Scenarios' }).waitFor();

  await button(page, 'Search').click();
  await page.getByRole('combobox', { name: 'Search the rules' }).fill('robber');
  await page.getByRole('option').first().click();
  await page.waitForURL(/\/en\/rules\/.+#./);

  await page.goto(site.url('/en/editor/?template=small-island'));
  await pickBrush(page, 'Terrain', 'Mountains');
  await place(page, '0,0').click();
  await saved(page);
  expect((await storedDrafts(page))[0].text).toMatch(/"0,0": \{ "terrain": "mountains"/);
  await openJson(page);
  await openTab(page, 'Preview');
  await page.getByRole('log').getByRole('listitem').first().waitFor();
  await openTab(page, 'Lab');
  await page.getByRole('spinbutton', { name: 'Games' }).fill('2');
  await button(page, 'Play 2 games').click();
  await page.getByText('Bots played 2 games').waitFor();
});

test('an update waits for a pending edit, and a tab of the old build goes on working', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'hexwright-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeNextBuild(OUT, folder);
  const isNew = (tab) => tab.evaluate(() => document.querySelector('script[src]').src.includes('/newone/'));

  const first = await host(OUT);
  const page = await openEditor(first);
  await stored(page);
  const old = await newTab(page, first.url('/en/editor/?template=small-island'));
  await stored(old);
  await first.stop();
  const second = await host(folder, first.port);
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
