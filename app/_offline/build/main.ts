/** The last step of building the site. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { writePolicies } from './page-policy.ts';
import { writeServiceWorker } from './service-worker.ts';

writePolicies('out');
const files = writeServiceWorker('out').map((file) => readFileSync(join('out', file)));
const megabytes = (parts: readonly Buffer[]): string =>
  (parts.reduce((sum, { length }) => sum + length, 0) / 1e6).toFixed(1);

console.log(
  `Offline: ${files.length} files, ${megabytes(files)} MB stored, ${megabytes(files.map((file) => gzipSync(file)))} MB gzipped.`,
);
