/** The small shapes that the rest of the format is made of. */

import {
  type SchemaOptions,
  type Static,
  type TObject,
  type TOptional,
  type TProperties,
  type TSchema,
  type TString,
  type TUnsafe,
  Type,
} from '@sinclair/typebox';
import { PLACE_PATTERNS } from '../geometry/places.ts';
import { LIMITS } from './limits.ts';
import { GOODS, type Good, ICONS, type IconName, NUMBERS } from './names.ts';

export const ID_PATTERN = '^[A-Za-z][A-Za-z0-9_-]{0,63}$';
/** A name that an expression can hold. */
export const IDENTIFIER_PATTERN = '^[A-Za-z][A-Za-z0-9]{0,63}$';

/** An object that allows no other keys, so that a misspelt one is reported. */
export function closed<T extends TProperties>(properties: T, options: SchemaOptions = {}): TObject<T> {
  return Type.Object(properties, { ...options, additionalProperties: false });
}

/** An optional field, with its label and help. */
export function optional<T extends TSchema>(schema: T, title: string, description: string): TOptional<T> {
  return Type.Optional(described(schema, title, description)) as TOptional<T>;
}

export function described<T extends TSchema>(schema: T, title: string, description: string): T {
  return { ...schema, title, description };
}

export function oneOf<const T extends string | number | null>(values: readonly T[]): TUnsafe<T> {
  return Type.Unsafe<T>({ enum: [...values] });
}

export function mapOf<T extends TSchema>(keys: object, value: T): TUnsafe<Record<string, Static<T>>> {
  return Type.Unsafe({ type: 'object', propertyNames: keys, additionalProperties: value });
}

/** An object with any of these keys, all holding the same shape. */
export function tableOf<const K extends string, T extends TSchema>(
  keys: readonly K[],
  value: T,
): TUnsafe<Partial<Record<K, Static<T>>>> {
  const properties = Object.fromEntries(keys.map((key) => [key, value]));
  return Type.Unsafe({ type: 'object', properties, additionalProperties: false });
}

/** Picks a shape by the value's JSON type. Unlike `anyOf`, a fault gives one error. */
export function eitherOf<A extends TSchema, B extends TSchema>(first: A, second: B): TUnsafe<Static<A> | Static<B>> {
  return Type.Unsafe({
    type: [first.type, second.type].flat(),
    if: { type: first.type },
    then: first,
    else: { if: { type: second.type }, then: second },
  });
}

/** Objects told apart by their `type`, each with its own fields. Unlike `anyOf`, a fault gives one error. */
export function taggedUnion<T>(fields: Readonly<Record<string, TProperties>>): TUnsafe<T> {
  const types = Object.keys(fields);
  return Type.Unsafe({
    type: 'object',
    required: ['type'],
    properties: { type: { enum: types } },
    allOf: types.map((type) => ({
      if: { type: 'object', required: ['type'], properties: { type: { const: type } } },
      then: closed({ type: Type.Literal(type), ...fields[type] }),
    })),
  });
}

export function orNull<T extends TSchema>(schema: T): TUnsafe<Static<T> | null> {
  return Type.Unsafe({ ...schema, type: [schema.type, 'null'] });
}

export function whole(minimum: number, maximum: number): TUnsafe<number> {
  return Type.Unsafe({ type: 'integer', minimum, maximum });
}

/** A whole number, or an expression that gives one. */
export function numeric(minimum: number, maximum: number): TUnsafe<number | string> {
  return Type.Unsafe({ type: ['integer', 'string'], minimum, maximum, maxLength: LIMITS.expressionLength });
}

export function flag(): TUnsafe<boolean | string> {
  return Type.Unsafe({ type: ['boolean', 'string'], maxLength: LIMITS.expressionLength });
}

export const Id: TString = Type.String({ pattern: ID_PATTERN });
export const Identifier: TString = Type.String({ pattern: IDENTIFIER_PATTERN });
export const HexName: TString = Type.String({ pattern: PLACE_PATTERNS.hex });
export const CornerName: TString = Type.String({ pattern: PLACE_PATTERNS.corner });
export const EdgeName: TString = Type.String({ pattern: PLACE_PATTERNS.edge });
export const PlaceName: TString = Type.String({ pattern: PLACE_PATTERNS.any });
export const Color: TString = Type.String({ pattern: '^#[0-9a-fA-F]{6}$' });
export const NumberToken: TUnsafe<number> = oneOf<number>(NUMBERS);
export const SeatNumber: TUnsafe<number> = whole(0, LIMITS.maxPlayers - 1);
export const PlayerCount: TUnsafe<number> = whole(LIMITS.minPlayers, LIMITS.maxPlayers);

export type Expression = string | number | boolean;
export const Expression: TUnsafe<Expression> = Type.Unsafe({
  type: ['string', 'integer', 'boolean'],
  maxLength: LIMITS.expressionLength,
});

/** Words for people: one string, or one per language. */
export type Text = string | Record<string, string>;
export const Text: TUnsafe<Text> = Type.Unsafe({
  type: ['string', 'object'],
  minProperties: 1,
  propertyNames: { pattern: '^[a-z]{2,3}(-[A-Za-z0-9]{2,8})*$' },
  additionalProperties: { type: 'string' },
});

export type Hand = Partial<Record<Good, number>>;
export const Hand: TUnsafe<Hand> = tableOf(GOODS, whole(0, 1000));

/** A standard icon, or SVG path data drawn on a 24 by 24 square. */
export type Icon = IconName | { path: string };
export const Icon: TUnsafe<Icon> = eitherOf(
  Type.Unsafe<IconName>({ type: 'string', enum: [...ICONS] }),
  closed({ path: Type.String({ pattern: '^[MmLlHhVvCcSsQqTtAaZz0-9 ,.+-]*$', maxLength: 8000 }) }),
);

export type OptionValue = string | number | boolean | (string | number)[] | Record<string, number>;
export const OptionValue: TUnsafe<OptionValue> = Type.Unsafe({
  type: ['string', 'integer', 'boolean', 'array', 'object'],
  items: { type: ['string', 'integer'] },
  additionalProperties: { type: 'integer' },
});

/** Values for options, keyed `name` or `overlay.name`. */
export type OptionValues = Record<string, OptionValue>;
export const OptionValues: TUnsafe<OptionValues> = mapOf({ maxLength: 130 }, OptionValue);

export const TOKEN_FIELDS = {
  kind: Id,
  face: optional(Id, 'Face', 'Which face it has. Without this, the next of the shuffled tokens is taken.'),
  faceUp: optional(Type.Boolean(), 'Face up', 'Whether everyone can see its face.'),
};

export type TokenReference = Static<typeof TokenReference>;
export const TokenReference = eitherOf(Id, closed(TOKEN_FIELDS));
