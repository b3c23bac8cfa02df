/** The last session outlives its page, so that its results are still there after a look at one of its games. */
import { useEffect } from 'react';
import type { LabSession } from './session.ts';

let last: { readonly key: string; readonly session: LabSession } | undefined;

/** `create` is handed in, so that the editor can import this without the lab. */
export function sessionFor(key: string, create: () => LabSession): LabSession {
  if (last?.key !== key) {
    last?.session.cancel();
    last = { key, session: create() };
  }
  return last.session;
}

/** Games must not go on where nobody can see or cancel them. */
export function useLabStopsOnLeaving(): void {
  useEffect(() => (): void => last?.session.cancel(), []);
}
