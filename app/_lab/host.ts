import { createContext, use } from 'react';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import type { Origin } from '../_ui/source.ts';

/** The page that the lab stands in. */
export interface Host {
  readonly origin: Origin;
  /** As it is now. Absent while it has errors. */
  readonly scenario: Scenario | undefined;
  /** Takes the designer to a part of the file. Without it, links lead to the rules page. */
  readonly edit?: (path: string, part: 'rules' | 'tables') => void;
}

export const HostContext = createContext<Host>({ origin: {}, scenario: undefined });

export function useHost(): Host {
  return use(HostContext);
}
