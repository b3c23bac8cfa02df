import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { HOSTILE, mistyLake } from '../../engine/print/testing/scenarios.ts';
import { fingerprintOf } from '../../scenario-schema/share/fingerprint.ts';
import { writeLink } from '../../scenario-schema/share/link.ts';
import { accessibilityFaults, sidewaysOverflow } from '../testing/checks.ts';
import { pdfOf, pdfPages, textOfPages } from '../testing/pdf.ts';
import { useSite } from '../testing/site.ts';

const site = useSite();
const folder = mkdtempSync(join(tmpdir(), 'hexwright-print-'));
afterAll(() => rmSync(folder, { recursive: true }));

const laidOut = (page) => page.locator('[aria-busy=false] [data-sheet]').first().waitFor();
const packed = (text) => text.replace(/\s/g, '');
const sizeOf = (pdf) =>
  /Page size: +(\d+)\S* x (\d+)/.exec(`${execFileSync('pdfinfo', ['-'], { input: pdf })}`).slice(1);

async function openKit(scenario, query, { locale = 'en', script = '' } = {}) {
  const page = await site.blank();
  await page.addInitScript(script);
  await page.goto(site.url(`/${locale}/print/?source=link&${query}#${writeLink(scenario)}`));
  await laidOut(page);
  return page;
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
  const path = join(folder, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

test('every page says what it belongs to, and only the last has the seed', async () => {
  const scenario = mistyLake();
  const page = await openKit(scenario, 'seed=heron&paper=a4&parts=setUp,aid,rules,cutOuts,key');
  const pdf = await pdfOf(page);
  const pages = textOfPages(pdf).map(packed);
  expect(sizeOf(pdf)).toEqual(['594', '841']);
  expect(pages.length).toBeGreaterThan(8);
  for (const [index, text] of pages.entries()) {
    const lines = ['Misty Lake', 'By The Tuesday table', fingerprintOf(scenario), 'unofficial fan work'];
    for (const line of [...lines, `${index + 1} / ${pages.length}`]) expect(text).toContain(packed(line));
  }
  expect(pages.filter((text) => /heron|Organizer’skey/.test(text))).toEqual([pages.at(-1)]);
  expect(pages[0]).toContain('Beforethefirstturn');
  expect(pages.join()).not.toContain('Whattoprint');
});

test('a token bears its whole text, or the number of a note that does', async () => {
  const scenario = mistyLake();
  const { cup, map } = scenario.overlays[1].tokens.relic.faces;
  cup.text = 'A golden cup, which you may show at any time, and which is then worth a point for each of your harbors.';
  const page = await openKit(scenario, 'parts=cutOuts');
  const texts = await page.locator('[data-cut=token]').allInnerTexts();
  expect([...new Set(texts)]).toEqual(['Relic: see note 1', map.text, 'Dust', 'Relic']);
  expect(await page.locator('[data-sheet] li').allInnerTexts()).toEqual([cup.text]);
});

test('without margin boxes, in Korean and on Letter, each page still has its lines', async () => {
  const scenario = mistyLake();
  const options = { locale: 'ko', script: 'delete window.CSSMarginRule' };
  const pdf = await pdfOf(await openKit(scenario, 'paper=letter&parts=setUp,rules', options));
  const pages = textOfPages(pdf).map(packed);
  expect(sizeOf(pdf)).toEqual(['612', '792']);
  expect(pages.length).toBeGreaterThan(4);
  for (const text of pages)
    for (const line of ['MistyLake', 'TheTuesdaytable', fingerprintOf(scenario), '비공식'])
      expect(text).toContain(line);
});

test('the printed pieces have their real size', async () => {
  const page = await openKit(mistyLake(), 'paper=letter&parts=cutOuts');
  const pdf = await pdfOf(page);
  /** The height in millimeters of each run of rows with ink, within the first piece's columns. */
  const inkRuns = (pageNumber, width) => {
    const crop = ['-f', pageNumber, '-l', pageNumber, '-r', 254, '-x', 140, '-W', width * 10].map(String);
    const image = execFileSync('pdftoppm', ['-gray', ...crop, '-'], { input: pdf, maxBuffer: 2 ** 24 });
    const [header, columns, rows] = /^P5\s(\d+) (\d+)\s255\s/.exec(image.toString('latin1', 0, 20));
    const inked = Array.from({ length: Number(rows) }, (_, row) => {
      const start = header.length + row * Number(columns);
      return image.subarray(start, start + Number(columns)).some((gray) => gray < 230) ? '#' : ' ';
    });
    return inked
      .join('')
      .split(/ +/)
      .map((run) => run.length / 10);
  };
  expect(Math.max(...inkRuns(1, 26))).toBeCloseTo(25, 0);
  await page.emulateMedia({ media: 'print' });
  const widthOf = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((element) => (element.getBoundingClientRect().width * 25.4) / 96);
  expect(await widthOf('[data-cut=token]')).toBeCloseTo(25, 1);
  expect(await widthOf('[data-cut=hex]')).toBeCloseTo(80, 0);
});

test('hostile text stays text on paper and in the files', async () => {
  const page = await openKit(mistyLake({}, HOSTILE), 'parts=setUp,cutOuts');
  const pages = await pdfPages(page);
  expect(pages.length).toBeGreaterThan(2);
  for (const text of pages) expect(packed(text)).toContain('"}</style></title></svg><script>alert(1)');
  const files = [await download(page, 'Board as SVG'), await download(page, 'Rules as HTML')];
  for (const file of files) {
    await page.goto(`${pathToFileURL(file)}`);
    expect([await page.title(), await page.locator('script, img').count()]).toEqual([HOSTILE, 0]);
  }
});

test('from the Share dialog: a PNG, a file that opens from disk on a phone, and the kit', async () => {
  const page = await site.open('/en/rules/treasure-islands/', { width: 360, height: 740 });
  // The button does nothing until the page's script has come.
  const share = async () => {
    await page.getByRole('button', { name: 'Share' }).click();
    return page.getByRole('dialog').count();
  };
  await expect.poll(share, { timeout: 30_000, interval: 500 }).toBe(1);
  await page.getByRole('tab', { name: 'Print' }).click();
  await page.getByRole('dialog').getByLabel('Players').selectOption('3');
  const png = readFileSync(await download(page, 'Board as PNG'));
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16) > 2000, png.length > 200_000]).toEqual([
    'PNG',
    true,
    true,
  ]);
  const address = `${pathToFileURL(await download(page, 'Rules as HTML'))}`;

  await page.getByRole('link', { name: 'Open the print kit' }).click();
  await laidOut(page);
  await page.getByLabel('Full rules').uncheck();
  await page.getByLabel('Organizer’s key').first().check();
  await page.getByRole('heading', { name: 'Organizer’s key' }).waitFor();
  expect(Object.fromEntries(new URL(page.url()).searchParams)).toMatchObject({ players: '3', parts: 'setUp,aid,key' });
  expect([await sidewaysOverflow(page), await accessibilityFaults(page)]).toEqual([0, []]);

  const phone = await site.blank({ width: 360, height: 740, javaScriptEnabled: false, colorScheme: 'dark' });
  const requests: string[] = [];
  phone.on('request', (request) => requests.push(request.url()));
  await phone.goto(address);
  expect(await phone.locator('header').innerText()).toMatch(/Fingerprint \w{4}-\w{4}.*15 points win with 3 players/s);
  await phone.getByRole('navigation').getByRole('link', { name: 'Player aid' }).click();
  await phone.locator('.example summary').first().click();
  expect(await phone.locator('.example[open] svg').first().isVisible()).toBe(true);
  expect([await sidewaysOverflow(phone), requests]).toEqual([0, [address]]);
});
