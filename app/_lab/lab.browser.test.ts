import { expect, test } from 'vitest';
import { bundled, houseRules } from '../../engine/testing/scenarios.ts';
import { button, downloaded, figure, openTab } from '../_editor/testing/editor-page.ts';
import { openDraftAt } from '../_reference/testing/drafts.ts';
import { accessibilityFaults, sidewaysOverflow } from '../testing/checks.ts';
import { useSite } from '../testing/site.ts';

const site = useSite();
const BASE = '/en/lab/?scenario=base';
/** No chart is caught halfway, and a game at the table waits to be started. */
const STILL = { reducedMotion: 'reduce' };

const results = (page) => page.getByRole('region', { name: 'Results' });
const unfold = (page, name) => page.locator('summary', { hasText: name }).click();
const played = (page) => page.getByRole('progressbar').evaluate((bar) => bar.value);
const exported = async (page) => JSON.parse(await downloaded(page, 'Export JSON'));
const row = (page, list, text) =>
  page.getByRole('list', { name: list }).getByRole('listitem').filter({ hasText: text });

async function play(page, games, total = games) {
  await page.getByRole('spinbutton', { name: /^Games/ }).fill(`${games}`);
  await button(page, `Play ${total} games`).click();
  await page.getByText(`Bots played ${total} games`).waitFor();
}

async function figuresOf(page, chart) {
  await unfold(page, `Figures: ${chart}`);
  const rows = page.getByRole('region', { name: chart, exact: true }).locator('tbody tr');
  await rows.first().waitFor();
  return (await rows.allInnerTexts()).map((text) => text.split('\t'));
}

/** The base island, with a rule for a roll that two dice cannot make, and an island that no road leads to. */
function faulty() {
  const base = bundled('base');
  const layout = structuredClone(base.layouts[0]);
  layout.hexes['5,0'] = { terrain: 'forest', number: 8, tags: ['far-isle'] };
  const home = Object.values(layout.hexes)[0].region;
  const eruption = { id: 'eruption', title: 'Eruption', when: 'rolled', if: 'roll > 12', do: [{ give: { ore: 1 } }] };
  const settings = { victoryPoints: 5, founding: { areas: [home] } };
  return { ...base, settings, layouts: [layout], examples: [], overlays: [houseRules([eruption])] };
}

test('on a phone, results fill in, and a cancel keeps them and ends every worker', async () => {
  const page = await site.open('/en/', { width: 360, height: 740, ...STILL });
  await page.getByRole('link', { name: 'Playtest', exact: true }).first().click();
  await figure(page, 'Games').fill('100001');
  await figure(page, 'Games').press('Enter');
  await page
    .getByRole('alert')
    .filter({ hasText: /from 1 to 100,?000/ })
    .waitFor();
  expect(await page.getByRole('progressbar').count()).toBe(0);

  await figure(page, 'Games').fill('100000');
  await button(page, 'Play 100,000 games').click();
  await page.getByRole('heading', { name: 'Wins per seat' }).waitFor();
  const early = await played(page);
  await page.getByText(/about \d+ (seconds|minutes) left/).waitFor();
  await expect.poll(() => played(page)).toBeGreaterThan(early);
  const seen = await played(page);
  await button(page, 'Cancel').click();
  const [, count] = (await page.getByText(/^Canceled after/).innerText()).match(/after ([\d,]+) of 100,000 games/);
  await expect.poll(() => page.workers().length).toBe(0);

  const report = await exported(page);
  expect(report.games).toBe(Number(count.replace(',', '')));
  expect(report.games).toBeGreaterThanOrEqual(seen);
  const wins = await figuresOf(page, 'Wins per seat');
  expect(wins.map(([seat, won]) => [seat, Number(won.replace(',', ''))])).toEqual(
    report.wins.map((won, seat) => [`Seat ${seat + 1}`, won]),
  );
  expect(await results(page).innerText()).toMatch(/These are bots. results/);
  expect([await accessibilityFaults(page), await sidewaysOverflow(page)]).toEqual([[], 0]);
});

test('one worker and two export the same, and an odd game opens at the table', async () => {
  const page = await site.open(BASE, STILL);
  await unfold(page, 'Seed and limits');
  await figure(page, 'Threads').fill('1');
  await play(page, 40);
  const [report, csv] = [await exported(page), await downloaded(page, 'Export CSV')];
  expect(csv).toMatch(/^\ufeffversion,measure,subject,text,value,low,high,count,of\r\n/);
  expect(csv).toContain(`,wins,0,First seat,${report.wins[0] / 40},`);

  await figure(page, 'Threads').fill('2');
  const started = page.waitForEvent('worker');
  await play(page, 40);
  await started;
  expect([await exported(page), await downloaded(page, 'Export CSV')]).toEqual([report, csv]);

  const { turns } = report.oddGames.find(({ kind }) => kind === 'shortest');
  await row(page, 'Games worth a look', `The shortest game: ${turns} turns`).getByRole('button').click();
  expect(await page.getByTestId('winner').innerText()).toContain(`turn ${turns}.`);
  await page.goBack();
  await page.getByText('Bots played 40 games').waitFor();

  await page.reload();
  await page.getByText('Bots played 40 games').waitFor();
  expect([await exported(page), await downloaded(page, 'Export CSV')]).toEqual([report, csv]);
  expect(await figure(page, 'Games').inputValue()).toBe('40');
});

test('in the editor, findings lead to their subjects, go stale, and are compared with a saved version', async () => {
  const page = await openDraftAt(site, 'editor', faulty(), STILL);
  await button(page, 'Versions').click();
  await page.getByLabel('Name the draft as it is now').fill('Short game');
  await button(page, 'Keep this version').click();
  await page.getByRole('radio', { name: /Short game/ }).waitFor();
  await page.keyboard.press('Escape');

  await openTab(page, 'Lab');
  await play(page, 80);
  await row(page, 'Findings', /Nobody reached .* in 80 games/)
    .getByRole('button')
    .click();
  expect(await button(page, 'Unused land').getAttribute('aria-pressed')).toBe('true');
  expect((await figuresOf(page, 'Unused land'))[0].slice(1)).toEqual(['80', '80', '100.0%']);

  await row(page, 'Findings', 'The rule “Eruption” never applied in 80 games.').getByRole('button').click();
  await page.locator('[data-visited][data-path="/overlays/0/rules/0"]').waitFor();
  await button(page, 'Standard game').click();
  await figure(page, 'Points to win').fill('8');
  await openTab(page, 'Lab');
  await page.getByText('The draft has changed since these games.').waitFor();
  await page.getByText('Bots played 80 games').waitFor();

  await page.getByRole('radio', { name: 'Compare' }).check();
  await page.getByLabel('Compare with').selectOption({ label: 'Short game' });
  await play(page, 30, 60);
  await row(page, 'What has changed', /A game takes .* turns instead of .* more\./).waitFor();
  expect(await page.getByText('The draft has changed').count()).toBe(0);
  const { reports } = await exported(page);
  expect(reports.map(({ table }) => [table.victoryPoints, table.seed])).toEqual([
    [5, '1'],
    [8, '1'],
  ]);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('a sweep of the points to win shows longer games for more points', async () => {
  const page = await site.open(BASE, STILL);
  await page.getByRole('radio', { name: 'Sweep' }).check();
  expect([await figure(page, 'From').inputValue(), await figure(page, 'To').inputValue()]).toEqual(['10', '16']);
  await figure(page, 'From').fill('4');
  await figure(page, 'To').fill('6');
  await play(page, 30, 90);
  const rows = await figuresOf(page, 'Turns on average');
  expect(rows.map(([points]) => points)).toEqual(['4', '5', '6']);
  const [four, five, six] = rows.map(([, turns]) => Number(turns));
  expect([four < five, five < six]).toEqual([true, true]);
  await button(page, '5').click();
  await page.getByText(/^A winner has 5\.\d points/).waitFor();
  await page.reload();
  expect(await figuresOf(page, 'Turns on average')).toEqual(rows);
  expect(await downloaded(page, 'Export CSV')).toContain('\r\n5,table,victoryPoints,,5,');
});
