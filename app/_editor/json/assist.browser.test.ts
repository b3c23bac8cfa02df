import { expect, test } from 'vitest';
import { accessibilityFaults, sidewaysOverflow } from '../../testing/checks.ts';
import { useSite } from '../../testing/site.ts';
import { downloaded, findInJson, openJson, openTab, place } from '../testing/editor-page.ts';
import { openLagoon } from '../testing/lagoon.ts';

const site = useSite();

/** Whether the text's mark lies on the line with these words. */
async function marksLine(page, words) {
  const line = await page.locator('.view-line', { hasText: words }).boundingBox();
  const tops = await page
    .locator('.view-overlays [class*=entry]')
    .evaluateAll((marks) => marks.map((mark) => mark.getBoundingClientRect().top));
  return tops.length === 1 && Math.abs(tops[0] - line.y) < 3;
}

async function hover(page, words) {
  await page.mouse.move(0, 0);
  await page.locator('.view-line').getByText(words, { exact: true }).hover();
}

test('the text and the board follow each other, and expressions are completed and explained', async () => {
  const page = await openLagoon(site);
  const picked = (name) => place(page, name).and(page.locator('[aria-pressed=true]')).waitFor();
  const shown = (widget, words) => page.locator(widget).getByText(words).first().waitFor();
  await openJson(page);

  await place(page, '0,1').click();
  await expect.poll(() => marksLine(page, 'hills'), { timeout: 10_000 }).toBe(true);
  await findInJson(page, 'generic');
  await picked('0,0,E');
  await findInJson(page, 'desert');
  await picked('1,0');
  expect(await page.getByRole('tabpanel').getByRole('combobox').inputValue()).toBe('1');
  await page.keyboard.type('ma');
  await shown('.suggest-widget', 'Salt marsh');
  await page.keyboard.press('Enter');

  await hover(page, '"0,1"');
  await shown('.monaco-hover', 'B1');
  await hover(page, 'coastal');
  await shown('.monaco-hover', 'Land that touches face-up sea');

  await findInJson(page, 'coastal');
  await page.keyboard.type('hexes.som');
  await shown('.suggest-widget', 'some(h => …)');
  await page.keyboard.press('Enter');
  await page.keyboard.type('h.');
  await shown('.suggest-widget', 'has(kind)');
  await page.keyboard.press('Enter');
  await shown('.suggest-widget', "'chest'");
  await page.keyboard.press('Enter');
  const text = await downloaded(page);
  expect(text).toContain(`"if": "corner.hexes.some(h => h.has('chest'))" }`);
  expect(text).toContain('"1,0": { "terrain": "marsh" }');

  await place(page, '0,0').click();
  await findInJson(page, 'fields');
  await openTab(page, 'Tables');
  await openTab(page, 'JSON');
  await expect.poll(() => marksLine(page, 'fields'), { timeout: 10_000 }).toBe(true);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.setViewportSize({ width: 360, height: 740 });
  await expect.poll(() => sidewaysOverflow(page)).toBe(0);
});
