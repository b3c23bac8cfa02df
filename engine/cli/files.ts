/** Reading and writing the files that a call names. */
import { createReadStream } from 'node:fs';
import { access, constants, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { decodeFile } from '../../scenario-schema/read/decode.ts';
import { EXIT, Failure } from './failure.ts';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  ENOSPC: 'the disk is full',
};

function fileFailure(verb: string, path: string, error: unknown): Failure {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new Failure(EXIT.wrongCall, `Cannot ${verb} "${path}": ${REASONS[code] ?? message}.`);
}

/** `-` is standard input. Reading stops once the text is sure to be past `limit`, which its reader then reports. */
export async function readText(path: string, limit: number): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      // UTF-16 takes up to twice the room of UTF-8, after its byte order mark.
      if (size > 2 * limit + 4) break;
    }
  } catch (error) {
    throw fileFailure('read', path, error);
  }
  return decodeFile(Buffer.concat(chunks));
}

export async function writeText(path: string, text: string): Promise<void> {
  await writeFile(path, text).catch((error: unknown) => {
    throw fileFailure('write', path, error);
  });
}

/** Finds out early that a file cannot be written, and leaves it as it is. */
export async function refuseUnwritable(path: string): Promise<void> {
  const kind = await kindOfPath(path);
  if (kind === 'folder') throw fileFailure('write', path, { code: 'EISDIR' });
  await access(kind === 'file' ? path : `${dirname(path)}/`, constants.W_OK).catch((error: unknown) => {
    throw fileFailure('write', path, error);
  });
}

export async function kindOfPath(path: string): Promise<'file' | 'folder' | 'missing'> {
  const found = await stat(path).catch(() => undefined);
  return !found ? 'missing' : found.isDirectory() ? 'folder' : 'file';
}

/** A slip of the keyboard must not put a picture or a record in place of the scenario that it came from. */
export async function refuseOverwriting(input: string, output: string | undefined): Promise<void> {
  if (output === undefined) return;
  const [from, to] = await Promise.all([input, output].map((path) => stat(path, { bigint: true }).catch(() => {})));
  if (from && to && from.dev === to.dev && from.ino === to.ino) {
    throw new Failure(EXIT.wrongCall, `"${output}" is the scenario itself. Name another file to write.`);
  }
}
