import { describe, expect, it } from 'vitest';
import { bundledScenarios } from '../_source/bundled.ts';
import { accessibilityFaults, sidewaysOverflow } from '../testing/checks.ts';
import { useSite } from '../testing/site.ts';

const site = useSite();

describe('the gallery', () => {
  it('is where the root leads, with a card and a picture for every scenario, without JavaScript too', async () => {
    const page = await site.open('/', { javaScriptEnabled: false });
    await page.getByRole('link', { name: 'English' }).click();
    await page.waitForURL(site.url('/en/'));
    const pictures = await page.getByRole('article').getByRole('img').all();
    expect(pictures).toHaveLength(bundledScenarios().length);
    for (const picture of pictures) {
      await picture.scrollIntoViewIfNeeded();
      await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    }
  });

  it('says who can play a scenario and to how many points, and leads on from there', async () => {
    const page = await site.open('/en/');
    expect(await page.getByRole('article').first().innerText()).toMatch(/The base game[\s\S]*10 points to win/);
    const card = page.getByRole('article', { name: 'The Treasure Islands' });
    expect(await card.innerText()).toMatch(/3–4 players\s+14–15 points to win/);
    expect(await card.innerText()).toMatch(/Needs\s+Seafarers\s+Optional\s+Cities & Knights \(\d/);
    const link = (name: string) => card.getByRole('link', { name, exact: true });
    expect(await link('Play').getAttribute('href')).toBe('/en/play/?scenario=treasure-islands');
    expect(await link('Copy and edit').getAttribute('href')).toBe('/en/editor/?from=treasure-islands');
    await link('Rules').click();
    await page.getByRole('heading', { level: 1, name: 'The Treasure Islands' }).waitFor();
  });

  it('tells the scenarios that we invented from those that follow a published one', async () => {
    const page = await site.open('/en/');
    const marks = (name) => page.getByRole('article', { name }).getByText('Hexwright original').count();
    expect([await marks('Duel of the Beacons'), await marks('The Four Islands')]).toEqual([1, 0]);
  });

  it('lists the titles on a phone, each a tap away from its card', async () => {
    const page = await site.open('/en/', { width: 360 });
    const titles = page.getByRole('navigation', { name: 'Go to a scenario' }).getByRole('link');
    expect(await titles.count()).toBe(bundledScenarios().length);
    await titles.filter({ hasText: 'The Great Canal' }).click();
    const card = page.getByRole('article', { name: 'The Great Canal' });
    await expect.poll(async () => Math.abs((await card.boundingBox()).y)).toBeLessThan(100);
  });

  it.each([
    ['light', 1280],
    ['dark', 1280],
    ['light', 360],
    ['dark', 360],
  ] as const)('is accessible in the %s theme, and fits %i px', async (colorScheme, width) => {
    const page = await site.open('/en/', { colorScheme, width });
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await sidewaysOverflow(page)).toBe(0);
  });

  it('asks nothing of any other host', async () => {
    const page = await site.open('/en/');
    await page.waitForLoadState('networkidle');
    const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    expect(fetched.some((url) => url.endsWith('.woff2'))).toBe(true);
    expect(fetched.filter((url) => !url.startsWith(site.url('/')))).toEqual([]);
  });
});
