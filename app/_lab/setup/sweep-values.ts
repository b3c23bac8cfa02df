import { MOST_SWEPT_VALUES } from '../../../engine/playtest/sweep.ts';
import type { OptionField } from '../../../engine/rulebook/page/option-fields.ts';
import type { OptionValue } from '../../../scenario-schema/format/basics.ts';

/** An option, with the values that are tried unless a range is typed. */
export interface Sweepable {
  readonly field: OptionField;
  readonly values: readonly OptionValue[];
}

export interface SweepRange {
  readonly from: number;
  readonly to: number;
}

export interface SweepChoice {
  readonly key: string;
  readonly range?: SweepRange;
}

/** Only a number has one. */
export function rangeFor({ field, values }: Sweepable, { key, range }: SweepChoice): SweepRange | undefined {
  if (field.type !== 'number') return undefined;
  return (key === field.key && range) || { from: Number(values[0]), to: Number(values.at(-1)) };
}

/** A long range is crossed in even steps, and keeps both its ends. */
export function valuesIn({ from, to }: SweepRange): number[] {
  const [low, span] = [Math.min(from, to), Math.abs(to - from)];
  const step = Math.max(1, Math.ceil(span / (MOST_SWEPT_VALUES - 1)));
  return Array.from({ length: Math.ceil(span / step) + 1 }, (_, index) => low + Math.min(span, index * step));
}
