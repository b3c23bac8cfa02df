/** The search of one language, with its workers. This module loads when search is first opened. */

import { type Remote, wrap } from 'comlink';
import type { EngineCatalogs } from '../../engine/messages.ts';
import { fetchJson } from '../_browser/fetch-file.ts';
import { type Draft, isDamaged, isFromNewerRelease } from '../_drafts/draft.ts';
import { draftStore, recoverDrafts } from '../_drafts/drafts.ts';
import type { Locale } from '../_i18n/locales.ts';
import type { Corpus, Source } from './corpus/corpus.ts';
import type { DraftsApi } from './drafts.worker.ts';
import type { SearchApi } from './search.worker.ts';

/** Rejects if the worker cannot start. Calls to such a worker would never settle. */
function failureOf(worker: Worker): Promise<never> {
  return new Promise((_, reject) => worker.addEventListener('error', reject));
}

function fetchFile<Content>(locale: Locale, name: 'rules' | 'catalogs'): Promise<Content> {
  return fetchJson(`/${locale}/search/${name}.json`);
}

async function readableDrafts(): Promise<Draft[]> {
  await recoverDrafts();
  return (await draftStore.list()).filter((draft) => !isDamaged(draft) && !isFromNewerRelease(draft));
}

function editionOf({ id, revision, updatedAt }: Draft): string {
  return `${id}/${revision}/${updatedAt}`;
}

export class Searcher {
  /** By `editionOf`, so that only a draft that has changed is read again. */
  private readonly drafts = new Map<string, Source | undefined>();
  private indexed = '';

  private constructor(
    private readonly locale: Locale,
    readonly api: Remote<SearchApi>,
  ) {}

  static async open(locale: Locale): Promise<Searcher> {
    const worker = new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' });
    const api = wrap<SearchApi>(worker);
    const load = async (): Promise<void> => api.open(locale, await fetchFile<Corpus>(locale, 'rules'));
    try {
      await Promise.race([load(), failureOf(worker)]);
    } catch (error) {
      worker.terminate();
      throw error;
    }
    return new Searcher(locale, api);
  }

  /** Brings the drafts up to date, in a worker of their own so that typing is answered meanwhile. */
  async readDrafts(signal: AbortSignal): Promise<void> {
    // Where storage is blocked there are no drafts to search.
    const drafts = await readableDrafts().catch((): Draft[] => []);
    const unread = drafts.filter((draft) => !this.drafts.has(editionOf(draft)));
    if (unread.length > 0) await this.read(unread, signal);
    const editions = drafts.map(editionOf);
    for (const edition of this.drafts.keys()) if (!editions.includes(edition)) this.drafts.delete(edition);
    if (editions.join() === this.indexed) return;
    await this.api.setDrafts(editions.flatMap((edition) => this.drafts.get(edition) ?? []));
    this.indexed = editions.join();
  }

  private async read(drafts: readonly Draft[], signal: AbortSignal): Promise<void> {
    const catalogs = await fetchFile<EngineCatalogs>(this.locale, 'catalogs');
    signal.throwIfAborted();
    const worker = new Worker(new URL('./drafts.worker.ts', import.meta.url), { type: 'module' });
    const sourceOf = wrap<DraftsApi>(worker);
    const abort = new Promise<never>((_, reject) => signal.addEventListener('abort', reject));
    const stop = Promise.race([failureOf(worker), abort]);
    try {
      for (const draft of drafts) {
        // One draft that cannot be written up must not hide the others.
        const source = sourceOf(draft.id, draft.text, catalogs).catch(() => undefined);
        this.drafts.set(editionOf(draft), await Promise.race([source, stop]));
      }
    } finally {
      worker.terminate();
    }
  }
}
