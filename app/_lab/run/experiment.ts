import type { PlaytestJob } from '../../../engine/playtest/plan.ts';
import type { OptionField } from '../../../engine/rulebook/page/option-fields.ts';
import type { OptionValue } from '../../../scenario-schema/format/basics.ts';

/** One press of the button. Every job plays the same seeds. */
export type Experiment = {
  /** One for a playtest, the earlier and the present one for a comparison, one for each value of a sweep. */
  readonly jobs: readonly PlaytestJob[];
  /** Of each job. */
  readonly games: number;
  readonly workers: number;
} & (
  | { readonly mode: 'single' }
  /** Without a name, the earlier job is the present scenario with the options of its file. */
  | { readonly mode: 'compare'; readonly version?: string }
  | { readonly mode: 'sweep'; readonly field: OptionField; readonly values: readonly OptionValue[] }
);
