/** The page's side of the service worker. */

import { finishWrites } from '../_browser/pending-writes.ts';
import { assetUrl } from '../_ui/routes.ts';
import type { Order } from './worker/scope.ts';

/** `outdated`: a newer version is stored, and waits, or has taken over for another tab. */
export type Installation = 'none' | 'storing' | 'stored' | 'outdated';

const order = (worker: ServiceWorker | null, what: Order): void => worker?.postMessage(what);

async function loaded(): Promise<void> {
  if (document.readyState !== 'complete') await new Promise((resolve) => addEventListener('load', resolve));
}

/** Stores the site once the page has loaded, so that the page never waits for it. */
export async function install(report: (state: Installation) => void, signal: AbortSignal): Promise<void> {
  const workers = navigator.serviceWorker;
  let own = workers.controller;
  order(own, 'tidy');
  await loaded();
  const { active, installing } = await workers.register(assetUrl('/sw.js'));
  if (!active && installing) {
    report('storing');
    // The connection was lost, or the device is full. The next page tries again.
    installing.addEventListener(
      'statechange',
      () => installing.state === 'redundant' && !workers.controller && report('none'),
      { signal },
    );
  }
  const registration = await workers.ready;

  const look = (): void => {
    own ??= workers.controller;
    report(own && (registration.waiting || workers.controller !== own) ? 'outdated' : 'stored');
    registration.installing?.addEventListener('statechange', look, { signal });
  };
  registration.addEventListener('updatefound', look, { signal });
  workers.addEventListener('controllerchange', look, { signal });
  // An installed app may stay open for days, and a browser only looks for a new version as a page loads.
  const ask = (): void => void (document.hidden || registration.update().catch(() => undefined));
  document.addEventListener('visibilitychange', ask, { signal });
  look();
}

/** Reloads this tab in the new version. Other tabs go on as they are. */
export async function update(): Promise<void> {
  const workers = navigator.serviceWorker;
  const { waiting } = await workers.ready;
  if (waiting) {
    const changed = new Promise((resolve) => workers.addEventListener('controllerchange', resolve));
    order(waiting, 'takeOver');
    await changed;
  }
  await finishWrites();
  location.reload();
}
