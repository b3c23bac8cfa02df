/** The types of the overlay language. At run time every value is an integer or a list of them. */

/** A number larger than this, of either sign, is an overflow. */
export const LARGEST_NUMBER = 1_000_000_000;

/** Things with properties. Each may also be `null`: no such thing. */
export const THING_TYPES = ['game', 'seat', 'hex', 'corner', 'edge', 'token', 'pile', 'knight'] as const;
export type ThingType = (typeof THING_TYPES)[number];

/** Types whose values are written in quotes, and checked against the names that the scenario knows. */
export const NAME_TYPES = [
  'resource',
  'terrain',
  'piece',
  'purchase',
  'card',
  'award',
  'harbor',
  'source',
  'expansion',
  'area',
  'kind',
  'face',
  'counter',
  'signal',
  'track',
  'change',
  'word',
] as const;
export type NameType = (typeof NAME_TYPES)[number];

export type ScalarType = 'number' | 'boolean' | ThingType | NameType;
export type ValueType = ScalarType | `${ScalarType}[]`;

export function isList(type: ValueType): boolean {
  return type.endsWith('[]');
}

export function itemType(type: ValueType): ScalarType {
  return (isList(type) ? type.slice(0, -2) : type) as ScalarType;
}

/** What every word of the vocabulary has, for menus, hovers and the reference. */
export interface Word {
  readonly label: string;
  readonly help: string;
}

/** The names that a rule's expressions can read, in the order that the engine passes them. */
export type Variables = Readonly<Record<string, ValueType>>;
