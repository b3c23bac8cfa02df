import { join } from 'node:path';
import { buildSync } from 'esbuild';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { scenarioWith, squareOfHexes } from '../../engine/picture/testing/scenarios.ts';
import { useBrowser } from '../testing/browser.ts';
import type { BenchBoard } from './testing/bench.tsx';

const visit = useBrowser();
const [script, style] = buildSync({
  entryPoints: [join(import.meta.dirname, 'testing/bench.tsx')],
  bundle: true,
  write: false,
  outdir: 'bench',
  jsx: 'automatic',
}).outputFiles;

const hexes = squareOfHexes(4);
const island: BenchBoard = { scenario: scenarioWith({ hexes }), targets: Object.keys(hexes) };

const show = (page: Page, ...boards: BenchBoard[]) => page.evaluate((all) => window.show(all), boards);
const reports = (page: Page) => page.evaluate(() => window.reports);
const target = (page: Page, place: string) => page.locator(`[data-place="${place}"]`);
const focused = (page: Page) => page.evaluate(() => document.activeElement?.getAttribute('data-place'));

async function bench(...boards: BenchBoard[]) {
  const page = await visit({ width: 700, height: 900, hasTouch: true });
  await page.addStyleTag({ content: style.text });
  await page.addScriptTag({ content: script.text });
  await show(page, ...boards);
  return page;
}

async function middleOf(page: Page, place: string) {
  const { x, y, width, height } = await target(page, place).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function moveTo(page: Page, place: string) {
  const { x, y } = await middleOf(page, place);
  await page.mouse.move(x, y);
}

describe('the board', () => {
  it('names knights, walls, metropolises, the merchant, counters and a hex that yields nothing', async () => {
    const overlays = [{ id: 'o', title: 'O', counters: { wear: { of: 'hex', title: 'Wear' } } }];
    const page = await bench({
      scenario: scenarioWith({}, { overlays }),
      view: {
        hexes: { '0,0': { terrain: 'forest', number: 8, barren: true } },
        pieces: {
          '0,0,N': { piece: 'city', seat: 1, wall: true, metropolis: 'trade' },
          '0,0,S': { piece: 'knight', seat: 0, strength: 2, active: true },
        },
        merchant: { at: '0,0', seat: 1 },
      },
      placeCounters: { '0,0': { wear: 3 } },
      targets: ['0,0', '0,0,N', '0,0,S'],
    });
    expect(await page.getByRole('button').evaluateAll((all) => all.map((one) => one.ariaLabel))).toEqual([
      'A1: Forest, 8, produces nothing, Wear 3, Merchant controlled by Blue',
      'the north corner of A1: Blue trade metropolis with a wall',
      'the south corner of A1: Red knight of strength 2 (active)',
    ]);
  });

  it('names each target by its label and what is on it', async () => {
    const scenario = scenarioWith({
      hexes: { '0,0': { terrain: 'forest', number: 8 }, '1,0': { region: 'isles', faceDown: true } },
      harbors: { '0,0,W': 'wool' },
      tokens: { '0,0,N': ['coin', 'coin'] },
      pieces: [{}, { cities: ['0,0,N'] }],
      robber: '0,0',
    });
    const page = await bench({ scenario, targets: ['0,0', '1,0', '2,0', '0,0,W', '0,0,N'] });
    expect(await page.getByRole('button').evaluateAll((all) => all.map((one) => one.ariaLabel))).toEqual([
      'A1: Forest, 8, Robber',
      'A2: dealt from Isles, face down',
      'Empty space east of A2',
      'the west side of A1: Wool harbor',
      'the north corner of A1: Blue city, Coin × 2',
    ]);
  });

  it('reports clicks and taps on hexes, corners and edges, and nothing elsewhere', async () => {
    const page = await bench({ ...island, targets: ['1,1', '1,1,N', '1,1,E', '4,0'] });
    for (const place of ['1,1', '1,1,N', '4,0']) await target(page, place).click();
    await target(page, '1,1,E').tap();
    await page.mouse.click(120, 420);
    expect(await reports(page)).toEqual(['1,1', '1,1,N', '4,0', '1,1,E']);
  });

  it('reports a drag as one stroke, with each hex once, however fast it is', async () => {
    const page = await bench({ ...island, strokes: true });
    await moveTo(page, '0,1');
    await page.mouse.down();
    await moveTo(page, '3,1');
    await moveTo(page, '1,1');
    await page.mouse.up();
    expect(await reports(page)).toEqual(['start', '0,1', '1,1', '2,1', '3,1', 'end']);
  });

  it('follows a finger', async () => {
    const page = await bench({ ...island, strokes: true });
    const touch = await page.context().newCDPSession(page);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [await middleOf(page, '0,0')] });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [await middleOf(page, '0,2')] });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(() => reports(page)).toEqual(['start', '0,0', '0,1', '0,2', 'end']);
  });

  it('holds still while a stroke grows it, and cancels on Escape', async () => {
    const page = await bench({ ...island, strokes: true });
    const before = await middleOf(page, '1,1');
    await moveTo(page, '1,1');
    await page.mouse.down();
    await show(page, { ...island, scenario: scenarioWith({ hexes: squareOfHexes(6) }), strokes: true });
    expect(await middleOf(page, '1,1')).toEqual(before);
    await page.keyboard.press('Escape');
    await moveTo(page, '2,1');
    await page.mouse.up();
    expect(await reports(page)).toEqual(['start', '1,1', 'cancel']);
    expect(await middleOf(page, '1,1')).not.toEqual(before);
  });

  it('is one tab stop, within which arrows move and Enter or Space picks', async () => {
    const page = await bench({ ...island, strokes: true });
    for (const key of ['Tab', 'ArrowRight', 'Enter', 'ArrowDown', 'ArrowDown', 'Space']) await page.keyboard.press(key);
    expect(await reports(page)).toEqual(['start', '1,0', 'end', 'start', '0,2', 'end']);
    expect(await page.locator('[tabindex="0"]').count()).toBe(1);
  });

  it('keeps the focus nearby when a pick takes its target away', async () => {
    const page = await bench({ ...island, targets: ['0,0', '1,0', '2,3'] });
    for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
    await show(page, { ...island, targets: ['1,0', '2,3'] });
    await expect.poll(() => focused(page)).toBe('1,0');
  });

  it('shares no id with another board on the page', async () => {
    const page = await bench(island, { scenario: { ...island.scenario, id: 'other' } });
    const { ids, strays } = await page.evaluate(() => ({
      ids: [...document.querySelectorAll('[id]')].map(({ id }) => id),
      strays: [...document.querySelectorAll('use')].filter(
        (use) => document.getElementById(use.href.baseVal.slice(1))?.closest('svg') !== use.closest('svg'),
      ).length,
    }));
    expect(ids.length).toBeGreaterThan(20);
    expect(new Set(ids).size).toBe(ids.length);
    expect(strays).toBe(0);
  });

  it('draws 2,500 hexes, and touches little of the page when one is repainted', async () => {
    const many = squareOfHexes(50);
    const targets = Object.keys(many);
    const page = await bench({ scenario: scenarioWith({ hexes: many }), targets });
    await target(page, '5,20').click();
    expect(await reports(page)).toEqual(['5,20']);
    const repainted = { scenario: scenarioWith({ hexes: { ...many, '5,20': { terrain: 'desert' } } }), targets };
    const changes = await page.evaluate((board) => {
      const observer = new MutationObserver(() => {});
      observer.observe(document.body, { subtree: true, childList: true, attributes: true });
      window.show([board]);
      return observer.takeRecords().length;
    }, repainted);
    expect(changes).toBeGreaterThan(0);
    expect(changes).toBeLessThan(10);
  });
});
