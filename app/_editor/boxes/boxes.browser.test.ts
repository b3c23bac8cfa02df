import { expect, test } from 'vitest';
import { accessibilityFaults, sidewaysOverflow } from '../../testing/checks.ts';
import { useSite } from '../../testing/site.ts';
import { button, figure, openTab } from '../testing/editor-page.ts';

const site = useSite();

test('the boxes that are ticked and corrected say what is missing, in every draft', async () => {
  const page = await site.open('/en/editor/?copy=treasure-islands', { width: 360 });
  await openTab(page, 'Boxes');
  await page.getByText('Seafarers and Treasures, Dragons & Adventurers would supply all that is missing.').waitFor();
  expect([await accessibilityFaults(page), await sidewaysOverflow(page)]).toEqual([[], 0]);
  for (const name of ['Seafarers', 'Treasures, Dragons & Adventurers']) {
    await page.getByRole('checkbox', { name, exact: true }).check();
  }
  await page.getByText('Your boxes hold everything').waitFor();

  await button(page, 'Correct the counts of Base game').click();
  await figure(page, 'Road').fill('14');
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, 'Done').click();
  await page.getByText('4 parts are missing').waitFor();

  const other = await page.context().newPage();
  await other.goto(site.url('/en/editor/?copy=greater-catan'));
  await openTab(other, 'Boxes');
  // This board is for three, who lack a road each.
  await other.getByText('3 parts are missing').waitFor();
  await button(other, 'Correct the counts of Base game').click();
  await button(other, 'Reset the counts').click();
  await page.getByText('Your boxes hold everything').waitFor();
});
