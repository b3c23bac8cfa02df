import { expect, test } from 'vitest';
import { accessibilityFaults, sidewaysOverflow } from '../testing/checks.ts';
import { useSite } from '../testing/site.ts';
import guide from './messages/en.json';
import { GUIDE_PAGES } from './pages.ts';

const site = useSite();

test('a reader without scripts finds the guide, and follows its links to a heading', async () => {
  const page = await site.open('/en/', { javaScriptEnabled: false });
  const link = (name) => page.getByRole('link', { name, exact: true }).first();
  await link('Guide').click();
  await link('Tutorial: build a volcano').click();
  await link('hint').click();
  await page.waitForURL(site.url('/en/guide/overlays/#hints-for-bots'));
  expect(await page.locator(':target').innerText()).toBe('Hints for bots');
  expect(await link('Guide').getAttribute('aria-current')).toBe('page');
  await link('File format').click();
  await page.waitForURL(site.url('/en/guide/format/'));
  const schema = await page.request.get(site.url(await link('public/schema/v1.json').getAttribute('href')));
  expect((await schema.json()).title).toBe('Hexwright scenario');
});

test.each([
  { width: 360, colorScheme: 'dark' },
  { width: 1280, colorScheme: 'light' },
])('every page is accessible and fits $width px in $colorScheme', async (options) => {
  const page = await site.open('/en/guide/', options);
  expect(await accessibilityFaults(page)).toEqual([]);
  for (const id of GUIDE_PAGES) {
    await page.goto(site.url(`/en/guide/${id}/`));
    expect(await page.getByRole('heading', { level: 1 }).innerText()).toBe(guide.pages[id].title);
    expect(await sidewaysOverflow(page), id).toBe(0);
    expect(await accessibilityFaults(page), id).toEqual([]);
  }
});
