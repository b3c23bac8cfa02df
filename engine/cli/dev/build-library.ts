/** Compiles the engine, the schema and the command line into dist. */
import { chmodSync, copyFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { runOrExit } from './shell.ts';

const VALIDATORS = join('scenario-schema', 'read');

rmSync('dist', { recursive: true, force: true });
runOrExit('tsc --project tsconfig.build.json');
for (const name of readdirSync(VALIDATORS).filter((each) => each.endsWith('.generated.js'))) {
  copyFileSync(join(VALIDATORS, name), join('dist', VALIDATORS, name));
}
chmodSync(join('dist', 'engine', 'cli', 'main.js'), 0o755);
