import { readFileSync } from 'node:fs';
import jsQR from 'jsqr';
import { expect, test } from 'vitest';
import { exportPioneers } from '../../engine/convert/export-pioneers.ts';
import { bundled, houseRules } from '../../engine/testing/scenarios.ts';
import { fingerprintOf } from '../../scenario-schema/share/fingerprint.ts';
import { readLink, writeBundledLink, writeLink } from '../../scenario-schema/share/link.ts';
import { browserHolding, heading, record } from '../_drafts/testing/storage.ts';
import { storedDrafts } from '../_editor/testing/editor-page.ts';
import { button, soon } from '../_table/testing/table-page.ts';
import { accessibilityFaults, sidewaysOverflow } from '../testing/checks.ts';
import { useSite } from '../testing/site.ts';

const site = useSite();
const base = bundled('base');
const isle = { format: 1, id: 'isle', title: 'Isle', layouts: [{ ...base.layouts[0], provenance: undefined }] };

const linkIn = (page) => page.getByLabel('Link to send').inputValue();
const follow = (page, name) => page.getByRole('main').getByRole('link', { name, exact: true }).click();
const faultsOf = async (page) => [await accessibilityFaults(page), await sidewaysOverflow(page)];

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path());
}

/** What a camera would read from a PNG. */
async function scan(page, png) {
  const { side, gray } = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (each) => each.charCodeAt(0))]));
    const pen = new OffscreenCanvas(400, 400).getContext('2d');
    pen.drawImage(image, 0, 0, 400, 400);
    const reds = pen.getImageData(0, 0, 400, 400).data.filter((_, index) => index % 4 === 0);
    return { side: 400, gray: reds.join() };
  }, png.toString('base64'));
  const pixels = Uint8ClampedArray.from(gray.split(',').flatMap((value) => [value, value, value, 255]));
  return jsQR(pixels, side, side, { inversionAttempts: 'dontInvert' })?.data;
}

test('a bundled scenario is shared from its rules as a link, a QR code, a file and a Pioneers map', async () => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await site.open('/en/rules/base/?players=3', { width: 360, colorScheme: 'dark', permissions });
  await page.getByText(fingerprintOf(base)).waitFor();
  await soon(() => page.getByRole('radio', { name: '3' }).isChecked()).toBe(true);
  await button(page, 'Share').click();
  await page.getByLabel('Include players, options and seed').check();
  await page.getByLabel('Seed', { exact: true }).fill('spring');
  await page.getByText('others cannot open the link').waitFor();
  const address = await linkIn(page);
  const table = { players: 3, seed: 'spring' };
  expect(readLink(address)).toEqual({ bundled: { id: 'base', fingerprint: fingerprintOf(base) }, table });
  await button(page, 'Copy the link').click();
  await soon(() => page.evaluate(() => navigator.clipboard.readText())).toBe(address);
  expect(await scan(page, await page.getByRole('img', { name: 'QR code' }).screenshot())).toBe(address);
  expect(await scan(page, await downloaded(page, 'Download the QR code'))).toBe(address);

  await page.getByRole('tab', { name: 'File' }).click();
  expect(await downloaded(page, 'Download the file')).toEqual(readFileSync('public/scenarios/base.json'));
  await page.getByRole('tab', { name: 'Pioneers map' }).click();
  expect(`${await downloaded(page, 'Download the Pioneers map')}`).toBe(
    exportPioneers(base, [], { ...table, language: 'en' }).text,
  );
});

test('a link to an older version of a draft is a preview, and its copy leaves the draft alone', async () => {
  const page = await browserHolding(site, [record({ text: JSON.stringify(isle) })], { width: 360 });
  await page.goto(site.url('/en/drafts/'));
  await button(page, 'Share Isle').click();
  await page.getByLabel('Include players, options and seed').check();
  await page.getByText('Options', { exact: true }).click();
  await page.getByRole('spinbutton').first().fill('7');
  await soon(async () => readLink(await linkIn(page)).table.options).toEqual({ victoryPoints: 7 });
  expect(await faultsOf(page)).toEqual([[], 0]);
  const address = await linkIn(page);
  await page.keyboard.press('Escape');
  await button(page, 'Rename Isle').click();
  await page.getByRole('dialog').getByRole('textbox').fill('Newer isle');
  await page.keyboard.press('Enter');
  await heading(page, 'Newer isle');
  const before = await storedDrafts(page);

  await page.goto(`${address}.`);
  await page.getByText('as this seed deals it').waitFor();
  await page.getByText(fingerprintOf(isle)).waitFor();
  expect(await page.getByRole('main').getByRole('listitem').innerText()).toMatch(/: 7$/);
  expect(await faultsOf(page)).toEqual([[], 0]);
  expect(await storedDrafts(page)).toEqual(before);

  await button(page, 'Save a copy').click();
  await page.waitForURL(/editor/);
  await button(page, 'Share').click();
  await page.getByRole('dialog').getByText(fingerprintOf(isle)).waitFor();
  const after = await storedDrafts(page);
  expect(after.filter(({ id }) => id === 'isle')).toEqual(before);
  expect(after.filter(({ id }) => id !== 'isle').map(({ text }) => JSON.parse(text))).toEqual([isle]);
});

test('a stranger’s link leads to its rules, its table and its lab, where its text stays text', async () => {
  const title = '<img src=x onerror=alert(1)></h1><script>alert(2)</script>{0}';
  const overlays = [houseRules([{ id: 'gift', text: title, adjust: 'points', to: 'value + 1' }])];
  const data = writeLink({ ...isle, title, summary: title, authors: [title], overlays }, { players: 3, seed: title });
  const page = await site.open(`/open/#${data}`);
  const showsText = async (name = title) => {
    await page.getByRole('heading', { name, level: 1 }).waitFor();
    expect(await page.locator('main script, img[src=x]').count()).toBe(0);
  };
  await page.getByText('as this seed deals it').waitFor();
  await showsText();
  expect(
    await page.evaluate(async () => [await indexedDB.databases(), localStorage.length, sessionStorage.length]),
  ).toEqual([[], 0, 0]);

  await follow(page, 'Rules');
  await soon(() => page.getByRole('radio', { name: '3' }).isChecked()).toBe(true);
  // A jump within the page keeps the link's data, so that a reload still finds the scenario.
  const entry = page.getByRole('main').getByRole('navigation').locator('a[href^="#"]:visible').nth(2);
  const anchor = (await entry.getAttribute('href')).slice(1);
  await entry.click();
  await soon(() => new URL(page.url()).hash).toBe(`#${data}&${anchor}`);
  await page.reload();
  await page.locator(`[id="${anchor}"][data-visited]`).waitFor();
  await showsText();

  await follow(page, 'Play');
  await page.getByRole('img', { name: 'The board' }).waitFor();
  await showsText();
  await follow(page, 'Save a copy');
  await page.getByText('This is a preview').waitFor();
  await page.locator('main a[href*="/lab/"]').click();
  await page.getByRole('button', { name: /^Play .* games/ }).waitFor();
  await showsText();
  expect(await page.evaluate(() => indexedDB.databases())).not.toContainEqual(
    expect.objectContaining({ name: 'hexwright' }),
  );
});

test('a link says when it is cut off, damaged, out of date or faulty', async () => {
  const data = writeLink(isle);
  const page = await site.open(`/en/open/#${data.slice(0, 70)}`);
  const says = async (fragment, words) => {
    await page.goto(site.url(`/en/open/#${fragment}`));
    await page.getByText(words).waitFor();
  };
  await page.getByText('This link is cut off').waitFor();
  await page.getByLabel('Paste the whole link').fill(site.url(`/open/#${data}`).replace(/.{70}/g, '$&\n> '));
  await button(page, 'Open the link').click();
  await heading(page, 'Isle');
  await says(data.slice(0, 70) + data.slice(80), 'This link is damaged');
  await says('', 'This link is cut off');
  const outdated = writeBundledLink({ id: 'base', fingerprint: '0000-0000' }, { players: 8 });
  await says(outdated, `The sender had version 0000-0000, and this site has ${fingerprintOf(base)}`);
  await page.getByText('The nearest table is shown').waitFor();
  await says(writeLink({ ...isle, layouts: 3 }), 'This scenario has errors');
  await button(page, 'Save a copy').waitFor();
});

test('a link whose # was escaped still opens', async () => {
  const page = await site.open(`/open/%23${writeLink(isle)}`, { allowErrors: /404/ });
  await heading(page, 'Isle');
});

test('an unchanged copy is named, a long link warns, and past that or with errors there is the file', async () => {
  const dragons = bundled('desert-dragons');
  const others = ['great-canal', 'enchanted-land'].flatMap((id) => bundled(id).overlays.map(({ rules }) => rules));
  const prose = JSON.stringify(others).match(/.{1,1500}/g);
  const rulings = prose.map((text, index) => ({
    id: `r${index}`,
    mark: 'ruling',
    topic: 'setUp',
    title: 'More',
    text,
  }));
  const texts = [
    base,
    { ...base, title: 'Long' },
    { ...dragons, title: 'Huge', rulings },
    { ...isle, title: 'Faulty', layouts: 3 },
  ];
  const page = await browserHolding(
    site,
    texts.map((each, index) => record({ id: `d${index}`, text: JSON.stringify(each) })),
  );
  await page.goto(site.url('/en/drafts/'));
  for (const [title, words, links] of [
    [base.title.en, 'the link only names it', 1],
    ['Long', 'Chat programs may cut one of over 2,000', 1],
    ['Huge', 'Send the file instead', 0],
    ['Faulty', 'it can be shared only as a file', 0],
  ]) {
    await button(page, `Share ${title}`).click();
    await page.getByText(words).waitFor();
    expect([await page.getByLabel('Link to send').count(), await button(page, 'Download the file').count()]).toEqual([
      links,
      1 - links,
    ]);
    await page.keyboard.press('Escape');
  }
});
