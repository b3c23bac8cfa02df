/** The settings as a flat list of fields, read off their schema. */
import type { TSchema } from '@sinclair/typebox';
import { Settings } from './settings.ts';

export interface SettingField {
  /** Dotted, as in `tradeRates.bank`. */
  readonly key: string;
  readonly keys: readonly string[];
  /** A number or a boolean may be an expression; any other value stands as written. */
  readonly type: 'number' | 'boolean' | 'choice' | 'list';
  readonly min: number;
  readonly max: number;
  readonly choices: readonly string[];
}

function fieldsOf(schema: TSchema, keys: readonly string[]): SettingField[] {
  if (schema.properties) {
    return Object.entries<TSchema>(schema.properties).flatMap(([key, inner]) => fieldsOf(inner, [...keys, key]));
  }
  const types: readonly string[] = [schema.type].flat();
  const type = types.includes('integer')
    ? 'number'
    : types.includes('boolean')
      ? 'boolean'
      : schema.enum
        ? 'choice'
        : 'list';
  return [
    { key: keys.join('.'), keys, type, min: schema.minimum ?? 0, max: schema.maximum ?? 1, choices: schema.enum ?? [] },
  ];
}

export const SETTING_FIELDS: readonly SettingField[] = fieldsOf(Settings, []);

/** Whether the field is one resource of a price. */
export function isPriceField({ keys }: SettingField): boolean {
  return keys.at(-3) === 'costs';
}

/** What these settings say for a field. A price that is given is whole: what it leaves out costs nothing. */
export function settingAt(settings: object | undefined, field: SettingField): unknown {
  const at = (path: readonly string[]): unknown =>
    path.reduce<unknown>((value, key) => (value as Record<string, unknown> | undefined)?.[key], settings);
  return at(field.keys) ?? (isPriceField(field) && at(field.keys.slice(0, -1)) ? 0 : undefined);
}
