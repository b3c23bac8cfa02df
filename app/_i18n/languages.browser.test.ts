import { expect, test } from 'vitest';
import { browserHolding, holdStore } from '../_drafts/testing/storage.ts';
import { openJson, pickBrush, place, storedDrafts } from '../_editor/testing/editor-page.ts';
import { inSight, openRules } from '../_reference/testing/reading.ts';
import { accessibilityFaults, sidewaysOverflow } from '../testing/checks.ts';
import { useSite } from '../testing/site.ts';

const site = useSite();
const openMenu = (page) => page.getByRole('banner').locator('summary').click();

async function switchTo(page, name) {
  await openMenu(page);
  await page.getByRole('banner').getByRole('link', { name }).click();
}

test("the root picks the browser's language, and then the one last chosen; switching keeps the place", async () => {
  const page = await site.open('/', { locale: 'es-MX', width: 360 });
  await page.waitForURL(site.url('/es/'));
  expect(await page.getByRole('contentinfo').innerText()).toMatch(/no oficial[\s\S]*modelo/);
  await openMenu(page);
  expect(await accessibilityFaults(page)).toEqual([]);
  // The narrowest screen for two rows, for one, and for one with each wider form of the search button.
  for (const width of [320, 801, 833, 961]) {
    await page.setViewportSize({ width, height: 700 });
    expect(await sidewaysOverflow(page), `${width} px`).toBe(0);
  }
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'English' }).waitFor({ state: 'hidden' });

  await page.goto(site.url('/es/guide/format/?from=here#places'));
  await switchTo(page, '한국어');
  await page.waitForURL(site.url('/ko/guide/format/?from=here#places'));
  expect(await page.locator('html[lang=ko] h2:target').count()).toBe(1);
  expect(await page.locator('link[hreflang=es]').getAttribute('href')).toBe('/es/guide/format/');
  await page.goto(site.url('/'));
  await page.waitForURL(site.url('/ko/'));
});

test('without scripts, the root offers the languages and the switcher keeps the page', async () => {
  const page = await site.open('/', { javaScriptEnabled: false });
  await page.getByRole('link', { name: '한국어' }).click();
  await page.getByRole('navigation').getByRole('link', { name: '가이드' }).click();
  await switchTo(page, 'Español');
  await page.waitForURL(site.url('/es/guide/'));
});

test('an edit that is not stored yet comes along, and the text editor speaks the new language', async () => {
  const page = await browserHolding(site, []);
  await page.goto(site.url('/en/editor/?template=small-island'));
  await pickBrush(page, 'Terrain', 'Mountains');
  const release = await holdStore(page);
  await place(page, '0,0').click();
  await switchTo(page, 'Español');
  await release();
  await page.waitForURL(/\/es\/editor\/\?draft=/);
  const drafts = await storedDrafts(page);
  expect(drafts).toMatchObject([{ text: expect.stringMatching(/"0,0": \{ "terrain": "mountains"/) }]);
  expect(new URL(page.url()).searchParams.get('draft')).toBe(drafts[0].id);

  await openJson(page);
  await page.keyboard.press('ControlOrMeta+f');
  await page.getByRole('textbox', { name: 'Buscar', exact: true }).waitFor();
});

test('far down a rules page, the contents open the rule being read in another language, at the same table', async () => {
  const page = await openRules(site, '/es/rules/great-canal/?players=3', { width: 360 });
  await page.getByText('Con 3 jugadores se gana').first().waitFor();
  await page
    .locator('#barbarian-attack')
    .evaluate((rule) => scrollBy({ top: rule.getBoundingClientRect().top - 60, behavior: 'instant' }));
  await page.getByRole('button', { name: 'Índice' }).click();
  await page.getByRole('button', { name: '한국어' }).click();
  await page.waitForURL(site.url('/ko/rules/great-canal/?players=3#barbarian-attack'));
  await expect.poll(() => inSight(page, 'barbarian-attack'), { timeout: 10_000 }).toBe(true);
});
