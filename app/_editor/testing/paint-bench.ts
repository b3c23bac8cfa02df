/** Times painting in Chromium, on the built site. docs/performance.md says what each figure holds. */
import type { AddressInfo } from 'node:net';
import type { Browser, Page } from 'playwright-core';
import { columns } from '../../../engine/cli/output.ts';
import { scenarioWith, squareOfHexes } from '../../../engine/picture/testing/scenarios.ts';
import type { Point } from '../../../scenario-schema/geometry/points.ts';
import { launchChromium } from '../../testing/chromium.ts';
import { serveBuild } from '../../testing/serve-build.ts';
import { centerOf, pickBrush, pickFile, problemSummary, saved } from './editor-page.ts';

const SIZES = [150, 600, 2400];
const STROKES = 6;
const STROKE_LENGTH = 12;
const FRAME_MS = 1000 / 60;
const VIEWPORT = { width: 1280, height: 900 };

type Phase = 'pointerdown' | 'pointermove' | 'pointerup';
type Times = Record<Phase, number[]>;

/**
 * In the page. The clock starts before any of the site's handlers, and stops in the first task after the next frame's
 * style, layout and paint. A move counts only if the page shows more hexes by then.
 */
const PROBE = `
  window.timeNext = (type) => {
    const shown = () => document.querySelectorAll('[data-sketch] > g, [data-box]').length;
    window.timed = new Promise((resolve, reject) => {
      const before = shown();
      addEventListener(type, () => {
        const start = performance.now();
        requestAnimationFrame(() => {
          const drew = type === 'pointerup' ? shown() === 0 : shown() > before;
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => drew ? resolve(performance.now() - start) : reject(new Error(type + ' drew nothing'));
          port2.postMessage(0);
        });
      }, { capture: true, once: true });
    });
  };`;

/** The least that a page can do for a stroke: one box for each event. */
const BASELINE = `<script>
  const dab = (e) => e.buttons && document.body.insertAdjacentHTML('beforeend',
    '<div data-box style="position:fixed;width:20px;height:20px;background:green;left:' + e.x + 'px;top:' + e.y + 'px"></div>');
  onpointerdown = onpointermove = dab;
  onpointerup = () => document.body.replaceChildren();
</script><body></body>`;

/** Dealt hexes, as most large boards have, so that every dab has tables to keep in step. */
function boardOf(size: number): { text: string; rows: string[][] } {
  const side = Math.ceil(Math.sqrt(size));
  const names = Object.keys(squareOfHexes(side)).slice(0, size);
  const each = (keys: readonly (string | number)[]): object =>
    Object.fromEntries(keys.map((key) => [key, size / keys.length]));
  const land = {
    terrains: each(['forest', 'hills', 'pasture', 'fields', 'mountains']),
    numbers: each([2, 3, 4, 5, 6, 8, 9, 10, 11, 12]),
  };
  const hexes = Object.fromEntries(names.map((name) => [name, { region: 'land' }]));
  const scenario = scenarioWith({ hexes, regions: { land }, harbors: { '0,0,W': 'ore', '2,0,NE': 'generic' } });
  const rows = Array.from({ length: STROKES + 1 }, (_, row) => names.slice((row + 1) * side).slice(0, STROKE_LENGTH));
  return { text: JSON.stringify(scenario, null, 2), rows };
}

async function stroke(page: Page, [first, ...rest]: readonly Point[], times: Times): Promise<void> {
  async function timed(phase: Phase, act: () => Promise<void>): Promise<void> {
    await page.evaluate(`timeNext('${phase}')`);
    await act();
    times[phase].push(await page.evaluate<number>('timed'));
  }
  await page.mouse.move(first.x, first.y);
  await timed('pointerdown', () => page.mouse.down());
  for (const { x, y } of rest) await timed('pointermove', () => page.mouse.move(x, y));
  await timed('pointerup', () => page.mouse.up());
}

const noTimes = (): Times => ({ pointerdown: [], pointermove: [], pointerup: [] });

async function timeBaseline(browser: Browser): Promise<Times> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.setContent(BASELINE);
  await page.evaluate(PROBE);
  const times = noTimes();
  for (let row = 0; row <= STROKES; row++) {
    const points = Array.from({ length: STROKE_LENGTH }, (_, index) => ({ x: 50 + 30 * index, y: 50 + 30 * row }));
    await stroke(page, points, row === 0 ? noTimes() : times);
  }
  await page.close();
  return times;
}

async function timeBoard(browser: Browser, site: string, size: number): Promise<Times> {
  const { text, rows } = boardOf(size);
  // Every page here is a first visit, which would store the whole site for offline use while the clock runs.
  const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: 'block' });
  page.setDefaultTimeout(300_000);
  await page.goto(`${site}/en/drafts/`);
  await pickFile(page, text);
  await pickBrush(page, 'Terrain', 'Hills');
  await page.evaluate(PROBE);
  const times = noTimes();
  for (const [index, row] of rows.entries()) {
    await problemSummary(page);
    const [from, to] = [await centerOf(page, row[0]), await centerOf(page, row[1])];
    // The first stroke warms the compiler up.
    await stroke(
      page,
      row.map((_, step) => ({ x: from.x + step * (to.x - from.x), y: from.y })),
      index === 0 ? noTimes() : times,
    );
    await saved(page);
  }
  const painted = await page.locator('[data-place][aria-label*=": Hills"]').count();
  if (painted !== rows.flat().length) throw new Error(`${painted} hexes were painted, not ${rows.flat().length}.`);
  await page.close();
  return times;
}

function quantile(times: readonly number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1];
}

function rowOf(name: string, { pointerdown, pointermove, pointerup }: Times): string[] {
  const figures = [
    quantile(pointermove, 0.5),
    quantile(pointermove, 0.95),
    quantile(pointerdown, 0.5),
    quantile(pointerup, 0.5),
  ];
  const inTime = pointermove.filter((time) => time <= FRAME_MS).length;
  return [name, ...figures.map((figure) => figure.toFixed(1)), `${inTime} of ${pointermove.length}`];
}

const [server, browser] = await Promise.all([serveBuild(), launchChromium()]);
try {
  const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const rows = [rowOf('bare page', await timeBaseline(browser))];
  for (const size of SIZES) rows.push(rowOf(`${size} hexes`, await timeBoard(browser, site, size)));
  console.log(`Painting in Chromium ${browser.version()}: milliseconds from a pointer event to its painted frame.`);
  console.log(
    columns([['board', 'move', 'move, 95%', 'press', 'release', 'moves within a frame'], ...rows]).join('\n'),
  );
} finally {
  await browser.close();
  server.close();
}
