/** The service worker. It stores one whole build, and answers from that before it asks the network. */
import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';
import { FLIGHT_FILE, flightOf } from './flight.ts';
import type { WorkerScope } from './scope.ts';

declare const self: WorkerScope;
/** Filled in by the build. Addresses are relative to the worker, so any base path will do. */
declare const FILES: PrecacheEntry[];

const ROOT = self.registration.scope;
const precache = new PrecacheController();
precache.addToCacheList(FILES);

const openCache = (): Promise<Cache> => caches.open(precache.strategy.cacheName);

/** A script is stored under its own address, which holds its hash. So a tab of an earlier build still finds its own. */
async function stored(address: string): Promise<Response | undefined> {
  return (await openCache()).match(precache.getCacheKeyForURL(address) ?? address);
}

async function fromStore(address: string): Promise<Response | undefined> {
  const found = await stored(address);
  // A fresh response takes the address that was asked for. A worker reads its settings from the fragment of that.
  if (found) return new Response(found.body, found);
  const page = address.endsWith(`/${FLIGHT_FILE}`) && (await stored(address.slice(0, -FLIGHT_FILE.length)));
  return page ? new Response(flightOf(await page.text()), { headers: { 'Content-Type': 'text/plain' } }) : undefined;
}

async function answer(request: Request): Promise<Response> {
  const { origin, pathname, search } = new URL(request.url);
  const address = origin + pathname.replace(/\/index\.html$/, '/');
  const isPage = request.mode === 'navigate';
  if (isPage && precache.getCacheKeyForURL(`${address}/`)) return Response.redirect(`${address}/${search}`);
  // A store that fails must not take the site down with it.
  const found = await fromStore(address).catch(() => undefined);
  if (found) return request.method === 'HEAD' ? new Response(null, found) : found;
  try {
    return await fetch(request);
  } catch (error) {
    const lost = isPage && (await stored(`${ROOT}404.html`));
    if (!lost) throw error;
    return new Response(lost.body, { status: 404, headers: lost.headers });
  }
}

/** Only when the page that asks is the only one: another may be of an earlier build. A later one shares the cache. */
async function tidy(): Promise<void> {
  const cache = await openCache();
  const [keys, tabs] = await Promise.all([cache.keys(), self.clients.matchAll()]);
  if (tabs.length > 1 || self.registration.installing || self.registration.waiting) return;
  const wanted = new Set(precache.getURLsToCacheKeys().values());
  await Promise.all(keys.filter(({ url }) => !wanted.has(url)).map((key) => cache.delete(key)));
}

self.addEventListener('install', (event) => void precache.install(event));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(event.data === 'takeOver' ? self.skipWaiting() : tidy()));
self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (['GET', 'HEAD'].includes(method) && url.startsWith(ROOT)) event.respondWith(answer(event.request));
});
