import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { Database } from '../database.ts';
import { randomId } from '../draft.ts';
import { readDraftFile } from '../draft-file.ts';
import { readBackup, writeBackup } from './backup-file.ts';
import { BACKUP_BYTES } from './backup-format.ts';
import { merge, snapshotOf } from './backup-store.ts';

const draft = (id, text, more = {}) => ({
  id,
  text,
  format: 1,
  revision: 1,
  writer: '',
  createdAt: 1,
  updatedAt: 2,
  ...more,
});
const version = (id, createdAt, more = {}) => ({
  id,
  draftId: 'a',
  text: id.repeat(1000),
  format: 1,
  createdAt,
  ...more,
});
const item = (kind, text) => ({ kind, id: 'mine', text, format: 1, updatedAt: 1 });
const ALL = {
  drafts: [
    draft('a', '// ñ\u00a0섬 \ud83d\r\n{ "broken'),
    draft('b', 'thrown away', { trashedAt: 3 }),
    draft('c', 'future', { format: 2, unknown: [1] }),
  ],
  versions: [version('n', 1, { name: 'Named' }), version('x', 2), version('y', 3)],
  shelf: [item('boxes', 'base'), item('overlay', 'fog')],
};
const { file } = await writeBackup(ALL);
const text = await file.text();
const read = (content) => readBackup(new Blob([content]));

async function holding(contents) {
  const database = new Database(randomId());
  await merge(database, contents);
  return { database, stored: () => snapshotOf(database.dexie.name) };
}

afterEach(() => vi.restoreAllMocks());

describe('a backup', () => {
  it('brings everything to another browser as it was', async () => {
    const { stored } = await holding((await readBackup(file)).contents);
    expect(await stored()).toEqual(ALL);
  });

  it('reads alike however it was saved again', async () => {
    const pretty = JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n');
    for (const content of [`\ufeff${pretty}`, Buffer.from(`\ufeff${text}`, 'utf16le'), `// mine\n${text}`])
      expect(await read(content)).toEqual({ contents: ALL, damaged: 0 });
  });

  it('is refused with the reason', async () => {
    expect(await readBackup({ size: BACKUP_BYTES + 1 })).toEqual({ refusal: 'tooLarge' });
    expect(await read(' ')).toEqual({ refusal: 'empty' });
    expect(await read('{ "layouts": [] }')).toEqual({ refusal: 'scenario' });
    expect(await read('["hexwrightBackup"]')).toEqual({ refusal: 'notBackup' });
    expect(await read('{ "hexwrightBackup": 2 }')).toEqual({ refusal: 'newer' });
    expect(await read(text.replace(': 1', ': "1"'))).toEqual({ refusal: 'broken', line: 2 });
    expect(await read(text.slice(0, text.indexOf('away')))).toEqual({ refusal: 'broken', line: 5 });
    expect(await readDraftFile(file)).toEqual({ refusal: 'backup' });
  });

  it('names a key that is misspelled or given twice', async () => {
    const misspelled = (key, meant) => ({ refusal: 'misspelled', key, meant });
    expect(await read(text.replace('trashedAt', 'trashedat'))).toEqual(misspelled('trashedat', 'trashedAt'));
    expect(await read(text.replace('"versions"', '"Version"'))).toEqual(misspelled('Version', 'versions'));
    const plain = text.replace(',"unknown":[1]', '');
    expect(await read(plain.replace('"trashedAt"', '"text"'))).toEqual({ refusal: 'repeated', key: 'text', line: 5 });
    expect(await read(plain.replace('"shelf"', '"drafts": [], "shelf"'))).toMatchObject({ refusal: 'repeated' });
  });

  it('is told from a scenario in UTF-16 too', async () => {
    expect(await readDraftFile(new Blob([Buffer.from(`\ufeff${text}`, 'utf16le')]))).toEqual({ refusal: 'backup' });
  });

  it('is told from a scenario with its keys in another order', async () => {
    const reordered = JSON.stringify({ ...ALL, hexwrightBackup: 1 });
    expect(await readDraftFile(new Blob([reordered]))).toEqual({ refusal: 'backup' });
  });

  it('gives sound records or a reason, whatever the damage', async () => {
    const short = text.replace(/(\w)\1{9,}/g, '$1');
    const typed = fc.constantFrom('', '"', ',', ':', '{', '}', '[', ']', '\\', 'null', '1', '\0');
    const damage = async (at, length, insert) => {
      const { contents, damaged, refusal } = await read(short.slice(0, at) + insert + short.slice(at + length));
      if (refusal) return;
      const records = Object.values(contents).flat();
      expect(records.length + damaged).toBeGreaterThanOrEqual(7);
      for (const record of records) expect(record).toMatchObject({ id: expect.any(String), text: expect.any(String) });
    };
    await fc.assert(fc.asyncProperty(fc.nat(short.length), fc.nat(8), typed, damage), { seed: 1, numRuns: 300 });
  });

  it('carries a damaged record, and is restored without it', async () => {
    const written = await writeBackup({ ...ALL, drafts: [{ id: 'd', text: ['half'] }, ...ALL.drafts] });
    expect(await written.file.text()).toContain('half');
    expect(await readBackup(written.file)).toEqual({ contents: ALL, damaged: 1 });
  });

  it('passes over a record whose time is no date', async () => {
    const { contents, damaged } = await read(text.replace('"updatedAt":2', '"updatedAt":2e20'));
    expect([contents.drafts, damaged]).toEqual([ALL.drafts.slice(1), 1]);
  });

  it('fits its limit by leaving out the oldest automatic versions, and nothing else', async () => {
    const thinned = await writeBackup(ALL, file.size - 1);
    expect(thinned.leftOut).toBe(1);
    expect((await readBackup(thinned.file)).contents.versions.map(({ id }) => id)).toEqual(['n', 'y']);
    expect(await writeBackup(ALL, 1000)).toEqual({ refusal: 'tooMuch' });
  });

  it('is not offered unless it reads back', async () => {
    vi.spyOn(Blob.prototype, 'arrayBuffer').mockResolvedValueOnce(new ArrayBuffer(0));
    expect(await writeBackup(ALL)).toEqual({ refusal: 'notVerified' });
  });
});

describe('restoring', () => {
  it('overwrites nothing, and adds nothing the second time', async () => {
    const here = {
      drafts: [draft('a', 'later work')],
      versions: [ALL.versions[0]],
      shelf: [item('boxes', 'all'), item('overlay', 'mist')],
    };
    const { database, stored } = await holding(here);
    expect(await merge(database, ALL)).toEqual({
      added: 2,
      trashed: 1,
      copied: 1,
      present: 0,
      versions: 2,
      shelved: 1,
      boxesKept: true,
    });
    const once = await stored();
    for (const table of ['drafts', 'versions', 'shelf'])
      expect(once[table]).toEqual(expect.arrayContaining(here[table]));
    const copy = once.drafts.find((one) => one.text === ALL.drafts[0].text);
    expect(once.versions.map(({ draftId }) => draftId)).toEqual(['a', copy.id, copy.id]);
    expect(once.shelf.map((one) => one.text).sort()).toEqual(['all', 'fog', 'mist']);
    expect(await merge(database, ALL)).toMatchObject({ added: 0, copied: 0, present: 3 });
    expect(await stored()).toEqual(once);
  });

  it('adds nothing if it cannot add all', async () => {
    const nothing = { drafts: [], versions: [], shelf: [] };
    const { database, stored } = await holding(nothing);
    vi.spyOn(database.shelf, 'add').mockRejectedValue(new DOMException('full', 'QuotaExceededError'));
    await expect(merge(database, ALL)).rejects.toThrow();
    expect(await stored()).toEqual(nothing);
  });
});
