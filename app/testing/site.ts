/** The built site in real Chromium, for `*.browser.test.ts`. */
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import sirv from 'sirv';
import { afterAll, beforeAll } from 'vitest';
import { useBrowser, type VisitOptions } from './browser.ts';

const OUT = join(import.meta.dirname, '../../out');
/** The port of a running `npm run dev`, to try a test without building. */
const DEV_PORT = process.env.HEXWRIGHT_DEV_PORT;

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
    open: async (path, options) => {
      const page = await visit(options);
      await page.goto(url(path));
      return page;
    },
  };
}
