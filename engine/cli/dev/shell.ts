import { spawnSync } from 'node:child_process';

/** Runs a command of the project with its output on standard error, and stops here if it fails. */
export function runOrExit(command: string): void {
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1' };
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2], env });
  if (status !== 0) process.exit(status ?? 1);
}
