import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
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

  await button(page, 'Show D7 on the board').click();
  await page.getByRole('img', { name: 'The layout' }).waitFor();
  await problems(page)
    .getByRole('button', { name: `Line ${line}` })
    .click();
  await page.locator('.active-line-number', { hasText: String(line) }).waitFor();
});

test('an example that no longer holds is a warning, which leads to its step', async () => {
  const page = await site.open('/en/editor/');
  const examples = [{ title: 'A head start', steps: [{ expect: ['seat(0).points == 9'] }] }];
  const text = JSON.stringify({ ...parse(await downloaded(page)), examples }, null, 2);
  await pickFile(page, text);
  await problems(page).getByRole('button', { name: 'Show', exact: true }).click();
  const warning = problems(page).getByRole('button', { name: 'The example "A head start" fails at step 1' });
  expect(await warning.innerText()).toContain('seat(0).points == 9 does not hold: the left side is 0.');
  expect(await problemSummary(page)).toBe('No errors, 1 warning');

  await warning.click();
  const line = text.split('\n').findIndex((each) => each.includes('"steps"')) + 2;
  await page.locator('.active-line-number', { hasText: String(line) }).waitFor();
  await findInJson(page, 'points == 9');
  await page.keyboard.insertText('points == 0');
  await warning.waitFor({ state: 'detached' });
  expect(await problemSummary(page)).toBe('No problems');
});
