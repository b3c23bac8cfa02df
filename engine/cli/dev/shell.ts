import { spawnSync } from 'node:child_process';

/** Runs a command of the project, and stops here if it fails. Its output goes to standard error, unless inherited. */
export function runOrExit(command: string, output: 'inherit' | 2 = 2): void {
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', output, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
