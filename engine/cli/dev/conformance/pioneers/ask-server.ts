/**
 * Loads each map that is named in Pioneers' server, and prints what the server says it holds.
 * The server listens on every interface, so this refuses to run where there is any but loopback.
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { networkInterfaces } from 'node:os';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import type { ServerAnswer } from './server.ts';

const PORT = 5556;
const PATIENCE_MS = 10_000;
const REPLIES: readonly [RegExp, string][] = [
  [/^version report$/, 'version 15'],
  [/^status report$/, 'status newviewer'],
  [/welcome/, 'game'],
];

async function readBack(): Promise<string> {
  const socket = connect(PORT, '127.0.0.1');
  await once(socket, 'connect');
  let lines: string[] | undefined;
  for await (const line of createInterface({ input: socket })) {
    if (lines && line === 'end') break;
    if (lines) lines.push(line);
    else if (line === 'game') lines = [];
    else for (const [question, reply] of REPLIES) if (question.test(line)) socket.write(`${reply}\n`);
  }
  socket.destroy();
  return lines?.join('\n') ?? '';
}

async function ask(program: string, file: string): Promise<ServerAnswer> {
  const env = { ...process.env, LC_ALL: 'C.UTF-8', DBUS_SYSTEM_BUS_ADDRESS: 'unix:path=/nonexistent' };
  const server = spawn(program, ['--file', file, '--terrain', '0', '--port', String(PORT)], {
    env,
    timeout: PATIENCE_MS,
  });
  const closed = once(server, 'close');
  let log = '';
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (chunk: Buffer) => (log += chunk));
  let game: string | undefined;
  while (game === undefined && server.exitCode === null && server.signalCode === null) {
    await pause(20);
    game = await readBack().catch(() => undefined);
  }
  server.kill();
  await closed;
  return { log, game: game ?? '' };
}

if (Object.keys(networkInterfaces()).some((name) => name !== 'lo')) throw new Error('This needs a network of its own.');
const [program, ...files] = process.argv.slice(2);
const answers: ServerAnswer[] = [];
for (const file of files) answers.push(await ask(program, file));
process.stdout.write(JSON.stringify(answers));
