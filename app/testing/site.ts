/** The built site in real Chromium, for `*.browser.test.ts`. */
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import sirv from 'sirv';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchChromium } from './chromium.ts';

const OUT = join(import.meta.dirname, '../../out');

export interface VisitOptions extends BrowserContextOptions {
  readonly width?: number;
  readonly height?: number;
  /** Errors that the test brings about on purpose. */
  readonly allowErrors?: RegExp;
}

export interface Site {
  url(path: string): string;
  /** A first visit: nothing is stored yet. */
  open(path: string, options?: VisitOptions): Promise<Page>;
}

async function serveBuild(): Promise<Server> {
  if (!existsSync(join(OUT, 'index.html'))) throw new Error('There is no built site in out/. Run "npm run build".');
  const notFound = readFileSync(join(OUT, '404.html'));
  const server = createServer(
    sirv(OUT, { onNoMatch: (_, response) => response.writeHead(404, { 'content-type': 'text/html' }).end(notFound) }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/** Call once at the top of a test file. An error on any page fails the test that opened it. */
export function useSite(): Site {
  let server: Server;
  let browser: Browser;
  const errors: string[] = [];

  beforeAll(async () => {
    server = await serveBuild();
    browser = await launchChromium();
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(errors.splice(0), 'errors in the browser').toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    server?.close();
  });

  const url = (path: string): string => `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`;

  async function open(path: string, options: VisitOptions = {}): Promise<Page> {
    const { width = 1280, height = 900, allowErrors, ...rest } = options;
    const context = await browser.newContext({ viewport: { width, height }, ...rest });
    const report = (error: string): void => {
      if (!allowErrors?.test(error)) errors.push(error);
    };
    context.on('weberror', (error) => report(String(error.error())));
    context.on('console', (message) => {
      if (message.type() === 'error') report(`${message.text()} (${message.location().url})`);
    });
    const page = await context.newPage();
    await page.goto(url(path));
    return page;
  }

  return { url, open };
}
