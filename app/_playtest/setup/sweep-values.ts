import type { OptionField } from '../../../engine/rulebook/page/option-fields.ts';
import type { OptionValue } from '../../../scenario-schema/format/basics.ts';

export const MOST_SWEPT_VALUES = 12;
const USUAL_SPAN = 6;

export interface SweepChoice {
  readonly key: string;
  readonly from?: number;
  readonly to?: number;
}

/** Lists and mixes have too many values to try in turn. */
export function canSweep({ type }: OptionField): boolean {
  return !['areas', 'numbers', 'mix'].includes(type);
}

/** Until it is typed, the range starts at the option's own value, or as near it as the option's limits allow. */
export function rangeFor({ value, min, max }: OptionField, choice: SweepChoice): { from: number; to: number } {
  const from = Math.max(min, Math.min(Number(value), max - USUAL_SPAN));
  return { from: choice.from ?? from, to: choice.to ?? Math.min(max, from + USUAL_SPAN) };
}

/** A long range is crossed in even steps, and keeps both its ends. */
export function sweptValues(field: OptionField, choice: SweepChoice): OptionValue[] {
  if (field.type === 'boolean') return [false, true];
  if (field.type !== 'number') return field.choices.slice(0, MOST_SWEPT_VALUES).map(({ value }) => `${value}`);
  const { from, to } = rangeFor(field, choice);
  const [low, span] = [Math.min(from, to), Math.abs(to - from)];
  const step = Math.max(1, Math.ceil(span / (MOST_SWEPT_VALUES - 1)));
  return Array.from({ length: Math.ceil(span / step) + 1 }, (_, index) => low + Math.min(span, index * step));
}
