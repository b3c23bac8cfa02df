import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { accessibilityFaults, sidewaysOverflow } from '../../testing/checks.ts';
import { useSite } from '../../testing/site.ts';
import { button, downloaded, openTab, problemSummary } from '../testing/editor-page.ts';

const site = useSite();

test('a rule is built from menus, rearranged by keyboard, and loses nothing unasked', async () => {
  const page = await site.open('/en/editor/?copy=base');
  const field = (name, scope = page) => scope.getByLabel(name, { exact: true });
  const pick = (name, label, scope = page) => field(name, scope).selectOption({ label });
  const effect = (name) => page.getByRole('listitem', { name, exact: true });
  const rule = async () => parse(await downloaded(page)).overlays.at(-1).rules[0];
  async function addEffect(scope, search) {
    await button(scope, 'Add an effect').last().click();
    await page.keyboard.type(search);
    await page.keyboard.press('Enter');
  }

  await openTab(page, 'Rules');
  await button(page, 'Write a rule of my own').click();
  await page.getByRole('button', { name: /^New rule/ }).click();
  await field('Title of the rule').pressSequentially('Ore rush');
  await field('Text of the rule').fill('A settlement on the island earns 2 ore.');
  await pick('Event', 'A piece is placed');
  const conditions = page.getByRole('group', { name: 'Only if', exact: true });
  await button(conditions, 'Add a condition').click();
  await pick('Only if 1', 'The piece');
  await pick('Only if 1: is', 'Settlement');
  await button(conditions, 'Add a condition').click();
  await pick('Only if 2', 'The corner');
  await pick('Only if 2, part 2', 'Is in an area');
  await pick('Only if 2: Is in an area', 'The island');
  await button(conditions, 'Add a condition').click();
  await pick('Only if 3', 'The game');
  await pick('Only if 3, part 2', 'Is in founding');
  await button(page, 'not: Only if 3').click();

  await addEffect(page, 'give cards');
  await pick('Cards', 'Ore');
  await field('How many, number').fill('2');
  await addEffect(page, 'for each');
  await pick('Among', 'The corner');
  await addEffect(effect('For each'), 'produce');
  await field('Call it').fill('near by');
  await field('Call it').press('Enter');
  await button(page, 'Move up: For each').press('Enter');
  expect(await page.locator(':focus').getAttribute('title')).toBe('Move up: For each');
  const built = {
    id: 'ore-rush',
    title: 'Ore rush',
    text: 'A settlement on the island earns 2 ore.',
    when: 'built',
    if: "piece == 'settlement' && corner.in('island') && !game.founding",
    do: [
      { forEach: 'corner.hexes', as: 'nearBy', do: [{ produce: 'nearBy' }] },
      { give: "'ore'", amount: 2 },
    ],
  };
  expect(await rule()).toEqual(built);
  expect(await problemSummary(page)).toBe('No problems');

  await pick('Kind of rule', 'Forbid a move');
  expect(await page.getByRole('dialog').innerText()).toContain('no room for the effects');
  await button(page, 'Keep it as it is').click();
  await pick('Event', 'A turn starts');
  await conditions.getByText('Nothing called "corner" can be read here.').waitFor();
  expect(await rule()).toEqual({ ...built, when: 'turnStarted' });
  await pick('Event', 'A piece is placed');

  // A typed row stays typed, and one row, while it is half written.
  await button(page, 'Type it: Only if 3').click();
  // The caret is in the field, after what the menus said.
  const said = await field('Only if 3').inputValue();
  await page.keyboard.type(' ');
  expect(await field('Only if 3').inputValue()).toBe(`${said} `);
  await field('Only if 3').fill('');
  await field('Only if 3').pressSequentially('roll<3 || roll>9');
  await button(page, 'not: Only if 3').click();
  expect((await rule()).if).toBe("piece == 'settlement' && corner.in('island') && (roll<3 || roll>9)");

  await page.setViewportSize({ width: 360, height: 740 });
  expect(await sidewaysOverflow(page)).toBe(0);
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, 'Add an effect').last().click();
  expect(await accessibilityFaults(page)).toEqual([]);
});
