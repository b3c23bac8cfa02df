import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { accessibilityFaults } from '../../testing/checks.ts';
import { useSite } from '../../testing/site.ts';
import { button, downloaded, openTab } from '../testing/editor-page.ts';

const site = useSite();

test('rulings are added, attached and removed, for the scenario and for an overlay', async () => {
  const page = await site.open('/en/editor/?template=archipelago');
  await openTab(page, 'Details');
  await button(page, 'Add a ruling').click();
  await page.getByLabel('It concerns').selectOption({ label: 'Rule: Settling a new island' });
  await page.getByLabel('Mark', { exact: true }).selectOption({ label: 'Editions differ' });
  await page.getByRole('textbox', { name: 'What players read' }).fill('Some give one chit.');
  expect(await accessibilityFaults(page)).toEqual([]);

  await openTab(page, 'Rules');
  await page.getByRole('button', { name: /^Island points/ }).click();
  await page.locator('summary', { hasText: 'Rulings and marks' }).click();
  await page.locator('summary', { hasText: 'Any land will do' }).click();
  await button(page, 'Remove this ruling').click();
  await button(page, 'Add a ruling').click();
  await page.getByLabel('It concerns').selectOption({ label: 'Tokens: Catan chit' });

  const { rulings, overlays } = parse(await downloaded(page));
  expect(rulings).toEqual([
    { id: 'ruling', mark: 'editions', text: 'Some give one chit.', rule: 'island-points/island' },
  ]);
  expect(overlays[0].rulings).toEqual([{ id: 'ruling', mark: 'ruling', token: 'chit' }]);
});
