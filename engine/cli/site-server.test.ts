import { mkdirSync, readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { POLICY_HEADER } from './site-policy.ts';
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

test('hosts are told the same policy', () => expect(readFileSync('docs/hosting.md', 'utf8')).toContain(POLICY_HEADER));

test('a site that was built for a folder is served there', async () => {
  mkdirSync(scratch.path('deep'));
  scratch.write('deep/index.html', '<html lang="en"><script src="/a/b/_next/static/abc.js"></script>');
  const deep = await serveSite(scratch.path('deep'), 0);
  const answers = ['/', '/a/b', '/a/b/index.html', '/index.html'].map(async (path) => {
    const { url, status } = await fetch(`http://${address}:${deep.address().port}${path}`);
    return `${status} ${new URL(url).pathname}`;
  });
  const found = await Promise.all(answers).finally(() => deep.close());
  expect(found).toEqual(['200 /a/b/', '200 /a/b/', '200 /a/b/index.html', '404 /index.html']);
});

test('a port in use is an error', async () => {
  await expect(serveSite(scratch.folder, port)).rejects.toMatchObject({ code: 'EADDRINUSE' });
});
