/** Everything that a browser keeps, as one JSON file. */
import { nearest } from '../../../scenario-schema/problems/nearest.ts';
import { decodeFile } from '../../../scenario-schema/read/decode.ts';
import { excerpt, isObject, itemsAt, type JsonObject } from '../../../scenario-schema/read/json-value.ts';
import { parseJson } from '../../../scenario-schema/read/parse-json.ts';
import type { Draft, ShelfItem, Version } from '../draft.ts';
import { isAutomatic } from '../versions/version-store.ts';
import { BACKUP_BYTES, BACKUP_FORMAT } from './backup-format.ts';

export interface Contents {
  readonly drafts: readonly Draft[];
  readonly versions: readonly Version[];
  readonly shelf: readonly ShelfItem[];
}

type Refusal =
  | { readonly refusal: 'tooLarge' | 'unreadable' | 'empty' | 'notBackup' | 'scenario' | 'newer' }
  | { readonly refusal: 'broken'; readonly line: number }
  | { readonly refusal: 'repeated'; readonly line: number; readonly key: string }
  | { readonly refusal: 'misspelled'; readonly key: string; readonly meant: string };

export type BackupReading = { readonly contents: Contents; readonly damaged: number } | Refusal;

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
  shelf: { kind: 'string', id: 'string', text: 'string', format: 'number', updatedAt: 'number' },
};
export const TABLES = Object.keys(FIELDS) as (keyof Contents)[];

/** A number that no date can stand for would stop the page that shows it. */
function typeOf(value: unknown): string {
  return typeof value === 'number' && Number.isNaN(new Date(value).getTime()) ? 'damaged' : typeof value;
}

function soundPartOf(tables: Record<keyof Contents, readonly unknown[]>): { contents: Contents; damaged: number } {
  const sound = <Table extends keyof Contents>(table: Table): Contents[Table] =>
    tables[table].filter(
      (record) =>
        isObject(record) && Object.entries(FIELDS[table]).every(([key, types]) => types.includes(typeOf(record[key]))),
    ) as unknown as Contents[Table];
  const contents = { drafts: sound('drafts'), versions: sound('versions'), shelf: sound('shelf') };
  return { contents, damaged: TABLES.reduce((sum, table) => sum + tables[table].length - contents[table].length, 0) };
}

/** The file's own keys and those of its records, each beside the keys that are known there. */
function* keysIn(backup: JsonObject): Iterable<[found: string[], known: string[]]> {
  yield [Object.keys(backup), ['hexwrightBackup', ...TABLES]];
  for (const table of TABLES) {
    const known = Object.keys(FIELDS[table]);
    for (const record of itemsAt(backup, [table])) if (isObject(record)) yield [Object.keys(record), known];
  }
}

/** The quick parser passes over a repeated key, and then has fewer keys than the text. */
function parseQuickly(text: string): JsonObject | undefined {
  try {
    const value: JsonObject = JSON.parse(text);
    let keys = 0;
    for (const [found] of keysIn(value)) keys += found.length;
    return keys === text.match(/(?<!\\)"\s*:/g)?.length ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The slower parser takes what an editor may have added, and finds the line of a fault. */
function parse(text: string): { value: unknown } | Refusal {
  const quick = parseQuickly(text);
  if (quick) return { value: quick };
  const { value, problems } = parseJson(text, { bytes: Number.POSITIVE_INFINITY, nesting: 16 });
  if (problems.length === 0) return { value };
  const [{ code, line, values }] = problems;
  return code === 'duplicateKey'
    ? { refusal: 'repeated', line, key: excerpt(String(values.name)) }
    : { refusal: 'broken', line };
}

/** A later release may add fields, so only one that resembles a missing one is a slip. */
function findMisspelling(backup: JsonObject): Refusal | undefined {
  for (const [found, known] of keysIn(backup)) {
    const missing = known.filter((key) => !found.includes(key));
    for (const key of found) {
      const meant = known.includes(key) ? undefined : nearest(key, missing);
      if (meant) return { refusal: 'misspelled', key, meant };
    }
  }
  return undefined;
}

export async function readBackup(file: Blob): Promise<BackupReading> {
  if (file.size > BACKUP_BYTES) return { refusal: 'tooLarge' };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return { refusal: 'unreadable' };
  const text = decodeFile(new Uint8Array(bytes));
  if (text.trim() === '') return { refusal: 'empty' };
  if (!/"hexwrightBackup"/i.test(text)) return { refusal: /"layouts"/i.test(text) ? 'scenario' : 'notBackup' };
  const parsed = parse(text);
  if ('refusal' in parsed) return parsed;
  const backup = isObject(parsed.value) ? parsed.value : {};
  const { hexwrightBackup, drafts, versions, shelf } = backup;
  if (typeof hexwrightBackup === 'number' && hexwrightBackup > BACKUP_FORMAT) return { refusal: 'newer' };
  const misspelling = findMisspelling(backup);
  if (misspelling) return misspelling;
  if (hexwrightBackup !== undefined && hexwrightBackup !== BACKUP_FORMAT) {
    return { refusal: 'broken', line: text.slice(0, text.indexOf('"hexwrightBackup"')).split('\n').length };
  }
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
