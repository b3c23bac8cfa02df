import { mkdirSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { serveSite } from './site-server.ts';
import { useScratch } from './testing/call.ts';

const scratch = useScratch();
mkdirSync(scratch.path('site/en'), { recursive: true });
scratch.write('site/en/index.html', 'gallery');
mkdirSync(scratch.path('site/_next/static'), { recursive: true });
scratch.write('site/_next/static/abc.js', 'script');
scratch.write('site/sw.js', 'worker');
scratch.write('site/404.html', 'lost');
scratch.write('private.txt', 'private');

const server = await serveSite(scratch.path('site'), 0);
const { address, port } = server.address();
afterAll(() => server.close());

async function get(path) {
  const response = await fetch(`http://${address}:${port}${path}`);
  return [response.status, await response.text()];
}

test('it listens on loopback alone', () => expect(address).toBe('127.0.0.1'));

test('a folder is served by its index', async () => expect(await get('/en/?draft=1')).toEqual([200, 'gallery']));

test.each(['/nowhere/', '/..%2fprivate.txt', '/%', '/%00'])('%s is not found', async (path) => {
  expect(await get(path)).toEqual([404, 'lost']);
});

test.each([
  ['/_next/static/abc.js', 'max-age=31536000, immutable'],
  ['/_next/static/gone.js', null],
  ['/sw.js', 'no-cache'],
  ['/en/', 'no-cache'],
])('%s may be cached as %s', async (path, control) => {
  expect((await fetch(`http://${address}:${port}${path}`)).headers.get('cache-control')).toBe(control);
});

test.each(['/en/', '/sw.js', '/nowhere/'])(
  '%s comes with a policy that allows no eval and no other host',
  async (path) => {
    const policy = (await fetch(`http://${address}:${port}${path}`)).headers.get('content-security-policy');
    expect(policy).toMatch(/default-src 'self';.* script-src 'self'/);
    expect(policy).not.toMatch(/eval|http|\*/);
  },
);

test('a port in use is an error', async () => {
  await expect(serveSite(scratch.folder, port)).rejects.toMatchObject({ code: 'EADDRINUSE' });
});
