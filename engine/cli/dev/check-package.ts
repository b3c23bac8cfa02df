/**
 * Installs the package in an empty project, and uses it there: its commands, its site and its types. It packs the
 * existing build. With `--git` it installs the last commit from a git address, which builds it anew.
 */
import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const MOST_MEGABYTES = 25;
const CONSUMER = `import { checkScenario, compile, deal } from 'hexwright/engine';
import type { Scenario } from 'hexwright/scenario-schema';

export function firstSeat(text: string): number | null {
  const scenario: Scenario | undefined = checkScenario(text).scenario;
  // @ts-expect-error The types are exact, and not any.
  scenario?.layouts[0].hexes['0,0']?.terain;
  return scenario ? deal(compile(scenario, { players: scenario.layouts[0].players[0] }), 'seed').decider : null;
}
`;

const project = mkdtempSync(join(tmpdir(), 'hexwright-package-'));
const run = (command: string, cwd: string = project): string =>
  execSync(command, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'], maxBuffer: 2 ** 26 });
const hexwright = (call: string): string => run(`${join('node_modules', '.bin', 'hexwright')} ${call}`);

function pack(): string {
  const [{ filename, size }] = JSON.parse(run(`npm pack --ignore-scripts --json --pack-destination "${project}"`, '.'));
  console.log(`The tarball has ${(size / 1e6).toFixed(1)} MB.`);
  assert(size < MOST_MEGABYTES * 1e6, `That is more than ${MOST_MEGABYTES} MB.`);
  return `./${filename}`;
}

function checkCommands(): void {
  const report = JSON.parse(hexwright('simulate base --games 8 --bots random --workers 2 --json'));
  assert.equal(report.games, 8);
  hexwright('convert base map.game --players 4');
  hexwright('convert map.game map.json');
  assert.match(hexwright('rules map.json --lang ko'), /[가-힣]/);
}

async function checkLibrary(): Promise<void> {
  writeFileSync(join(project, 'consumer.ts'), CONSUMER);
  const compile = `"${resolve('node_modules/.bin/tsc')}" --strict --module nodenext consumer.ts`;
  execSync(compile, { cwd: project, stdio: 'inherit' });
  const { firstSeat } = await import(pathToFileURL(join(project, 'consumer.js')).href);
  assert.equal(firstSeat(readFileSync(join(project, 'map.json'), 'utf8')), 0);
  const fromProject = createRequire(join(project, 'consumer.js'));
  assert.equal(fromProject('hexwright/scenarios/base.json').id, 'base');
  assert.equal(fromProject('hexwright/overlays/island-points.json').id, 'island-points');
  assert(fromProject('hexwright/schema/v1.json').properties.layouts);
}

async function checkSite(): Promise<void> {
  const command = join(project, 'node_modules/hexwright/dist/engine/cli/main.js');
  const server = spawn(process.execPath, [command, 'serve', '--port', '0'], { cwd: project });
  try {
    const [said] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
    const root = /http:\S+/.exec(String(said))?.[0];
    assert(root, 'The site is not served.');
    const textAt = async (path: string): Promise<string> => {
      const response = await fetch(new URL(path, root));
      assert.equal(response.status, 200, path);
      return response.text();
    };
    assert.match(await textAt('en/rules/base/5/'), /http-equiv="Content-Security-Policy"/);
    // A single missing file would keep the site from being stored for use offline.
    const stored = Array.from((await textAt('sw.js')).matchAll(/url:"(\.\/[^"]*)"/g), ([, path]) => path);
    assert(stored.includes('./ko/editor/'));
    for (const path of stored) await textAt(path);
  } finally {
    server.kill();
  }
}

try {
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  const source = process.argv.includes('--git') ? `git+${pathToFileURL('.')}` : pack();
  run(`npm install --prefer-offline --no-audit --no-fund "${source}"`);
  checkCommands();
  await checkLibrary();
  await checkSite();
  console.log('Installed elsewhere, the commands run, the site is served and the library has its types.');
} finally {
  rmSync(project, { recursive: true, force: true });
}
