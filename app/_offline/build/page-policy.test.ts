import { expect, test } from 'vitest';
import { withPolicy } from './page-policy.ts';

const pageOf = (body) => `<html><head><meta charSet="utf-8"/><script src="/a.js"></script></head>${body}</html>`;

test('a page allows its own inline scripts and no others, before any script', () => {
  const page = withPolicy(pageOf('<script>abc</script><script id="again">abc</script>'));
  // The SHA-256 of "abc", from the examples of its standard.
  const hash = Buffer.from('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad', 'hex').toString(
    'base64',
  );
  expect(page).toContain(`; script-src 'self' 'sha256-${hash}'"/><script src="/a.js">`);
  expect(withPolicy(page)).toBe(page);
});

test('a page that cannot be given the policy stops the build', () => {
  expect(() => withPolicy('<html><body></body></html>')).toThrow('character set');
});
