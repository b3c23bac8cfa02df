import { Dexie } from 'dexie';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Autosave } from './autosave.ts';
import { Database } from './database.ts';
import { randomId, unstoredDraft } from './draft.ts';
import { DraftStore } from './draft-store.ts';
import { storeRescues } from './rescue.ts';

class MemoryStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

let store: DraftStore;
const texts = async () => (await store.list()).map((draft) => draft.text).sort();
const editing = (draft, target = store) => new Autosave(target, { ...draft, owed: false });

beforeEach(() => {
  store = new DraftStore(new Database(randomId()));
  vi.stubGlobal('localStorage', new MemoryStorage());
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

describe('the store', () => {
  it('keeps the shape that browsers already hold', async () => {
    const { id } = await store.create('{ not json');
    expect(await store.get(id)).toEqual({
      id,
      text: '{ not json',
      format: 1,
      revision: 1,
      writer: '',
      createdAt: expect.any(Number),
      updatedAt: expect.any(Number),
    });
  });

  it('never rewrites a record of a newer release', async () => {
    const future = { ...unstoredDraft('future'), revision: 1, format: 2, extra: true };
    await store.database.drafts.put(future);
    await store.save({ id: future.id, text: 'old code', revision: 1, writer: 'a' });
    expect(await store.get(future.id)).toEqual(future);
    expect(await texts()).toEqual(['future', 'old code']);
  });

  it('writes after its connection was closed', async () => {
    const draft = await store.create('one');
    store.database.dexie.close();
    await store.save({ ...draft, text: 'two' });
    expect(await texts()).toEqual(['two']);
  });

  it('opens the records of the first database version whole', async () => {
    const name = randomId();
    const record = { id: 'old', text: '// ñ\r\n{ 섬', format: 1, revision: 7, writer: 'w', createdAt: 1, updatedAt: 2 };
    const first = new Dexie(name);
    first.version(1).stores({ drafts: 'id, updatedAt' });
    await first.table('drafts').add(record);
    first.close();
    expect(await new DraftStore(new Database(name)).list()).toEqual([record]);
  });
});

describe('the trash', () => {
  it('gives a draft back as it was', async () => {
    const draft = await store.create('one');
    await store.trash(draft.id);
    expect(await texts()).toEqual([]);
    await store.restore(draft.id);
    expect(await store.list()).toStrictEqual([draft]);
  });

  it('is emptied of drafts and their versions, but not of one that was edited meanwhile', async () => {
    const drafts = [await store.create('gone'), await store.create('edited')];
    for (const { id } of drafts) {
      await store.versions.keep({ draftId: id, text: 'early', createdAt: 1, name: 'Early' });
      await store.trash(id);
    }
    await store.save({ ...drafts[1], text: 'edited again' });
    await store.erase(drafts.map(({ id }) => id));
    expect(await texts()).toEqual(['edited again']);
    expect(await store.listAll()).toHaveLength(1);
    expect((await store.database.versions.toArray()).map(({ draftId }) => draftId)).toEqual([drafts[1].id]);
  });
});

describe('versions', () => {
  const MINUTE = 60_000;
  const kept = async ({ id }) => (await store.versions.list(id)).map(({ text }) => text);
  const at = (minutes) => vi.spyOn(Date, 'now').mockReturnValue(minutes * MINUTE);

  it('are taken as a sitting starts, every five minutes, and before a large removal', async () => {
    const long = 'x'.repeat(1000);
    at(0);
    let draft = await store.create('found');
    for (const [minutes, text] of [
      [1, 'a'],
      [2, 'b'],
      [4, 'c'],
      [6, 'd'],
      [7, long],
      [8, ''],
      [9, 'e'],
    ]) {
      at(minutes);
      draft = await store.save({ ...draft, text, writer: 'editor' });
    }
    expect(await kept(draft)).toEqual([long, 'c', 'found']);
  });

  it('are the last 50 automatic ones, and every named one', async () => {
    at(0);
    let draft = await store.create('0');
    await store.versions.keep({ draftId: draft.id, text: 'named', createdAt: -2, name: 'First' });
    await store.versions.keep({ draftId: draft.id, text: 'named later', createdAt: -1 });
    await store.versions.rename((await store.versions.list(draft.id))[0], 'Second');
    for (let step = 1; step <= 60; step++) {
      at(step * 5);
      draft = await store.save({ ...draft, text: String(step) });
    }
    expect(await kept(draft)).toEqual([
      ...Array.from({ length: 50 }, (_, back) => String(59 - back)),
      'named later',
      'named',
    ]);
  });

  it('never stand in the way of saving', async () => {
    const draft = await store.create('one');
    const keep = vi.spyOn(store.versions, 'keep').mockRejectedValue(new DOMException('full', 'QuotaExceededError'));
    await store.save({ ...draft, text: 'two', writer: 'editor' });
    expect([keep.mock.calls.length, await texts()]).toEqual([1, ['two']]);
  });
});

describe('autosave', () => {
  it('says saved only after the commit', async () => {
    const autosave = editing(await store.create('one'));
    autosave.change('two');
    const flushed = autosave.flush();
    expect(autosave.getState().status).toBe('saving');
    await flushed;
    expect([autosave.getState().status, await texts()]).toEqual(['saved', ['two']]);
  });

  it('stores nothing of a start that was never changed', async () => {
    const autosave = editing(unstoredDraft('starter'));
    autosave.secure();
    await autosave.flush();
    expect(await texts()).toEqual([]);
    autosave.change('mine');
    await autosave.flush();
    expect(await texts()).toEqual(['mine']);
  });

  it("moves a stale writer's work to one copy", async () => {
    const draft = await store.create('one');
    const [first, second] = [editing(draft), editing(draft)];
    for (const [autosave, text] of [
      [first, 'first'],
      [second, 'second'],
      [second, 'second again'],
      [first, 'first again'],
    ]) {
      autosave.change(text);
      await autosave.flush();
    }
    expect(await texts()).toEqual(['first again', 'second again']);
    expect(first.getState()).toEqual({ status: 'saved', id: draft.id });
    expect(second.getState().copiedFrom).toBe(draft.id);
  });

  it('shows a failure until a write succeeds, and warns against leaving', async () => {
    const autosave = editing(await store.create('one'));
    const save = vi.spyOn(store, 'save').mockRejectedValue(new DOMException('full', 'QuotaExceededError'));
    autosave.change('two');
    await autosave.flush();
    autosave.change('three');
    expect(autosave.secure()).toBe(false);
    await autosave.flush();
    expect([autosave.getState().status, await texts()]).toEqual(['failed', ['one']]);
    save.mockRestore();
    await autosave.flush();
    expect([autosave.getState().status, await texts()]).toEqual(['saved', ['three']]);
    expect(Object.keys(localStorage)).toEqual([]);
  });

  it('rescues the last edit of a page that closed before it heard of its last commit', async () => {
    const closing = { save: (write) => store.save(write).then(() => new Promise(() => {})) };
    const autosave = editing(await store.create('one'), closing);
    autosave.change('two');
    void autosave.flush();
    await vi.waitFor(async () => expect(await texts()).toEqual(['two']));
    autosave.change('three');
    expect(autosave.secure()).toBe(true);
    expect(await storeRescues(store)).toEqual([]);
    expect(await texts()).toEqual(['three']);
    expect(Object.keys(localStorage)).toEqual([]);
  });
});
