/** Builds, unless the last build is newer than everything that it was made from. */
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { runOrExit } from './shell.ts';

const SOURCE_FOLDERS = ['app', 'engine', 'scenario-schema', 'public', 'docs'];
const CONFIGS = ['package.json', 'package-lock.json', 'next.config.ts', 'tsconfig.json', 'tsconfig.build.json'];
const PRODUCTS = [join('dist', 'engine', 'cli', 'main.js'), join('out', 'index.html')];

function changedAt(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

// Folders count too: removing a file changes the date of its folder alone.
const sources = SOURCE_FOLDERS.flatMap((folder) => [
  folder,
  ...readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
]);
const builtAt = Math.min(...PRODUCTS.map(changedAt));

if ([...sources, ...CONFIGS].some((path) => changedAt(path) > builtAt)) {
  console.error('Building the site. This takes about a minute.');
  runOrExit('npm run build');
}
