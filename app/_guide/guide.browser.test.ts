import { expect, test } from 'vitest';
import { accessibilityFaults, sidewaysOverflow } from '../testing/checks.ts';
import { useSite } from '../testing/site.ts';
import { guideText } from './pages.ts';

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
  await link('All pages').click();
  await link(guideText('format', 'en').title).click();
  await page.waitForURL(site.url('/en/guide/format/'));
  const schema = await page.request.get(site.url(await link('public/schema/v1.json').getAttribute('href')));
  expect((await schema.json()).title).toBe('Hexwright scenario');
});

test.each([
  { locale: 'en', width: 360, colorScheme: 'dark', pages: ['tutorial', 'overlays', 'language', 'format'] },
  { locale: 'en', width: 1280, colorScheme: 'light', pages: ['tutorial', 'overlays', 'language', 'format'] },
  { locale: 'es', width: 360, colorScheme: 'light', pages: ['board'] },
  { locale: 'ko', width: 360, colorScheme: 'light', pages: ['rule-builder'] },
])('pages in $locale are accessible and fit $width px in $colorScheme', async ({ locale, pages, ...options }) => {
  const page = await site.open(`/${locale}/guide/`, options);
  expect(await accessibilityFaults(page)).toEqual([]);
  for (const id of pages) {
    await page.goto(site.url(`/${locale}/guide/${id}/`));
    expect(await page.getByRole('heading', { level: 1 }).innerText()).toBe(guideText(id, locale).title);
    expect(await sidewaysOverflow(page), id).toBe(0);
    expect(await accessibilityFaults(page), id).toEqual([]);
  }
});
