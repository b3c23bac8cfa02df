/** The built site in real Chromium, for `*.browser.test.ts`. */
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll } from 'vitest';
import { useBrowser, type VisitOptions } from './browser.ts';
import { serveBuild } from './serve-build.ts';

/** The port of a running `npm run dev`, to try a test without building. */
const DEV_PORT = process.env.HEXWRIGHT_DEV_PORT;

export interface Site {
  url(path: string): string;
  /** A first visit: nothing is stored yet. */
  open(path: string, options?: VisitOptions): Promise<Page>;
  /** The same, before it has gone anywhere. */
  blank(options?: VisitOptions): Promise<Page>;
}

/** Call once at the top of a test file. An error on any page fails the test that opened it. */
export function useSite(): Site {
  const visit = useBrowser();
  let server: Server;
  beforeAll(async () => {
    if (!DEV_PORT) server = await serveBuild();
  });
  afterAll(() => {
    server?.close();
  });

  const url = (path: string): string =>
    DEV_PORT
      ? `http://localhost:${DEV_PORT}${path}`
      : `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`;
  return {
    url,
    blank: visit,
    open: async (path, options) => {
      const page = await visit(options);
      await page.goto(url(path));
      return page;
    },
  };
}
