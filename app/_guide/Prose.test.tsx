import { existsSync } from 'node:fs';
import { NextIntlClientProvider } from 'next-intl';
import { renderToStaticMarkup } from 'react-dom/server';
import { afterEach, expect, test, vi } from 'vitest';
import { siteAddress } from './links.ts';
import guide from './messages/en.json';
import { Prose } from './Prose.tsx';
import { GUIDE_PAGES, markdownOf } from './pages.ts';

const htmlOf = (markdown) =>
  renderToStaticMarkup(
    <NextIntlClientProvider locale="en" timeZone="UTC" messages={{ guide }}>
      <Prose markdown={markdown} />
    </NextIntlClientProvider>,
  );

const PAGES = Object.fromEntries(GUIDE_PAGES.map((page) => [`/en/guide/${page}/`, htmlOf(markdownOf(page))]));

afterEach(() => vi.unstubAllEnvs());

test.each(Object.keys(PAGES))('every link of %s leads to a heading, a page or a file', (address) => {
  const links = Array.from(PAGES[address].matchAll(/href="([^"]*)"/g), ([, href]) => href);
  const leadsSomewhere = (link) => {
    const [path, anchor] = link.split('#');
    const html = PAGES[path || address];
    return html ? !anchor || html.includes(` id="${anchor}"`) : existsSync(`public${path}`);
  };
  expect(links.length).toBeGreaterThan(10);
  expect(links.filter((link) => !leadsSomewhere(link))).toEqual([]);
});

test('a link to a file that the site lacks becomes plain text', () => {
  expect(htmlOf('# Title\n\nSee [the commands](command-line.md).')).toContain('<p>See the commands.</p>');
});

test('links follow the folder that the site is hosted in', () => {
  vi.stubEnv('NEXT_PUBLIC_BASE_PATH', '/games');
  expect(siteAddress('format.md#places', 'en')).toBe('/games/en/guide/format/#places');
  expect(siteAddress('../public/schema/v1.json', 'en')).toBe('/games/schema/v1.json');
});
