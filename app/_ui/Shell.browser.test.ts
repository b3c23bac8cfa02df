import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { accessibilityFaults } from '../testing/checks.ts';
import { useSite } from '../testing/site.ts';

const site = useSite();

async function isDark(page: Page) {
  const color = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  return Number(color.match(/\d+/)?.[0]) < 128;
}

describe('the shell', () => {
  it("follows the system's theme", async () => {
    const page = await site.open('/en/', { colorScheme: 'dark' });
    expect(await isDark(page)).toBe(true);
    await page.emulateMedia({ colorScheme: 'light' });
    expect(await isDark(page)).toBe(false);
  });

  it('remembers a chosen theme, and applies it before any script has loaded', async () => {
    const page = await site.open('/en/', { colorScheme: 'dark' });
    await page.getByRole('button', { name: 'Switch to the light theme' }).click();
    expect(await isDark(page)).toBe(false);
    await page.route('**/*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
    await page.reload();
    expect(await isDark(page)).toBe(false);
  });

  it('lets the keyboard skip to the content', async () => {
    const page = await site.open('/en/');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    expect(await page.evaluate(() => document.activeElement?.tagName)).toBe('MAIN');
  });

  it('answers a wrong address with a way back, and says that the site is unofficial', async () => {
    const page = await site.open('/en/nowhere/', { allowErrors: /status of 404/ });
    expect(await page.getByRole('contentinfo').innerText()).toContain('unofficial fan work');
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByRole('link', { name: 'Back to the scenarios' }).click();
    await page.getByRole('heading', { name: 'Scenarios' }).waitFor();
  });
});
