import { spawnSync } from 'node:child_process';

/** Runs a command of the project with its output on standard error, and stops here if it fails. */
export function runOrExit(command: string): void {
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
