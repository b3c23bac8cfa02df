import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { BUNDLED_IDS, bundled, changed } from '../../engine/rulebook/testing/books.ts';
import { accessibilityFaults, sidewaysOverflow } from '../testing/checks.ts';
import { useSite } from '../testing/site.ts';
import { openDraftAt } from './testing/drafts.ts';

const site = useSite();
const ISLANDS = '/en/rules/treasure-islands/';

describe('a bundled scenario’s rules', () => {
  test('can be read without JavaScript, and say whose board it is', async () => {
    const page = await site.open(ISLANDS, { javaScriptEnabled: false, width: 360 });
    expect(await page.locator('h1').innerText()).toBe('The Treasure Islands');
    expect(await page.locator('#board').innerText()).toMatch(/our own design, made to the manual.s counts/);
    expect(await page.getByRole('img', { name: /^The board of/ }).isVisible()).toBe(true);
    const text = await page.locator('main').innerText();
    expect(text).toContain('14 points win with 4 players.');
    expect(text).toContain('15 points win with 3 players.');
  });

  test('follow the number of players, which survives a reload', async () => {
    const page = await site.open(ISLANDS);
    await page.waitForLoadState('networkidle');
    await page.getByRole('radio', { name: '4' }).press('ArrowLeft');
    await page.locator('#winning').getByText('as soon as you have 15 points').waitFor();
    await page.reload();
    await page.locator('#winning').getByText('as soon as you have 15 points').waitFor();
    expect(await page.getByRole('radio', { name: '3' }).isChecked()).toBe(true);
  });

  test.each(BUNDLED_IDS.map((id, index) => [id, index % 2 ? 'dark' : 'light']))(
    'of %s fit a phone and pass axe, in %s',
    async (id, colorScheme) => {
      const page = await site.open(`/en/rules/${id}/`, { width: 360, colorScheme });
      for (const example of (await page.locator('main summary').all()).slice(0, 3)) await example.click();
      expect(await sidewaysOverflow(page)).toBe(0);
      expect(await accessibilityFaults(page)).toEqual([]);
    },
  );

  test('take in an optional expansion, and still fit a phone', async () => {
    const page = await site.open('/en/rules/base/', { width: 360 });
    await page.waitForLoadState('networkidle');
    await page.getByLabel('With Cities & Knights').check();
    await page.getByText('13 points win with 4 players.').waitFor();
    expect([await page.locator('#barbarians').count(), await page.locator('#development-cards').count()]).toEqual([
      1, 0,
    ]);
    expect(await sidewaysOverflow(page)).toBe(0);
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test('offer a phone a larger board, without widening the page', async () => {
    const page = await site.open(ISLANDS, { javaScriptEnabled: false, width: 360 });
    await page.getByLabel('Enlarge the board').check();
    const { width } = await page.getByRole('img', { name: /^The board of/ }).boundingBox();
    expect(width).toBeGreaterThan(700);
    expect(await sidewaysOverflow(page)).toBe(0);
  });

  test('load under 200 kB of compressed script, and no engine', async () => {
    const page = await site.open('/en/');
    const scripts = [];
    await page.route('**/*.js', (route) => {
      scripts.push(route.request().url());
      return route.continue();
    });
    await page.goto(site.url(ISLANDS), { waitUntil: 'networkidle' });
    const sources = await Promise.all([...new Set(scripts)].map(async (url) => (await fetch(url)).text()));
    const size = sources.reduce((sum, source) => sum + gzipSync(source).length, 0);
    expect(size).toBeGreaterThan(50_000);
    expect(size).toBeLessThan(200_000);
    expect(sources.join().match(/monaco-editor|planner|legalMoves/)).toBeNull();
    expect(page.workers()).toEqual([]);
  });
});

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
    const example = page.locator('#building details');
    await example.getByText('Upgrading').click();
    await example.getByText('Red: 1 point; 2 grain and 3 ore').waitFor();
    await example.getByRole('button', { name: 'Next' }).press('Enter');
    await example.getByRole('img', { name: 'Upgrading, step 2' }).waitFor();
    expect(await example.innerText()).toMatch(/Now worth two\.\s+Red builds a city on the southeast corner of B2\./);
    await page.getByText('Outdated').click();
    expect(await page.locator('#examples').innerText()).toContain('does not play as written from step 1 on');
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test('open at the rule that a link names', async () => {
    const page = await openDraftAt(site, 'rules', bundled('treasure-islands'));
    const link = `${page.url()}#rule.island-points.island`;
    await page.goto('about:blank');
    await page.goto(link);
    const top = async () => (await page.locator('[id="rule.island-points.island"]').boundingBox()).y;
    await expect.poll(top, { timeout: 20_000 }).toBeLessThan(100);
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
