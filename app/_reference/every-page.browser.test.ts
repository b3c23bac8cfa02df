import { expect, test } from 'vitest';
import { STANDARD_BOOKS } from '../../engine/rulebook/standard/ids.ts';
import { BUNDLED_IDS, bundled } from '../../engine/rulebook/testing/books.ts';
import { LOCALES } from '../_i18n/locales.ts';
import { accessibilityFaults, sidewaysOverflow } from '../testing/checks.ts';
import { useSite } from '../testing/site.ts';
import { slugOf } from './page/table-choice.ts';
import { playerCountFrom } from './player-count.ts';
import { openRules } from './testing/reading.ts';

const site = useSite();

function pageCount(pdf) {
  return pdf.toString('latin1').match(/\/Type\s*\/Page\b/g).length;
}

/** The most players and every expansion make the longest page and aid. The usual table has no folder of its own. */
function fullestTable(id) {
  const { layouts, expansions = {} } = bundled(id);
  const counts = layouts.flatMap((layout) => layout.players);
  const players = Math.max(...counts);
  const added = Object.keys(expansions).filter((expansion) => expansions[expansion] === 'optional');
  return players === playerCountFrom(counts) && added.length === 0
    ? `${id}/`
    : `${id}/${slugOf({ players, with: added })}/`;
}

const SCENARIO_PAGES = BUNDLED_IDS.map(fullestTable);

test.each(LOCALES)(
  'in %s every page fits a phone, and every player aid one sheet',
  { timeout: 120_000 },
  async (locale) => {
    // The layout is the same with a script, and the test far slower.
    const page = await site.blank({ width: 360, javaScriptEnabled: false });
    const faults = [];
    for (const path of [...STANDARD_BOOKS.map((id) => `${id}/`), ...SCENARIO_PAGES]) {
      await page.goto(site.url(`/${locale}/rules/${path}`));
      await page.locator('article details').evaluateAll((all) => all.map((fold) => fold.toggleAttribute('open')));
      if ((await sidewaysOverflow(page)) > 0) faults.push(`${path} is too wide`);
      if (!SCENARIO_PAGES.includes(path)) continue;
      await page.goto(`${page.url()}#player-aid`);
      if ((await sidewaysOverflow(page)) > 0) faults.push(`the aid of ${path} is too wide`);
      // The aid is as wide on A4, which is longer.
      const sheets = pageCount(await page.pdf({ format: 'Letter' }));
      if (sheets !== 1) faults.push(`the aid of ${path} takes ${sheets} sheets`);
    }
    expect(faults).toEqual([]);
    expect(pageCount(await page.pdf({ format: 'A4' }))).toBe(1);
  },
);

test.each([
  ['/ko/rules/desert-dragons/#rob', 'light'],
  ['/es/rules/first-game/', 'dark'],
])('axe finds nothing on %s, in %s', async (path, colorScheme) => {
  const page = await openRules(site, path, { width: 360, colorScheme });
  expect(await accessibilityFaults(page)).toEqual([]);
});
