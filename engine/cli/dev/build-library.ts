/**
 * Builds the engine, the schema and the command line into dist. Each entry is one whole file: V8 folds a constant
 * into the code that reads it only within a module, and games run nearly twice as fast for that. Rolldown keeps
 * `const` as it is, where esbuild would make it `var` and lose the gain.
 */
import { chmodSync, readdirSync, rmSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { build } from 'rolldown';
import { withConstantFunctions } from './constant-functions.ts';
import { runOrExit } from './shell.ts';

const COMMAND = 'dist/engine/cli/main.js';

const ENTRIES: Readonly<Record<string, string>> = {
  'scenario-schema/index.ts': 'dist/scenario-schema/index.js',
  'engine/index.ts': 'dist/engine/index.js',
  'engine/cli/main.ts': COMMAND,
  // The command looks for its worker beside itself.
  'engine/cli/threads/playtest-worker.ts': 'dist/engine/cli/playtest-worker.js',
};

const isPackage = (id: string): boolean => !id.startsWith('.') && !isAbsolute(id);

rmSync('dist', { recursive: true, force: true });
// Only the declarations are kept, and the JSON that they refer to, which tsc copies only when it emits code too.
runOrExit('tsc --project tsconfig.build.json');
for (const name of readdirSync('dist', { recursive: true, encoding: 'utf8' })) {
  if (name.endsWith('.js')) rmSync(join('dist', name));
}
await build(
  Object.entries(ENTRIES).map(([entry, file]) => ({
    input: `./${entry}`,
    platform: 'node' as const,
    external: isPackage,
    plugins: [{ name: 'constant-functions', renderChunk: withConstantFunctions }],
    checks: { bundlerTimings: false },
    output: { file },
  })),
);
chmodSync(COMMAND, 0o755);
