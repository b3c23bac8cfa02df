import { createContext, use } from 'react';
import type { Layout } from '../../scenario-schema/format/layout.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import type { Gesture } from './document/text-history.ts';

/** What every visual tool works with. */
export interface Editing {
  /** The last text that had the shape of a scenario. */
  readonly scenario: Scenario;
  readonly layoutIndex: number;
  readonly layout: Layout;
  /** The text is broken, so `scenario` is out of date. */
  readonly readOnly: boolean;
  pickLayout(index: number): void;
  /** `change` alters a fresh parse of the text in place. The text then follows, in as small a way as it can. */
  edit(change: (scenario: Scenario, layout: Layout) => void, gesture?: Gesture): void;
}

export const EditingContext = createContext<Editing | undefined>(undefined);

export function useEditing(): Editing {
  const editing = use(EditingContext);
  if (!editing) throw new Error('A visual tool needs an EditingContext.');
  return editing;
}
