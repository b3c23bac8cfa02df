import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { HEAD, MAP } from '../../engine/convert/testing/maps.ts';
import { packOf } from '../../scenario-schema/events/testing/packs.ts';
import { scenarioWith } from '../../scenario-schema/testing/scenarios.ts';
import { backUp, newTab, restoreBackup } from '../_drafts/testing/storage.ts';
import { button, figure, openTab, pickFile, saved, storedDrafts } from '../_editor/testing/editor-page.ts';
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

test('an organizer takes a map, adds a rule, prints three rounds, sends the pack, and corrects it', async () => {
  const page = await site.open('/en/drafts/');
  await page.getByRole('heading', { name: 'No drafts yet' }).waitFor();
  await pickFile(page, `${HEAD}num-bridges 3\n${MAP}`, 'pond.game');
  await link(page, 'Open the draft').click();
  await openTab(page, 'Rules');
  await button(page, 'Add ready-made rules').click();
  await button(page, 'Add Friendly robber').click();
  await saved(page);

  await goToEvents(page);
  await button(page, 'New event').click();
  await nameField(page).fill('Pond cup');
  await page.getByLabel('Add a scenario').selectOption({ index: 1 });
  await button(page, 'Add').click();
  for (let table = 2; table <= 4; table++) await button(page, 'Add a table').click();
  await button(page, 'Table 4: expansions, options and seed').click();
  await page.getByRole('dialog').getByLabel('Seed', { exact: true }).fill('apart');
  await button(page, 'Apply').click();
  await page.getByLabel('The same board at every table').check();
  for (let round = 2; round <= 3; round++) await button(page, 'Add a round').click();
  await page.getByRole('row', { name: 'Base game 4 4 · 4 · 4' }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);

  const first = await downloadPack(page);
  const { rounds } = JSON.parse(first);
  await openTab(page, 'Printout');
  await page.getByRole('heading', { name: 'Round 3 · Table 4' }).waitFor();
  const [overview, ...cards] = await pdfPages(page);
  expect(unspaced(overview)).toContain('Boxesneeded');
  expect(cards).toHaveLength(12);
  for (const [index, card] of cards.entries()) {
    const round = Math.floor(index / 4);
    const parts = ['Pond cup', `Round ${round + 1} · Table ${(index % 4) + 1}`, rounds[round].seed, 'Result slip'];
    for (const part of parts) expect(unspaced(card)).toContain(unspaced(part));
  }

  await openTab(page, 'Schedule');
  await button(page, 'Edit its draft').click();
  await page.waitForURL(/editor/);
  await openTab(page, 'Rules');
  await figure(page, 'Spares players with at most this many points').fill('3');
  await expect.poll(async () => (await storedDrafts(page))[0].text).toContain('"friendly-robber.spares": 3');
  await goToEvents(page);
  await link(page, 'Pond cup').first().click();
  await button(page, 'Update from its draft').click();
  await page.getByText('Every seed still deals the same board.').waitFor();
  await button(page, 'Update the event').click();
  await button(page, 'Update from its draft').waitFor({ state: 'detached' });
  const second = await downloadPack(page);

  const recipient = await site.open('/en/drafts/', { width: 360 });
  await recipient.getByRole('heading', { name: 'No drafts yet' }).waitFor();
  await pickFile(recipient, first);
  await recipient.getByRole('heading', { name: 'Pond cup', level: 1 }).waitFor();
  await pickFile(recipient, second);
  await recipient.getByText('Every table has the same board as before.').waitFor();
  await recipient.getByText('Spares players with at most this many points changed from 2 to 3.').waitFor();
  expect([await accessibilityFaults(recipient), await sidewaysOverflow(recipient)]).toEqual([[], 0]);
  await openTab(recipient, 'Schedule');
  await link(recipient.getByRole('main'), 'Rules').click();
  await recipient.getByRole('heading', { name: 'Millpond', level: 1 }).waitFor();
  await recipient.goBack();
  await openTab(recipient, 'Schedule');
  await button(recipient, 'Save a copy').click();
  await recipient.waitForURL(/editor/);
  expect((await storedDrafts(recipient)).map(({ text }) => JSON.parse(text))).toEqual(
    Object.values(JSON.parse(second).scenarios),
  );
}, 180_000);

test('a faulty pack says where, and a sound one keeps its seed to the key', async () => {
  const fog = JSON.parse(readFileSync('public/scenarios/fog-islands.json', 'utf8'));
  const pack = packOf([fog], { rounds: [{ scenario: fog.id, seed: 'whisper', tables: [{ players: 4 }] }] });
  const page = await site.open('/en/events/');
  await page.getByText('None yet.').waitFor();
  await pickFile(page, JSON.stringify(pack).replace('"rounds"', '\n"ronds"'), 'cup.json');
  await page.getByText(/“cup.json” was not opened. Line 2: .*ronds/).waitFor();
  await pickFile(page, Buffer.from(`\ufeff${JSON.stringify(pack)}`, 'utf16le'));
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
