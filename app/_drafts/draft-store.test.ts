import 'fake-indexeddb/auto';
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
afterEach(() => vi.restoreAllMocks());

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

  it('restores a deleted draft as it was', async () => {
    const draft = await store.create('one');
    const removed = await store.remove(draft.id);
    expect(await texts()).toEqual([]);
    await store.restore(removed);
    expect(await store.list()).toEqual([draft]);
  });

  it('keeps both when an open editor stored a deleted draft again', async () => {
    const draft = await store.create('one');
    const removed = await store.remove(draft.id);
    await store.save({ ...draft, text: 'two' });
    await store.restore(removed);
    expect(await texts()).toEqual(['one', 'two']);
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
