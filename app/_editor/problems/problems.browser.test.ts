import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { home } from '../../../engine/analysis/playability/testing/boards.ts';
import { accessibilityFaults, sidewaysOverflow } from '../../testing/checks.ts';
import { useSite } from '../../testing/site.ts';
import {
  button,
  downloaded,
  findInJson,
  ISLANDS,
  openJson,
  pickFile,
  problemSummary,
  problems,
} from '../testing/editor-page.ts';

const site = useSite();
const COPY = '/en/editor/?copy=treasure-islands';

test('a problem is marked once, and leads to its hex and its line', async () => {
  const page = await site.open(COPY);
  await openJson(page);
  await findInJson(page, '"3,0": { "terrain": "sea"');
  for (const key of ['ArrowRight', 'ArrowLeft', 'Backspace', 'e']) await page.keyboard.press(key);
  expect(await problemSummary(page)).toMatch(/^1 error/);
  await expect.poll(() => page.locator('.squiggly-error').count()).toBe(1);
  const line = ISLANDS.split('\n').findIndex((each) => each.includes('"3,0": {')) + 1;

  await problems(page)
    .getByRole('button', { name: /^Go to Board.*D7$/ })
    .click();
  await page.getByRole('tab', { name: 'Board', selected: true }).waitFor();
  await problems(page)
    .getByRole('button', { name: `Line ${line}` })
    .click();
  await page.locator('.active-line-number', { hasText: String(line) }).waitFor();
});

test('problems lead to their fields, and a fix is one step, on a phone', async () => {
  const page = await site.open(COPY, { width: 360, height: 740 });
  const examples = [{ title: 'A head start', steps: [{ expect: ['seat(0).points == 9'] }] }];
  const layout = { harbors: { '0,0,E': 'ore' } };
  const text = JSON.stringify(home({}, { settings: { victoryPoints: 40 }, layout, examples }), null, 2);
  await pickFile(page, text);
  await button(problems(page), 'Show').click();
  const problem = (name) => problems(page).getByRole('button', { name });
  expect(await problem('This example no longer matches').innerText()).toContain('Details › A head start');
  expect(await problemSummary(page)).toBe('No errors, 3 warnings');
  for (const tab of await page.getByRole('tab').all()) {
    const { x, width } = await tab.boundingBox();
    expect([x >= 0, x + width <= 360]).toEqual([true, true]);
  }
  expect([await accessibilityFaults(page), await sidewaysOverflow(page)]).toEqual([[], 0]);

  await problem('40 points to win').click();
  await expect.poll(() => page.evaluate(() => document.activeElement.value)).toBe('40');
  await problem('Lower the target to 22').click();
  await problem('40 points to win').waitFor({ state: 'detached' });
  expect(parse(await downloaded(page)).settings.victoryPoints).toBe(22);
  await button(page, 'Undo').click();
  expect(await downloaded(page)).toBe(text);

  for (const fix of ['Move it to the coast', 'Remove the example', 'Lower the target to 22']) {
    await problem(fix).click();
    await problem(fix).waitFor({ state: 'detached' });
  }
  expect(await problemSummary(page)).toBe('No problems');
});
