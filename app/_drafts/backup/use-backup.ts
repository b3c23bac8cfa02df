import { type Remote, wrap } from 'comlink';
import { useEffect, useRef, useState } from 'react';
import { offerFile } from '../../_browser/offer-file.ts';
import { askToKeepDrafts, recoverDrafts } from '../drafts.ts';
import type { BackupApi, Restoring } from './backup.worker.ts';
import type { BackupWriting } from './backup-file.ts';

type Job = 'backUp' | 'restore';

export type BackupState =
  | { readonly status: 'idle' }
  | { readonly status: 'working' | 'failed'; readonly job: Job }
  | { readonly status: 'written'; readonly outcome: BackupWriting }
  | { readonly status: 'read'; readonly outcome: Restoring; readonly name: string };

export interface Backup {
  readonly state: BackupState;
  backUp(): void;
  restore(file: File): void;
  /** Stops the work, or puts its outcome away. A restore that is stopped before its end adds nothing. */
  dismiss(): void;
}

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function useBackup(): Backup {
  const [state, setState] = useState<BackupState>({ status: 'idle' });
  const running = useRef<Worker>(undefined);
  useEffect(() => (): void => running.current?.terminate(), []);

  function run(job: Job, work: (api: Remote<BackupApi>) => Promise<BackupState>): void {
    running.current?.terminate();
    const worker = new Worker(new URL('./backup.worker.ts', import.meta.url), { type: 'module' });
    running.current = worker;
    const fail = (): void => setState({ status: 'failed', job });
    worker.addEventListener('error', fail);
    setState({ status: 'working', job });
    // The worker stays until the next job, so that it can tell the pages what it stored.
    work(wrap<BackupApi>(worker)).then(setState, fail);
  }

  return {
    state,
    backUp: () =>
      run('backUp', async (api) => {
        const outcome = await api.backUp(await recoverDrafts());
        if ('file' in outcome) offerFile(outcome.file, `hexwright-backup-${today()}.json`);
        return { status: 'written', outcome };
      }),
    restore: (file) =>
      run('restore', async (api) => {
        askToKeepDrafts();
        return { status: 'read', outcome: await api.restore(file), name: file.name };
      }),
    dismiss: (): void => {
      running.current?.terminate();
      setState({ status: 'idle' });
    },
  };
}
