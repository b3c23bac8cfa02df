import { existsSync } from 'node:fs';
import { NextIntlClientProvider } from 'next-intl';
import { renderToStaticMarkup } from 'react-dom/server';
import { afterEach, expect, test, vi } from 'vitest';
import { LOCALES } from '../_i18n/locales.ts';
import { siteAddress } from './links.ts';
import guide from './messages/en.json';
import { Prose } from './Prose.tsx';
import { GUIDE_PAGES, guideText } from './pages.ts';

const htmlOf = (markdown, locale = 'en') =>
  renderToStaticMarkup(
    <NextIntlClientProvider locale={locale} timeZone="UTC" messages={{ guide }}>
      <Prose markdown={markdown} language={locale} />
    </NextIntlClientProvider>,
  );

const PAGES = Object.fromEntries(
  LOCALES.flatMap((locale) =>
    GUIDE_PAGES.map((page) => [`/${locale}/guide/${page}/`, htmlOf(guideText(page, locale).markdown, locale)]),
  ),
);

afterEach(() => vi.unstubAllEnvs());

test.each(Object.keys(PAGES))('every link of %s leads to a heading, a page or a file', (address) => {
  const links = Array.from(PAGES[address].matchAll(/href="([^"]*)"/g), ([, href]) => href);
  const leadsSomewhere = (link) => {
    const [path, anchor] = link.split('#');
    const html = PAGES[path || address];
    return html ? !anchor || html.includes(` id="${anchor}"`) : existsSync(`public${path}`);
  };
  expect(links).not.toEqual([]);
  expect(links.filter((link) => !leadsSomewhere(link))).toEqual([]);
});

test('a translated heading keeps the English anchor', () => {
  const html = htmlOf('# 제목\n\n## 봇 힌트 <a id="hints-for-bots"></a>\n\n[형식](format.md#places)', 'ko');
  expect(html).toContain('<h2 id="hints-for-bots"><a href="#hints-for-bots">봇 힌트 </a></h2>');
  expect(html).toContain('href="/ko/guide/format/#places"');
});

test('a link to a file that the site lacks becomes plain text', () => {
  expect(htmlOf('# Title\n\nSee [the commands](command-line.md).')).toContain('<p>See the commands.</p>');
});

test('links follow the folder that the site is hosted in', () => {
  vi.stubEnv('NEXT_PUBLIC_BASE_PATH', '/games');
  expect(siteAddress('format.md#places', 'en')).toBe('/games/en/guide/format/#places');
  expect(siteAddress('../../public/schema/v1.json', 'es')).toBe('/games/schema/v1.json');
  expect(siteAddress('../public/schema/v1.json', 'en')).toBe('/games/schema/v1.json');
});
