import { describe, expect, test } from 'vitest';
import { changed, withOverlay } from '../../engine/rulebook/testing/books.ts';
import { button, openTab } from '../_editor/testing/editor-page.ts';
import { accessibilityFaults, sidewaysOverflow } from '../testing/checks.ts';
import { useSite } from '../testing/site.ts';
import { openDraftAt } from './testing/drafts.ts';
import { inSight } from './testing/reading.ts';

const site = useSite();

describe('a draft’s rules', () => {
  const city = { type: 'build', piece: 'city', at: '0,0,N' };
  const position = { seats: [{ settlements: ['0,0,N'], hand: { grain: 2, ore: 3 } }] };
  const MARKUP = '<img src=x onerror=alert(1)>';
  const LONG = 'Longword'.repeat(12);

  test('come from its text, which stays text and fits a phone', async () => {
    const draft = changed('treasure-islands', (scenario) => {
      scenario.title = MARKUP;
      scenario.settings.victoryPoints = 11;
      scenario.layouts[0].regions.home.title = LONG;
      Object.assign(scenario.overlays[0].tokens.treasure, { title: LONG });
      scenario.overlays[0].tokens.treasure.faces.oneResource.text = `${MARKUP} ${LONG}`;
    });
    const page = await openDraftAt(site, 'rules', draft, { width: 360 });
    await page.getByText('11 points win with 4 players.').waitFor();
    expect(await page.locator('h1').innerText()).toBe(MARKUP);
    expect(await page.locator('#tokens').innerText()).toContain(MARKUP);
    expect(await page.locator('main img').count()).toBe(0);
    expect(await sidewaysOverflow(page)).toBe(0);
  });

  test('have examples to step through, and say when one fails', async () => {
    const examples = [
      { title: 'Upgrading', rule: 'building', players: 4, position, steps: [{ note: 'Now worth two.', move: city }] },
      { title: 'Outdated', position, steps: [{ expect: ['seat(0).points == 9'] }] },
    ];
    const page = await openDraftAt(
      site,
      'rules',
      changed('base', (scenario) => Object.assign(scenario, { examples })),
    );
    const example = page.locator('#building details', { hasText: 'Upgrading' });
    await example.getByText('Upgrading').click();
    await example.getByText('Red: 1 point · 2 grain and 3 ore').waitFor();
    await example.getByRole('button', { name: 'Next' }).press('Enter');
    await example.getByRole('img', { name: 'Upgrading, step 2' }).waitFor();
    expect(await example.innerText()).toMatch(/Now worth two\.\s+Red builds a city on the southeast corner of B2\./);
    await page.getByText('Outdated').click();
    expect(await page.locator('#examples').innerText()).toContain('does not play as written from step 1 on');
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test('follow a cost, a target and a token count that change in the editor', async () => {
    const editor = await openDraftAt(
      site,
      'editor',
      changed('treasure-islands', () => undefined),
    );
    const page = await editor.context().newPage();
    await page.goto(`${editor.url().replace('/editor/', '/rules/')}#rule.island-points.island`);
    await expect.poll(() => inSight(page, 'rule.island-points.island'), { timeout: 20_000 }).toBe(true);
    const row = (anchor, name) => page.locator(`#${anchor}`).getByRole('row', { name }).first().innerText();
    const read = async () => [
      await row('building', /^City/),
      await row('tokens', /^1 resource of choice/),
      await page.locator('#this-table').innerText(),
    ];
    const saying = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
    expect(await read()).toEqual(saying(/2 grain and 3 ore/, /\s4\s+20%/, /14 points win/));

    await editor.bringToFront();
    const cell = (name) => editor.getByRole('textbox', { name, exact: true });
    await openTab(editor, 'Tables');
    await button(editor, 'Tokens').click();
    await cell('1 resource of choice, Count').fill('9');
    await button(editor, 'Cards and pieces').click();
    await cell('City, Ore').fill('5');
    await openTab(editor, 'Rules');
    const target = editor.getByRole('group', { name: 'Points to win', exact: true });
    await target.getByLabel('With 4 players', { exact: true }).fill('11');
    await page.bringToFront();
    await expect.poll(read, { timeout: 20_000 }).toEqual(saying(/2 grain and 5 ore/, /\s9\s+36%/, /11 points win/));
  });

  test('show what was not translated as such, and are listed at the front door', async () => {
    const rule = { id: 'toll', title: 'Toll', text: 'No cards are sold.', forbid: 'buyCard' };
    const page = await openDraftAt(
      site,
      'rules',
      { ...withOverlay({ rules: [rule] }), title: 'Toll roads' },
      { width: 360 },
    );
    await page.goto(site.url('/ko/rules/'));
    await page.getByRole('heading', { name: '시나리오', exact: true }).waitFor();
    await page.locator('footer').scrollIntoViewIfNeeded();
    await page.getByRole('link', { name: 'Toll roads' }).waitFor();
    expect([await sidewaysOverflow(page), await accessibilityFaults(page)]).toEqual([0, []]);
    await page.getByRole('link', { name: 'Toll roads' }).click();
    const shown = page.locator('[id="rule.house.toll"]');
    expect(await shown.locator('p [lang=en]').innerText()).toBe('No cards are sold.');
    expect(await shown.innerText()).toContain('번역 없음');
  });

  test('give way to an explanation while it has errors', async () => {
    const page = await openDraftAt(site, 'rules', '{ "format": 1, "id": "half", "title": "Half done" }');
    await page.getByText('This scenario has errors').waitFor();
    const editor = await page.getByRole('link', { name: 'Open the editor' }).getAttribute('href');
    expect(editor).toBe(`/en/editor/${new URL(page.url()).search}`);
  });

  test('say so when it is not in this browser', async () => {
    const page = await site.open('/en/rules/?draft=gone');
    await page.getByText('This draft is not here').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
  });
});
