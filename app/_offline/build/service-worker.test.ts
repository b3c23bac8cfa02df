import { mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { useScratch } from '../../../engine/cli/testing/call.ts';
import { writeServiceWorker } from './service-worker.ts';

const scratch = useScratch();
const pageOf = (...chunks) =>
  chunks.map((chunk) => `<script>self.__next_f.push(${JSON.stringify([1, chunk])})</script>`).join('');

function built(files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(scratch.path(name)), { recursive: true });
    scratch.write(name, text);
  }
  return { files: writeServiceWorker(scratch.folder), worker: readFileSync(scratch.path('sw.js'), 'utf8') };
}

test('a build stores each page once, and its worker changes with any stored file', () => {
  const first = built({
    'en/index.html': pageOf('0:"a"\n', '1:["b"])\n'),
    'en/index.txt': '0:"a"\n1:["b"])\n',
    'en/__next._tree.txt': 'tree',
    'en/play/index.html': pageOf('0:"a"\n'),
    'en/play/index.txt': 'more than its page holds',
    'en/rules/base/index.html': 'rules',
    'en/rules/base/5/index.html': 'rules for five, without scripts',
    '_next/static/abc.js': 'script',
  });
  expect(first.files).toEqual([
    '_next/static/abc.js',
    'en/index.html',
    'en/play/index.html',
    'en/play/index.txt',
    'en/rules/base/index.html',
  ]);
  expect(built({})).toEqual(first);
  expect(built({ 'en/rules/base/index.html': 'other rules' }).worker).not.toBe(first.worker);
});
