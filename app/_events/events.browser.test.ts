import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { packOf } from '../../scenario-schema/events/testing/packs.ts';
import { scenarioWith } from '../../scenario-schema/testing/scenarios.ts';
import { backUp, newTab, restoreBackup } from '../_drafts/testing/storage.ts';
import { button, openTab, pickFile, storedDrafts } from '../_editor/testing/editor-page.ts';
import { accessibilityFaults, sidewaysOverflow } from '../testing/checks.ts';
import { pdfPages } from '../testing/pdf.ts';
import { useSite } from '../testing/site.ts';

const site = useSite();

const link = (page, name) => page.getByRole('link', { name, exact: true });
const goToEvents = (page) => link(page.getByRole('navigation', { name: 'Main' }), 'Events').click();
const eventSaved = (page) => page.getByText('Saved in this browser').waitFor();
/** Poppler guesses where the spaces of a PDF are. */
const unspaced = (text) => text.replaceAll(' ', '');
const nameField = (page) => page.getByLabel('Name of the event');

async function downloadPack(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download the pack').click()]);
  return readFileSync(await download.path(), 'utf8');
}

test('a faulty pack says where, and a sound one keeps its seed to the key', async () => {
  const fog = JSON.parse(readFileSync('public/scenarios/fog-islands.json', 'utf8'));
  const pack = packOf([fog], { rounds: [{ scenario: fog.id, seed: 'whisper', tables: [{ players: 4 }] }] });
  const page = await site.open('/en/events/');
  await page.getByText('None yet.').waitFor();
  await pickFile(page, JSON.stringify(pack).replace('"rounds"', '\n"ronds"'), 'cup.json');
  await page.getByText(/“cup.json” was not opened. Line 2: .*ronds/).waitFor();
  await pickFile(page, Buffer.from(`\ufeff${JSON.stringify(pack)}`, 'utf16le'));
  await page.getByText('points to win').waitFor();
  const game = link(page, 'Play: Round 1 · Table 1');
  expect(await game.count()).toBe(0);
  await page.getByLabel('Show the seeds').check();
  expect(await game.getAttribute('href')).toContain('seed=whisper');
  await openTab(page, 'Printout');
  await page.getByRole('heading', { name: 'Result slip' }).waitFor();
  expect(unspaced((await pdfPages(page)).join())).not.toContain('whisper');
  await page.getByRole('checkbox', { name: 'Organizer’s key' }).check();
  expect(unspaced((await pdfPages(page)).at(-1))).toMatch(/whisper.*Hexesthatliefacedown/);
});

test('an event survives a reload, a stale tab, a full store and a backup', async () => {
  const page = await site.open('/en/events/');
  await page.getByText('None yet.').waitFor();
  await button(page, 'New event').click();
  await nameField(page).waitFor();
  const stale = await newTab(page, page.url());
  await nameField(stale).waitFor();
  await nameField(page).fill('Mine');
  await eventSaved(page);
  await nameField(stale).fill('Yours');
  await stale.getByText('your work here goes on as a copy').waitFor();
  await page.reload();
  expect(await nameField(page).inputValue()).toBe('Mine');

  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await nameField(page).fill('Unsaved');
  await page.getByText('could not store the event').waitFor();
  expect(JSON.parse(await downloadPack(page)).title).toBe('Unsaved');

  await stale.goto(site.url('/en/drafts/'));
  await stale.getByRole('heading', { name: 'No drafts yet' }).waitFor();
  const elsewhere = await site.open('/en/drafts/');
  await elsewhere.getByRole('heading', { name: 'No drafts yet' }).waitFor();
  await restoreBackup(elsewhere, await backUp(stale));
  // Leaving the page would cancel it.
  await elsewhere.getByText('is restored').waitFor();
  await goToEvents(elsewhere);
  for (const title of ['Mine', 'Yours']) await link(elsewhere, title).waitFor();
});

test('two files are compared without being kept', async () => {
  const page = await site.open('/en/compare/', { width: 360 });
  for (const [side, number] of [8, 9].entries()) {
    const scenario = scenarioWith({}, { hexes: { '0,0': { terrain: 'forest', number } } });
    const pick = () =>
      Promise.all([page.waitForEvent('filechooser', { timeout: 2000 }), button(page, 'A file').nth(side).click()]);
    // The button is there before its script is.
    const [chooser] = await vi.waitFor(pick, { timeout: 30_000 });
    await chooser.setFiles({
      name: `${number}.json`,
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(scenario)),
    });
  }
  await page.getByText('Hex A1 changed from forest 8 to forest 9.').waitFor();
  await page.getByText('A seed no longer deals the same board.').waitFor();
  expect([await accessibilityFaults(page), await sidewaysOverflow(page), await storedDrafts(page)]).toEqual([
    [],
    0,
    [],
  ]);
});
