import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { run } from '../run.ts';

/** Runs the command line in this process. */
export async function hexwright(...args) {
  const printed = { stdout: '', stderr: '' };
  const into = (stream) => ({ write: (text) => (printed[stream] += text) });
  const code = await run(args, { stdout: into('stdout'), stderr: into('stderr') });
  return { code, ...printed };
}

/** The result of a call that must succeed. */
export async function jsonOf(...args) {
  const { code, stdout, stderr } = await hexwright(...args, '--json');
  if (code !== 0) throw new Error(`Exit code ${code}: ${stderr}${stdout}`);
  return JSON.parse(stdout);
}

/** A folder that lasts for one test file. */
export function useScratch() {
  const folder = mkdtempSync(join(tmpdir(), 'hexwright-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name) => join(folder, name);
  const write = (name, content) => {
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    writeFileSync(path(name), isRaw ? content : JSON.stringify(content, null, 2));
    return path(name);
  };
  return { folder, path, write };
}

/** The base game's island for three and four. */
export function baseWith(fields = {}) {
  const base = JSON.parse(readFileSync('public/scenarios/base.json', 'utf8'));
  return { ...base, layouts: base.layouts.slice(0, 1), examples: [], ...fields };
}
