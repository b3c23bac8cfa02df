import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchChromium } from './chromium.ts';

export interface VisitOptions extends BrowserContextOptions {
  readonly width?: number;
  readonly height?: number;
  /** Errors that the test brings about on purpose. */
  readonly allowErrors?: RegExp;
}

const VIOLATION = 'Against the content security policy:';

/** The browser itself is silent about a refused eval that a script catches. */
function reportViolations(prefix: string): void {
  addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI, sourceFile }) =>
    console.error(prefix, effectiveDirective, blockedURI, sourceFile),
  );
}

/**
 * Gives blank pages with nothing stored yet. An error on any of them fails the test that opened it, and so does
 * whatever the content security policy refuses, which `allowErrors` cannot excuse.
 */
export function useBrowser(): (options?: VisitOptions) => Promise<Page> {
  let browser: Browser;
  const errors: string[] = [];

  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(errors.splice(0), 'errors in the browser').toEqual([]);
  });
  afterAll(() => browser?.close());

  return async ({ width = 1280, height = 900, allowErrors, ...rest } = {}) => {
    const context = await browser.newContext({ viewport: { width, height }, serviceWorkers: 'block', ...rest });
    const report = (error: string): void => {
      if (error.startsWith(VIOLATION) || !allowErrors?.test(error)) errors.push(error);
    };
    await context.addInitScript(reportViolations, VIOLATION);
    context.on('weberror', (error) => report(String(error.error())));
    context.on('console', (message) => {
      if (message.type() === 'error') report(`${message.text()} (${message.location().url})`);
    });
    return context.newPage();
  };
}
