/** Tells the fields of any part of the file by the labels that its schema gives them. */
import type { TSchema } from '@sinclair/typebox';
import { Text } from '../../../scenario-schema/format/basics.ts';
import { isObject } from '../../../scenario-schema/read/json-value.ts';
import { titleFromId } from '../../picture/terms.ts';
import { differences } from './differences.ts';
import type { ToldChange } from './report-types.ts';
import { both, type Pair, type Teller } from './teller.ts';

/** Fields that no game depends on, besides the texts. */
const LOOKS = ['icon', 'color', 'showValue', 'joins', 'provenance', 'authors', 'license', 'needs', 'mark', 'topic'];

export interface FieldWords {
  /** Fields that are told elsewhere. */
  readonly apart?: readonly string[];
  /** Words a value better than its spelling does, or gives undefined. */
  readonly word?: (field: string, value: unknown, side: 0 | 1) => string | undefined;
  readonly fill?: (text: string, side: 0 | 1) => string;
}

/** Undefined for what is too intricate to quote. */
export function plainValue(value: unknown, teller: Teller): string | undefined {
  if (typeof value === 'boolean') return teller.t(value ? 'on' : 'off');
  if (typeof value === 'number') return `${value}`;
  if (typeof value === 'string') return teller.quoted(value);
  if (!Array.isArray(value) || value.some((item) => typeof item === 'object')) return undefined;
  return value.join(', ') || teller.t('none');
}

export function tellFields(
  teller: Teller,
  owner: string,
  schema: TSchema,
  sides: Pair<object | undefined>,
  words: FieldWords = {},
): ToldChange[] {
  const changed = differences<unknown>(...both(sides, (side) => ({ ...side })));
  return changed.flatMap(({ key, before, after }) => {
    if (words.apart?.includes(key)) return [];
    const field: TSchema = schema.properties[key];
    const label = teller.within(owner, field.title ? teller.say(field.title) : titleFromId(key));
    const values: Pair<unknown> = [before, after];
    if (field.propertyNames === Text.propertyNames) return teller.text(label, values as Pair<Text>, words.fill);
    const affects = LOOKS.includes(key) ? 'wording' : 'play';
    if (field.properties && values.every((value) => value === undefined || isObject(value))) {
      const inner = tellFields(teller, label, field, values as Pair<object>, { ...words, apart: [] });
      return affects === 'play' ? inner : inner.map((change) => ({ ...change, affects }));
    }
    const worded = both(values, (value, side) =>
      value === undefined ? undefined : (words.word?.(key, value, side) ?? plainValue(value, teller)),
    );
    const isQuotable = worded[0] !== worded[1] && values.every((value, side) => value === undefined || worded[side]);
    return isQuotable ? teller.value(label, worded, affects) : [teller.told('altered', { label }, affects)];
  });
}
