import { expect, test } from 'vitest';
import { button, downloaded, pickFile, saved, storedDrafts } from '../_editor/testing/editor-page.ts';
import { accessibilityFaults, sidewaysOverflow } from '../testing/checks.ts';
import { useSite } from '../testing/site.ts';
import {
  browserHolding,
  EDITOR,
  edit,
  editsIn,
  expectStoredEdits,
  heading,
  openEditor,
  record,
  restoreBackup,
  TEXT,
} from './testing/storage.ts';

const site = useSite();

test('a file that cannot be a draft or a backup is refused with the reason', async () => {
  const page = await site.open('/en/drafts/');
  await heading(page, 'No drafts yet');
  for (const [pick, content, reason] of [
    [pickFile, ' '.repeat(2 * 1024 * 1024 + 1), 'at most 2 MB'],
    [pickFile, '', 'it is empty'],
    [pickFile, Buffer.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13]), 'not a text file'],
    [pickFile, TEXT.replace('"format": 1', '"format": 2'), 'a newer version'],
    [restoreBackup, '{\n"hexwrightBackup": 1,\n"drafts": [{"id', 'cut short at line 3'],
  ]) {
    await pick(page, content);
    await page.getByRole('alert').getByText(reason).waitFor();
  }
  expect(await storedDrafts(page)).toEqual([]);
});

test('among hundreds, a broken draft is found, renamed, duplicated, thrown away and brought back', async () => {
  const many = Array.from({ length: 300 }, (_, index) => record({ id: `n${index}`, updatedAt: 10 + index }));
  const page = await browserHolding(site, [...many, record({ text: '{ "title": "Río", "layouts": [' })], {
    width: 360,
  });
  await page.goto(site.url('/en/drafts/'));
  await page.getByRole('img', { name: 'The board of Isle' }).first().waitFor();
  expect(await page.getByRole('img', { name: 'The board of Isle' }).count()).toBeLessThan(6);
  await page.getByRole('searchbox').fill('rio');
  await button(page, 'Rename Río').click();
  await page.getByLabel('New title').fill('Río Grande');
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.press('Enter');
  await button(page, 'Duplicate Río Grande').click();
  expect(await downloaded(page, 'Download Río Grande (copy)')).toBe('{ "title": "Río Grande (copy)", "layouts": [');

  await button(page, 'Move Río Grande to the trash').click();
  await button(page, 'Undo').click();
  await button(page, 'Move Río Grande (copy) to the trash').click();
  await button(page, 'Trash (1)').waitFor();
  await button(page, 'Move Río Grande to the trash').click();
  await button(page, 'Trash (2)').click();
  await heading(page, 'Río Grande');
  expect([await accessibilityFaults(page), await sidewaysOverflow(page)]).toEqual([[], 0]);
  await button(page, 'Restore Río Grande').click();
  await button(page, 'Trash (1)').waitFor();
  await button(page, 'Empty the trash').click();
  expect(await storedDrafts(page)).toHaveLength(302);
  await button(page, 'Delete for good').click();
  await heading(page, 'The trash is empty');
  const left = await storedDrafts(page);
  expect([left.length, left.find(({ id }) => id === 'isle').text]).toEqual([
    301,
    '{ "title": "Río Grande", "layouts": [',
  ]);
});

test('versions are named, compared and restored, and what a restore replaced is kept', async () => {
  const page = await openEditor(site);
  await edit(page, 0);
  await button(page, 'Versions').click();
  await page.getByLabel('Name the draft as it is now').fill('Playtest');
  await page.keyboard.press('Enter');
  await page.getByText('The two are the same.').waitFor();
  await page.keyboard.press('Escape');
  await edit(page, 2);
  await edit(page, 3);
  await button(page, 'Versions').click();
  await page.getByText(/^Hex.* A4 changed from .+ to fields/).waitFor();
  await page.getByText('Difference in the text').click();
  await page.locator('[data-kind=added]', { hasText: '"3,0": { "terrain": "fields"' }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);

  await button(page, 'Restore this version').click();
  await expectStoredEdits(page).toEqual([[0]]);
  await button(page, 'Undo').click();
  await expectStoredEdits(page).toEqual([[0, 2, 3]]);
  await button(page, 'Redo').click();
  await page.reload();
  await button(page, 'Versions').click();
  expect(editsIn(await downloaded(page, 'Download this version'))).toEqual([0, 2, 3]);
});

test('an address opens a template, asks about a draft in the trash, or says that it leads nowhere', async () => {
  const page = await browserHolding(site, [record({ trashedAt: 3 })], { allowErrors: /404/ });
  await page.goto(site.url('/en/editor/?draft=gone'));
  await page.getByText('This browser has no such draft.').waitFor();
  await page.goto(site.url('/en/editor/?copy=gone'));
  await page.getByText('The gallery has no such scenario to copy.').waitFor();
  await page.goto(site.url(EDITOR));
  await button(page, 'Restore it').click();
  await saved(page);
  await page.goto(site.url('/en/editor/?template=small-island'));
  await page.getByText('Edit to start a draft').waitFor();
  expect(await storedDrafts(page)).toEqual([record()]);
  await edit(page, 0);
  await page.waitForURL(/draft=/);
  await saved(page);
  expect(await storedDrafts(page)).toHaveLength(2);
});
