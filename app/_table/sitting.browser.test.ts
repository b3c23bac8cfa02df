import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { replay } from '../../engine/game/record.ts';
import { ENGINE_VERSION } from '../../engine/game/version.ts';
import { bundled, withOverlay } from '../../engine/rulebook/testing/books.ts';
import { readRecord } from '../../scenario-schema/read/read-record.ts';
import { openTab, saved } from '../_editor/testing/editor-page.ts';
import { openDraftAt } from '../_reference/testing/drafts.ts';
import { accessibilityFaults, sidewaysOverflow } from '../testing/checks.ts';
import { useSite } from '../testing/site.ts';
import { boardOf, button, lines, setUp, soon } from './testing/table-page.ts';

const site = useSite();
const GAME = '/en/play/?scenario=base&seats=person,planner,planner&seed=1&pace=fastest';

const timeline = (page) => page.getByRole('slider', { name: 'Timeline' });
const atMove = (page, at, of) => page.locator(`[aria-valuetext="Move ${at} of ${of}"]`).waitFor();
const told = (page) => lines(page).allInnerTexts();
const scores = (page) => page.getByRole('region', { name: 'Scores' });

async function openRecord(page, text) {
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Open a record').click();
  await (await choosing).setFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

/** The person places a settlement and a road, and then each of two bots does so twice. */
async function found(page) {
  await page.locator('[data-place]').first().press('Enter');
  await atMove(page, 1, 1);
  await page.locator('[data-place]').first().press('Enter');
  await atMove(page, 10, 10);
}

test('people who share a phone never see each other’s cards', async () => {
  const page = await site.open('/en/play/', { width: 360, height: 740, hasTouch: true });
  const position = {
    turn: 0,
    phase: 'roll',
    seats: [{ hand: { ore: 2, grain: 1, wool: 1 } }, { hand: { brick: 8 } }, {}],
  };
  const moves = [
    { seat: 0, move: { type: 'roll', dice: [1, 1] } },
    { seat: 0, move: { type: 'buyCard', card: 'monopoly' } },
    { seat: 0, move: { type: 'endTurn' } },
  ];
  const table = { scenario: bundled('base'), players: 3, with: [], options: {}, seed: 1 };
  await openRecord(page, JSON.stringify({ record: 1, engine: ENGINE_VERSION, ...table, position, moves }));
  await button(page, 'To the latest move').tap();
  await setUp(page, 'Go on with this game', async () => {
    for (const [color, name] of Object.entries({ Red: '<b>Ana', Blue: 'Bo' })) {
      await page.getByLabel(`${color}: name`).fill(name);
      await page.getByLabel(`${color}: played by`).selectOption('Person');
    }
  });
  const secrets = async () => ({
    ore: await scores(page).getByRole('img', { name: 'Ore' }).count(),
    brick: await scores(page).getByRole('img', { name: 'Brick' }).count(),
    card: (await page.getByRole('main').textContent()).includes('Monopoly'),
  });
  const NONE = { ore: 0, brick: 0, card: false };

  await page.getByRole('heading', { name: 'Pass the device to Bo' }).waitFor();
  expect(await secrets()).toEqual(NONE);
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, 'I am Bo').tap();
  await soon(secrets).toEqual({ ...NONE, brick: 1 });

  await button(page, 'Undo').tap();
  await button(page, 'I am <b>Ana').waitFor();
  expect(await secrets()).toEqual(NONE);
  await button(page, 'I am <b>Ana').tap();
  await soon(secrets).toEqual({ ore: 1, brick: 0, card: true });
  expect((await told(page)).at(-1)).toMatch(/^<b>Ana .*Monopoly/);

  await page.reload();
  await button(page, 'I am <b>Ana').waitFor();
  expect(await secrets()).toEqual(NONE);
  await button(page, 'I am <b>Ana').tap();
  async function expectBoardAndMoveInSight() {
    for (const part of [page.locator('[data-viewport]'), page.getByRole('button', { name: /^End/ })]) {
      const { y, height } = await part.boundingBox();
      expect([y >= 0, y + height <= page.viewportSize().height]).toEqual([true, true]);
    }
  }
  await expectBoardAndMoveInSight();
  const [slider, panel] = await Promise.all(
    [timeline(page), page.locator('section:has([data-question])').last()].map((part) => part.boundingBox()),
  );
  expect(slider.y + slider.height).toBeLessThanOrEqual(panel.y);
  expect(await sidewaysOverflow(page)).toBe(0);

  await page.setViewportSize({ width: 740, height: 360 });
  await page.locator('[data-standalone]').evaluate((table) => table.scrollIntoView());
  await expectBoardAndMoveInSight();
});

test('a game is scrubbed, reloaded, played on from earlier, and undone', async () => {
  const page = await site.open(GAME);
  await found(page);
  const log = await told(page);

  await timeline(page).fill('4');
  await soon(() => told(page)).toEqual(log.slice(0, 4));
  await page.reload();
  await atMove(page, 4, 10);
  await button(page, 'Step back').click();
  await atMove(page, 3, 10);
  await button(page, 'To the latest move').click();
  await soon(() => told(page)).toEqual(log);

  await button(page, 'Undo').click();
  await atMove(page, 1, 1);
  expect(await told(page)).toEqual(log.slice(0, 1));

  await timeline(page).press('Home');
  await button(page, 'Play on from here').click();
  await atMove(page, 0, 0);
  await page.locator('[data-place]').last().press('Enter');
  await atMove(page, 1, 1);
  const other = await told(page);
  expect(other).not.toEqual(log.slice(0, 1));

  await page.getByRole('link', { name: 'Saved games' }).click();
  await page.getByRole('listitem').filter({ hasText: 'Red · starting pieces' }).getByRole('link').click();
  await soon(() => told(page)).toEqual(other);

  await page.goto(site.url(GAME));
  await atMove(page, 0, 0);
  await page.getByRole('link', { name: 'Go back to it' }).click();
  await soon(() => told(page)).toEqual(other);
});

test('a record is downloaded, and replayed in another browser, which refuses bad files', async () => {
  const page = await site.open(GAME);
  await found(page);
  const downloading = page.waitForEvent('download');
  await button(page, 'Download the record').click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe('base-1.game.json');
  const text = readFileSync(await download.path(), 'utf8');
  expect(Object.keys(replay(readRecord(text).record).view('all').board.pieces)).toHaveLength(10);

  const other = await site.open(`/en/play/?game=${new URL(page.url()).searchParams.get('game')}&pace=fastest`);
  await other.getByText('That game is not in this browser').waitFor();
  await openRecord(other, text);
  await atMove(other, 0, 10);
  await button(other, 'Play').click();
  await atMove(other, 10, 10);
  expect(await told(other)).toEqual(await told(page));
  const board = await boardOf(other);

  await openRecord(other, JSON.stringify(bundled('base')));
  await other
    .getByRole('dialog', { name: 'mine.json cannot be opened' })
    .getByText('not the record of a game')
    .waitFor();
  await button(other, 'Close').click();
  expect(await boardOf(other)).toBe(board);

  await openRecord(other, text.replace('{"seat":1,', '{"seat":2,'));
  await other.getByText('The replay stopped at move 3 of 10').waitFor();
  await other.getByText('Another player must decide first.').waitFor();
});

test('a changed rule is seen in the same game at one click, and a game outside the editor is asked first', async () => {
  const options = { rural: { type: 'boolean', default: false, title: 'Ban cities' } };
  const rule = { id: 'rural', title: 'Country life', text: 'No cities.', forbid: 'build' };
  const draft = withOverlay({ options, rules: [{ ...rule, if: "rural && piece == 'city'" }] });
  const game = await openDraftAt(site, 'editor', draft);
  const id = new URL(game.url()).searchParams.get('draft');
  await game.goto(site.url(`/en/play/?draft=${id}&seats=planner&seed=1&pace=fastest`));
  const winner = await game.getByTestId('winner').innerText();
  const address = game.url();

  await game.getByText('This scenario’s own rules').click();
  await button(game, 'Edit “Country life”').click();
  await game.locator('[data-path="/overlays/0/rules/0"][data-visited]').waitFor();
  const ban = async (on) => {
    await openTab(game, 'Rules');
    await game.getByRole('checkbox', { name: 'Ban cities' }).first().setChecked(on);
    await openTab(game, 'Preview');
  };

  await ban(true);
  const stopped = game.getByRole('status').filter({ hasText: /The replay stopped at move \d+ of \d+, on turn \d+/ });
  expect(await stopped.innerText()).toMatch(/may not build a city on .* No cities\./);
  await ban(false);
  await game.getByText(/All \d+ moves were replayed/).waitFor();
  expect(await game.getByTestId('winner').innerText()).toBe(winner);
  await ban(true);
  await saved(game);

  await game.goto(address);
  await button(game, 'Keep the old rules').click();
  expect(await game.getByTestId('winner').innerText()).toBe(winner);
  await game.reload();
  await button(game, 'Replay under the new rules').click();
  await stopped.waitFor();
  await button(game, 'Play on from there').click();
  await stopped.waitFor({ state: 'detached' });
});
