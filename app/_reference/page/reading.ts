import { createContext, use } from 'react';
import type { WordedExample } from '../../../engine/rulebook/document.ts';
import type { PageWords } from '../../../engine/rulebook/page/words.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';

/** What every part of a rules page is drawn with. */
export interface Reading {
  /** For the look of its terrains and tokens, with the table's trade rates. */
  readonly scenario: Scenario;
  readonly examples: readonly WordedExample[];
  readonly words: PageWords;
  /** The name of the control that copies a rule's link. A page without an address of its own has none. */
  readonly copyLabel?: string;
}

export const ReadingContext = createContext<Reading | undefined>(undefined);

export function useReading(): Reading {
  const reading = use(ReadingContext);
  if (!reading) throw new Error('This part belongs inside a RulesView.');
  return reading;
}
