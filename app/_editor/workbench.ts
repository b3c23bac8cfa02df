import { createContext, type Dispatch, type SetStateAction, use, useEffect, useState } from 'react';
import type { Overlay } from '../../scenario-schema/format/overlay.ts';
import type { Problem } from '../../scenario-schema/problems/finding.ts';
import type { Check } from './problems/use-check.ts';

export type Tab = 'board' | 'tables' | 'rules' | 'details' | 'balance' | 'boxes' | 'json' | 'preview' | 'lab' | 'page';

/** A part of the file that the user is taken to. A problem is one. */
export type Visit = Pick<Problem, 'path' | 'place' | 'layout'>;

/** What the tabs share, besides the document. None of it is saved. */
export interface Workbench {
  /** The bundled overlays. */
  readonly library: readonly Overlay[];
  /** Undefined until the present text has been checked. */
  readonly check: Check | undefined;
  /** The problems of the examples. None until they have been played for the present text. */
  readonly exampleFaults: readonly Problem[];
  /** The selected hexes of the layout in view. */
  readonly selected: readonly string[];
  /** A new object for each visit. A tab unfolds what holds its path, and the field with that `data-path` gets the focus. */
  readonly visited: Visit | undefined;
  readonly kept: Map<string, unknown>;
  select(hexes: readonly string[]): void;
  show(tab: Tab, visit?: Visit): void;
}

export const WorkbenchContext = createContext<Workbench | undefined>(undefined);

export function useWorkbench(): Workbench {
  const workbench = use(WorkbenchContext);
  if (!workbench) throw new Error('A tab of the editor needs a WorkbenchContext.');
  return workbench;
}

/** As `useState`, but a tab finds the value again when it is opened anew. */
export function useKept<T>(key: string, initial: T): [T, Dispatch<SetStateAction<T>>] {
  const { kept } = useWorkbench();
  const [value, setValue] = useState(kept.has(key) ? (kept.get(key) as T) : initial);
  useEffect(() => void kept.set(key, value), [kept, key, value]);
  return [value, setValue];
}
