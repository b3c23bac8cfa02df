import { expect, test } from 'vitest';
import { useSite } from '../../testing/site.ts';
import { button, figure, openTab, problemSummary } from '../testing/editor-page.ts';

const site = useSite();
const _COPY = '/en/editor/?copy=treasure-islands';

test('a table that falls short says so, and can be fitted', async () => {
  const page = await site.open('/en/editor/?copy=base');
  await openTab(page, 'Tables');
  await figure(page, 'Forest').fill('2');
  await page.getByText('17 terrains for 19 dealt hexes: 2 too few').waitFor();
  expect(await problemSummary(page)).toMatch(/^1 error/);
  await openTab(page, 'Preview');
  await page.getByText('The scenario can be played once its errors are mended.').waitFor();
  await openTab(page, 'Tables');
  await button(page, 'Fit the tables to the board').click();
  expect(await problemSummary(page)).toBe('No problems');
});
