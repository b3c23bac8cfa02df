import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import type { PrecacheEntry } from 'workbox-precaching';
import { FLIGHT_FILE, flightOf } from '../worker/flight.ts';

const NOT_NEEDED = [
  /^sw\.js$/,
  // Links are not prefetched, and 404.html is the one page for a wrong address.
  /(^|\/)__next\./,
  /^(404|_not-found)\//,
  // A rules page for one table is for readers without scripts, who have no service worker either.
  /^[^/]+\/rules\/[^/]+\/[^/]+\//,
  // Fonts for browsers too old for this, and the sources of workers.
  /\.(woff|ts)$/,
];

/** The files of a built site that it needs offline. */
export function offlineFiles(folder: string): string[] {
  const textOf = (file: string): string => readFileSync(join(folder, file), 'utf8');
  const isInItsPage = (file: string): boolean =>
    `/${file}`.endsWith(`/${FLIGHT_FILE}`) && textOf(file) === flightOf(textOf(file.replace(/txt$/, 'html')));
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => statSync(join(folder, file)).isFile())
    .filter((file) => !NOT_NEEDED.some((pattern) => pattern.test(file)) && !isInItsPage(file))
    .sort();
}

/** With its integrity, a file of another build, such as a stale copy at a host, is refused and not stored. */
function entryOf(folder: string, file: string): PrecacheEntry {
  const hash = createHash('sha256')
    .update(readFileSync(join(folder, file)))
    .digest();
  return {
    url: `./${encodeURI(file)}`.replace(/\/index\.html$/, '/'),
    revision: file.startsWith('_next/static/') ? null : hash.toString('hex', 0, 8),
    integrity: `sha256-${hash.toString('base64')}`,
  };
}

/** Adds `sw.js` to a built site. Gives the files that it stores. */
export function writeServiceWorker(folder: string): string[] {
  const files = offlineFiles(folder);
  buildSync({
    entryPoints: [join(import.meta.dirname, '../worker/main.ts')],
    outfile: join(folder, 'sw.js'),
    bundle: true,
    minify: true,
    define: {
      FILES: JSON.stringify(files.map((file) => entryOf(folder, file))),
      'process.env.NODE_ENV': '"production"',
    },
  });
  return files;
}
