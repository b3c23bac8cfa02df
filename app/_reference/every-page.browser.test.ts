import { expect, test } from 'vitest';
import { STANDARD_BOOKS } from '../../engine/rulebook/standard/ids.ts';
import { BUNDLED_IDS, bundled } from '../../engine/rulebook/testing/books.ts';
import { LOCALES } from '../_i18n/locales.ts';
import { accessibilityFaults, sidewaysOverflow } from '../testing/checks.ts';
import { useSite } from '../testing/site.ts';
import { openRules } from './testing/reading.ts';

const site = useSite();

function pageCount(pdf) {
  return pdf.toString('latin1').match(/\/Type\s*\/Page\b/g).length;
}

/** The most players and every expansion make the longest aid. */
function fullestTable(id) {
  const { layouts, expansions } = bundled(id);
  const players = Math.max(...layouts.flatMap((layout) => layout.players));
  return `players=${players}&with=${Object.keys(expansions)}`;
}

test.each(LOCALES)(
  'in %s every page fits a phone, and every player aid one sheet',
  { timeout: 120_000 },
  async (locale) => {
    const page = await site.blank({ width: 360 });
    const found = {};
    for (const id of [...STANDARD_BOOKS, ...BUNDLED_IDS]) {
      const hasAid = BUNDLED_IDS.includes(id);
      await page.goto(site.url(`/${locale}/rules/${id}/?${hasAid ? fullestTable(id) : ''}`));
      await page.locator('[data-view] [aria-busy=false]').waitFor();
      await page
        .locator('article details:has(> ul)')
        .evaluateAll((all) => all.map((fold) => fold.toggleAttribute('open')));
      found[id] = { overflow: await sidewaysOverflow(page), sheets: 1 };
      if (!hasAid) continue;
      await page.evaluate(() => location.assign('#player-aid'));
      await page.locator('#player-aid').waitFor();
      found[id].overflow += await sidewaysOverflow(page);
      // The aid is as wide on A4, which is longer.
      found[id].sheets = pageCount(await page.pdf({ format: 'Letter' }));
    }
    expect(Object.entries(found).filter(([, { overflow, sheets }]) => overflow > 0 || sheets !== 1)).toEqual([]);
    expect(pageCount(await page.pdf({ format: 'A4' }))).toBe(1);
  },
);

test.each([
  ['/ko/rules/enchanted-land/#rob', 'light'],
  ['/es/rules/glossary/', 'dark'],
])('axe finds nothing on %s, in %s', async (path, colorScheme) => {
  const page = await openRules(site, path, { width: 360, colorScheme });
  expect(await accessibilityFaults(page)).toEqual([]);
});
