/** A lab's form and results, kept by the browser's tab so that they outlast a reload. */
import { ENGINE_VERSION } from '../../../engine/game/version.ts';
import type { LabState, Run } from './session.ts';

/** Another release may play and report otherwise, so its results are left unread. */
const keyOf = (subject: string): string => `hexwright-lab:${ENGINE_VERSION}:${subject}`;

/** Games do not go on after a reload, so a run that is under way is kept as if it had been canceled. */
function atRest(run: Run | undefined): Run | undefined {
  if (!run || run.status === 'failed' || run.reports.length === 0) return undefined;
  return run.status === 'running' ? { ...run, status: 'canceled' } : run;
}

export function keepState(subject: string, { choices, run }: LabState): void {
  try {
    // First, so that a refused write does not leave older results to come back.
    sessionStorage.removeItem(keyOf(subject));
    sessionStorage.setItem(keyOf(subject), JSON.stringify({ choices, run: atRest(run) }));
  } catch {
    // Storage is full or blocked: the results last as long as the page.
  }
}

export function keptState(subject: string): LabState | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(subject)) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}
