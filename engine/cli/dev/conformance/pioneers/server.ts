/** Has Pioneers' own server load our exports, in a network namespace that holds only loopback. */
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Notes } from '../../../../../scenario-schema/convert/pioneers/notes.ts';
import { readGame } from '../../../../../scenario-schema/convert/pioneers/read-game.ts';
import { writeGame } from '../../../../../scenario-schema/convert/pioneers/write-game.ts';
import { SourceText } from '../../../../../scenario-schema/read/source-text.ts';
import { installedFiles } from './installed.ts';

export interface ServerAnswer {
  readonly log: string;
  /** The map as the server understood it. */
  readonly game: string;
}

const IN_NAMESPACE = ['-rn', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];

/** The server's answer for each map, or why it cannot be asked on this machine. */
export function askServer(maps: readonly string[]): ServerAnswer[] | string {
  const program = installedFiles('pioneers-console').get('pioneers-server-console');
  if (!program) return 'the package pioneers-console is not installed';
  if (spawnSync('unshare', [...IN_NAMESPACE, 'true']).status !== 0) return 'no network namespace can be made';
  const folder = mkdtempSync(join(tmpdir(), 'hexwright-'));
  try {
    const files = maps.map((_, index) => join(folder, `${index}.game`));
    for (const [index, file] of files.entries()) writeFileSync(file, maps[index]);
    const script = fileURLToPath(new URL('./ask-server.ts', import.meta.url));
    const call = [...IN_NAMESPACE, process.execPath, ...process.execArgv, script, program, ...files];
    return JSON.parse(execFileSync('unshare', call, { encoding: 'utf8', maxBuffer: 2 ** 26 }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The server was told not to shuffle, and keeps pins and comments to itself. */
function asClientsSeeIt(text: string): string[] {
  const game = readGame(new Notes(new SourceText(text)));
  if (!game) return ['nothing that can be read'];
  const cells = new Map([...game.cells].map(([hex, cell]) => [hex, { ...cell, pinned: false }]));
  const flags = new Set([...game.flags].filter((flag) => flag !== 'random-terrain'));
  return writeGame({ ...game, cells, flags, comments: [], description: [] }).split('\n');
}

export function differencesAtServer(exported: string, { log, game }: ServerAnswer): string[] {
  const complaint = log.split('\n').find((line) => /WARNING|CRITICAL|Cannot load/.test(line));
  if (complaint || !log.includes('Preparing game')) return [`the server says: ${complaint ?? log}`];
  const [ours, theirs] = [exported, game].map(asClientsSeeIt);
  const line = [...ours, ...theirs].findIndex((_, index) => ours[index] !== theirs[index]);
  return line < 0 ? [] : [`the server holds "${theirs[line]}", not "${ours[line]}"`];
}
