/** Installs the dependencies if any is missing or at another version. Plain JavaScript, since nothing is there yet. */
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});

const { dependencies, devDependencies } = readJson('package.json');
const locked = readJson('package-lock.json').packages;
const isInstalled = (name) =>
  readJson(`node_modules/${name}/package.json`).version === locked[`node_modules/${name}`]?.version;

if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.error('Installing the dependencies.');
  try {
    execSync('npm ci --include=dev --no-audit --no-fund', { stdio: ['ignore', 2, 2] });
  } catch {
    process.exit(1);
  }
}
