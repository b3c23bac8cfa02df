import { expect, test } from 'vitest';
import { HEAD, MAP } from '../../../engine/convert/testing/maps.ts';
import { button, pickFile, storedDrafts } from '../../_editor/testing/editor-page.ts';
import { accessibilityFaults, sidewaysOverflow } from '../../testing/checks.ts';
import { useSite } from '../../testing/site.ts';

const site = useSite();

test('a map that is picked says what it lost before it opens, and a faulty one where it is wrong', async () => {
  const page = await site.open('/en/drafts/', { width: 360 });
  await page.getByRole('heading', { name: 'No drafts yet' }).waitFor();
  await pickFile(page, HEAD + MAP.replace('t1', 't0'), 'pond.game');
  await page.getByRole('dialog').getByText('Line 15: An earlier hex has the same index').waitFor();
  expect(await storedDrafts(page)).toEqual([]);
  await page.keyboard.press('Escape');

  await pickFile(
    page,
    Buffer.from(`\ufeff${HEAD}num-bridges 3\n${MAP}`.replaceAll('\n', '\r\n'), 'utf16le'),
    'pond.game',
  );
  await page.getByRole('dialog').getByText('Line 13: Bridges (3 for each player) are left out').waitFor();
  expect([await accessibilityFaults(page), await sidewaysOverflow(page)]).toEqual([[], 0]);
  await page.getByRole('link', { name: 'Open the draft' }).click();
  await page.getByRole('heading', { name: 'Millpond', level: 1 }).waitFor();
});

test('a map is dropped, pasted on the page, or pasted into the dialog', async () => {
  const page = await site.blank();
  const hand = (type, text) =>
    page.evaluate(
      ([type, text]) => {
        const data = new DataTransfer();
        if (type === 'drop') data.items.add(new File([text], 'map.txt'));
        else data.setData('text/plain', text);
        const event =
          type === 'drop'
            ? new DragEvent(type, { dataTransfer: data, bubbles: true })
            : new ClipboardEvent(type, { clipboardData: data, bubbles: true });
        document.body.dispatchEvent(event);
      },
      [type, text],
    );
  async function typeIn(_, text) {
    await button(page, 'Paste').click();
    await page.getByRole('dialog').getByRole('textbox').fill(text);
    await button(page, 'Open as a new draft').click();
  }
  for (const [way, give] of [
    ['drop', hand],
    ['paste', hand],
    ['dialog', typeIn],
  ]) {
    await page.goto(site.url('/en/drafts/'));
    await page.getByRole('heading', { level: 2 }).first().waitFor();
    await give(way, HEAD.replace('Millpond', `By ${way}`) + MAP);
    await page.getByRole('heading', { name: `By ${way}`, level: 1 }).waitFor();
  }
  expect(await storedDrafts(page)).toHaveLength(3);
});
