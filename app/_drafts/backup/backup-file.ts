/** Everything that a browser keeps, as one JSON file. */
import { decodeFile } from '../../../scenario-schema/read/decode.ts';
import { isObject } from '../../../scenario-schema/read/json-value.ts';
import { parseJson } from '../../../scenario-schema/read/parse-json.ts';
import type { Draft, ShelfItem, Version } from '../draft.ts';
import { isAutomatic } from '../versions/version-store.ts';
import { BACKUP_BYTES, BACKUP_FORMAT } from './backup-format.ts';

export interface Contents {
  readonly drafts: readonly Draft[];
  readonly versions: readonly Version[];
  readonly shelf: readonly ShelfItem[];
}

export type BackupReading =
  | { readonly contents: Contents; readonly damaged: number }
  | { readonly refusal: 'tooLarge' | 'unreadable' | 'empty' | 'notBackup' | 'scenario' | 'newer' }
  | { readonly refusal: 'broken'; readonly line: number };

/** The types that the fields of each table's records may have. Other fields are carried along unread. */
const FIELDS: Record<keyof Contents, Record<string, string>> = {
  drafts: {
    id: 'string',
    text: 'string',
    format: 'number',
    revision: 'number',
    createdAt: 'number',
    updatedAt: 'number',
    trashedAt: 'number undefined',
  },
  versions: {
    id: 'string',
    draftId: 'string',
    text: 'string',
    format: 'number',
    createdAt: 'number',
    name: 'string undefined',
  },
  shelf: { kind: 'string', id: 'string', text: 'string', format: 'number' },
};
export const TABLES = Object.keys(FIELDS) as (keyof Contents)[];

function soundPartOf(tables: Record<keyof Contents, readonly unknown[]>): { contents: Contents; damaged: number } {
  const sound = <Table extends keyof Contents>(table: Table): Contents[Table] =>
    tables[table].filter(
      (record) =>
        isObject(record) && Object.entries(FIELDS[table]).every(([key, types]) => types.includes(typeof record[key])),
    ) as unknown as Contents[Table];
  const contents = { drafts: sound('drafts'), versions: sound('versions'), shelf: sound('shelf') };
  return { contents, damaged: TABLES.reduce((sum, table) => sum + tables[table].length - contents[table].length, 0) };
}

/** The slower parser takes what an editor may have added, and finds the line of a fault. */
function parse(text: string): { value: unknown } | { line: number } {
  try {
    return { value: JSON.parse(text) };
  } catch {
    const { value, problems } = parseJson(text, { bytes: Number.POSITIVE_INFINITY, nesting: 16 });
    return problems.length > 0 ? { line: problems[0].line } : { value };
  }
}

export async function readBackup(file: Blob): Promise<BackupReading> {
  if (file.size > BACKUP_BYTES) return { refusal: 'tooLarge' };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return { refusal: 'unreadable' };
  const text = decodeFile(new Uint8Array(bytes));
  if (text.trim() === '') return { refusal: 'empty' };
  if (!text.includes('"hexwrightBackup"')) return { refusal: text.includes('"layouts"') ? 'scenario' : 'notBackup' };
  const parsed = parse(text);
  if ('line' in parsed) return { refusal: 'broken', line: parsed.line };
  const { hexwrightBackup, drafts, versions, shelf } = isObject(parsed.value)
    ? parsed.value
    : ({} as Record<string, unknown>);
  if (typeof hexwrightBackup === 'number' && hexwrightBackup > BACKUP_FORMAT) return { refusal: 'newer' };
  const whole =
    hexwrightBackup === BACKUP_FORMAT && Array.isArray(drafts) && Array.isArray(versions) && Array.isArray(shelf);
  return whole ? soundPartOf({ drafts, versions, shelf }) : { refusal: 'notBackup' };
}

/** A record a line, so that a fault's line names one record. */
function fileOf(contents: Contents): Blob {
  const tables = TABLES.flatMap((table) => [
    `,\n"${table}": [`,
    ...contents[table].map((record, index) => `${index > 0 ? ',' : ''}\n${JSON.stringify(record)}`),
    '\n]',
  ]);
  return new Blob([`{\n"hexwrightBackup": ${BACKUP_FORMAT}`, ...tables, '\n}\n'], { type: 'application/json' });
}

/** Without as many of the oldest automatic versions as make up `excess` bytes. */
function thinned(contents: Contents, excess: number): Contents {
  const dropped = new Set<Version>();
  let freed = 0;
  for (const version of contents.versions.filter(isAutomatic).sort((a, b) => a.createdAt - b.createdAt)) {
    if (freed >= excess) break;
    dropped.add(version);
    freed += new TextEncoder().encode(JSON.stringify(version)).length;
  }
  return { ...contents, versions: contents.versions.filter((version) => !dropped.has(version)) };
}

export type BackupWriting =
  | { readonly file: Blob; readonly drafts: number; readonly versions: number; readonly leftOut: number }
  | { readonly refusal: 'tooMuch' | 'notVerified' };

/** Gives a file only once it has read back as what was put in. A damaged record is written as it is. */
export async function writeBackup(all: Contents, limit: number = BACKUP_BYTES): Promise<BackupWriting> {
  const full = fileOf(all);
  const contents = thinned(all, full.size - limit);
  const file = full.size > limit ? fileOf(contents) : full;
  if (file.size > limit) return { refusal: 'tooMuch' };
  const read = await readBackup(file);
  const expected = soundPartOf(contents).contents;
  const cameBack = (table: keyof Contents): boolean =>
    'contents' in read && expected[table].every(({ text }, index) => read.contents[table][index]?.text === text);
  if (!TABLES.every(cameBack)) return { refusal: 'notVerified' };
  const { drafts, versions } = contents;
  return { file, drafts: drafts.length, versions: versions.length, leftOut: all.versions.length - versions.length };
}
