import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { LOOPBACK, serveSite } from '../../../engine/cli/site-server.ts';
import type { VisitOptions } from '../../testing/browser.ts';

export const STORING = { timeout: 120_000 };

export interface Host {
  readonly port: number;
  url(path: string): string;
  /** A page in which the service worker may run. */
  blank(options?: VisitOptions): Promise<Page>;
  stop(): Promise<void>;
}

/** A server of the test's own, to stop. */
export async function host(visit: Host['blank'], folder: string, wanted: number = 0): Promise<Host> {
  const server = await serveSite(folder, wanted);
  const { port } = server.address() as AddressInfo;
  const stop = async (): Promise<void> => {
    if (!server.listening) return;
    server.close().closeAllConnections();
    await once(server, 'close');
  };
  onTestFinished(stop);
  return {
    port,
    stop,
    blank: (options) => visit({ serviceWorkers: 'allow', ...options }),
    url: (path) => `http://${LOOPBACK}:${port}${path}`,
  };
}

/** Waits until the footer says so, in these words. */
export async function stored(page: Page, words: string = 'it works offline'): Promise<void> {
  await page.getByText(words).waitFor(STORING);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}
