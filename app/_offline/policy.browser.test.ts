import { expect, test } from 'vitest';
import { HOSTILE, hostileScenario } from '../../engine/testing/hostile.ts';
import { openTab } from '../_editor/testing/editor-page.ts';
import { openDraftAt } from '../_reference/testing/drafts.ts';
import { launchChromium } from '../testing/chromium.ts';
import { useSite } from '../testing/site.ts';

const site = useSite();

test('a page forbids eval and foreign scripts by itself, on a host that sends no policy', async () => {
  // A browser of its own, since a violation fails any test that takes its page from the site.
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    const address = site.url('/en/rules/');
    const body = await (await fetch(address)).text();
    await page.route(address, (route) => route.fulfill({ contentType: 'text/html', body }));
    await page.goto(address);
    await page.evaluate(() => {
      window.refused = [];
      addEventListener('securitypolicyviolation', ({ blockedURI }) => window.refused.push(blockedURI));
      document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
      setTimeout(() => setTimeout('window.ran = true'));
    });
    await expect
      .poll(() => page.evaluate(() => window.refused.sort()), { timeout: 30_000 })
      .toEqual(['eval', 'inline']);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
  } finally {
    await browser.close();
  }
});

test("a stranger's text stays text on every page, and loads nothing", async () => {
  const page = await openDraftAt(site, 'rules', hostileScenario());
  const draft = new URL(page.url()).search;
  const asked = [];
  page.context().on('request', (request) => asked.push(request.url()));
  const expectOnlyText = async (within = page.getByRole('main')) => {
    await within.getByText(HOSTILE).first().waitFor({ state: 'attached' });
    const active = await page.evaluate(() =>
      [...document.querySelectorAll('*')]
        .flatMap((element) => [...element.attributes])
        .filter(({ name, value }) => /^(on.*|src.*|.*href|style|fill|stroke|d)$/.test(name) && value.includes('leak'))
        .map(({ ownerElement }) => ownerElement.outerHTML),
    );
    expect(active).toEqual([]);
  };

  await expectOnlyText();
  for (const path of ['drafts/', `play/${draft}&seed=1&players=3&seats=planner`, `lab/${draft}`, `editor/${draft}`]) {
    await page.goto(site.url(`/en/${path}`));
    await expectOnlyText();
  }
  for (const name of ['Tables', 'Rules', 'Details', 'Boxes', 'Rules page']) {
    await openTab(page, name);
    await expectOnlyText(page.getByRole('tabpanel', { name, exact: true }));
  }
  expect(asked.filter((url) => url.includes('leak') || !url.startsWith(site.url('/')))).toEqual([]);
});
