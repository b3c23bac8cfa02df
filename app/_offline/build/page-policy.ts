/** Writes the content security policy into each built page, so that it holds on a host that sends no headers. */
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { policyAllowing } from '../../../engine/cli/site-policy.ts';

const INLINE_SCRIPT = /<script(?![^>]*\ssrc=)[^>]*>(.*?)<\/script>/gs;
/** A policy governs only what follows it, and the character set must come within the first kilobyte. */
const START_OF_HEAD = /(<head><meta charSet="utf-8"\/>)(<meta http-equiv="Content-Security-Policy"[^>]*>)?/;

export function withPolicy(html: string): string {
  if (!START_OF_HEAD.test(html)) throw new Error('A page does not begin with its character set.');
  const hashes = Array.from(
    html.matchAll(INLINE_SCRIPT),
    ([, script]) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  const policy = policyAllowing([...new Set(hashes)]);
  return html.replace(START_OF_HEAD, `$1<meta http-equiv="Content-Security-Policy" content="${policy}"/>`);
}

export function writePolicies(folder: string): void {
  for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const path = join(folder, file);
    if (file.endsWith('.html')) writeFileSync(path, withPolicy(readFileSync(path, 'utf8')));
  }
}
