import { expect, test } from 'vitest';
import { accessibilityFaults, sidewaysOverflow } from '../../testing/checks.ts';
import { useSite } from '../../testing/site.ts';
import { downloaded, openTab } from '../testing/editor-page.ts';
import { openLagoon } from '../testing/lagoon.ts';

const site = useSite();

test('an expression is completed by keys and by touch, wraps, and has its fault marked', async () => {
  const page = await openLagoon(site, { width: 360, height: 740, hasTouch: true });
  await openTab(page, 'Rules');
  const field = page.getByRole('textbox', { name: 'Points to win' });
  const list = page.getByRole('listbox', { name: 'Suggestions' });
  const oneLine = (await field.boundingBox()).height;

  await field.fill('max(10, m');
  await page.keyboard.press('ArrowDown');
  await page.getByText('The larger of two numbers.').waitFor();
  await page.keyboard.press('Enter');
  expect(await field.inputValue()).toBe('max(10, max()');
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.insertText('uses(‘');
  await list.getByRole('option', { name: 'seafarers' }).tap();
  await page.keyboard.insertText(') ? 12 : 11, playrs * 3)');
  await page.keyboard.press('Enter');
  expect(await field.inputValue()).toBe("max(10, max(uses('seafarers') ? 12 : 11, playrs * 3))");
  await page.getByRole('alert').getByText('Did you mean "players"?').waitFor();
  expect(await page.locator('mark').textContent()).toBe('playrs');
  expect((await field.boundingBox()).height).toBeGreaterThan(oneLine);
  expect(await sidewaysOverflow(page)).toBe(0);

  // The Enter that ends a composition belongs to the input method.
  await field.fill('2 * ');
  const input = await page.context().newCDPSession(page);
  await input.send('Input.imeSetComposition', { text: 'pl', selectionStart: 2, selectionEnd: 2 });
  await list.getByRole('option', { name: 'players' }).waitFor();
  await input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter' });
  await input.send('Input.insertText', { text: 'pla' });
  expect(await field.inputValue()).toBe('2 * pla');
  await page.keyboard.press('Escape');
  await list.waitFor({ state: 'detached' });
  await page.getByRole('button', { name: 'Show suggestions' }).first().tap();
  await page.keyboard.press('Enter');
  expect(await downloaded(page)).toContain('"victoryPoints": "2 * players"');
});
