/** Turns a validator's errors into findings that a person can act on. */
import { Color, ID_PATTERN, IDENTIFIER_PATTERN, Text } from '../format/basics.ts';
import { PLACE_PATTERNS } from '../geometry/places.ts';
import type { Finding, Path } from '../problems/finding.ts';
import { nearest } from '../problems/nearest.ts';
import { MOST_PROBLEMS } from './flood.ts';
import { excerpt, isObject, pathOf, pointerOf, valueAt } from './json-value.ts';

/** The parts of Ajv's verbose errors that are read here. */
export interface SchemaError {
  readonly keyword: string;
  readonly instancePath: string;
  readonly data: unknown;
  /** Set when the fault is in a key. */
  readonly propertyName?: string;
  readonly params: {
    readonly additionalProperty: string;
    readonly missingProperty: string;
    readonly allowedValue: unknown;
    readonly allowedValues?: readonly unknown[];
    readonly pattern: string;
    readonly limit: number;
    readonly i: number;
  };
  readonly parentSchema: {
    readonly type: string | readonly string[];
    readonly properties?: object;
    readonly minimum: number;
    readonly maximum: number;
  };
}

export interface Validator {
  (value: unknown): boolean;
  errors?: readonly SchemaError[] | null;
}

const SPELLINGS = new Map<string | undefined, string>([
  [ID_PATTERN, 'id'],
  [IDENTIFIER_PATTERN, 'identifier'],
  [PLACE_PATTERNS.hex, 'hex'],
  [PLACE_PATTERNS.corner, 'corner'],
  [PLACE_PATTERNS.edge, 'edge'],
  [PLACE_PATTERNS.any, 'place'],
  [Color.pattern, 'color'],
  [Text.propertyNames.pattern, 'language'],
]);

/** Another error says the same more exactly: that of the part which failed, or the one value allowed. */
function isRedundant({ keyword, parentSchema }: SchemaError): boolean {
  return keyword === 'if' || keyword === 'propertyNames' || (keyword === 'type' && 'const' in parentSchema);
}

function show(value: unknown): string {
  if (Array.isArray(value)) return '[…]';
  if (isObject(value)) return '{…}';
  return typeof value === 'string' ? JSON.stringify(excerpt(value)) : String(value);
}

/** A number has no spelling to mend: 13 is not a slip for 3. */
function suggest(word: unknown, known: readonly unknown[]): string | undefined {
  if (typeof word !== 'string' || /^\d+$/.test(word)) return undefined;
  return nearest(
    word,
    known.filter((each) => typeof each === 'string'),
  );
}

function wordUnknownKey({ params, parentSchema, data }: SchemaError, path: Path): Finding {
  const name = params.additionalProperty;
  const known = Object.keys(parentSchema.properties ?? {}).filter((key) => key !== '$schema');
  const suggestion = suggest(
    name,
    known.filter((key) => valueAt(data, [key]) === undefined),
  );
  const choices = suggestion === undefined ? known.join(', ') : 'none';
  return { code: 'unknownKey', path: [...path, name], inKey: true, values: { name, choices }, suggestion };
}

function wordValueFault({ keyword, params, parentSchema, data }: SchemaError, field: string): Omit<Finding, 'path'> {
  const found = show(data);
  const quoted = typeof data === 'string' && /^-?\d{1,9}$/.test(data) ? Number(data) : undefined;
  switch (keyword) {
    case 'type': {
      const types = [parentSchema.type].flat().sort();
      if (quoted !== undefined && types.includes('integer'))
        return { code: 'quotedNumber', values: { number: quoted } };
      return { code: 'wrongKind', values: { field, expected: types.join('_'), found } };
    }
    case 'enum':
    case 'const': {
      const allowed = params.allowedValues ?? [params.allowedValue];
      if (quoted !== undefined && allowed.includes(quoted)) return { code: 'quotedNumber', values: { number: quoted } };
      const values = { found, count: allowed.length, choices: allowed.map(String).join(', ') };
      return { code: 'notAChoice', values, suggestion: suggest(data, allowed) };
    }
    case 'required':
      return { code: 'missingKey', values: { name: params.missingProperty } };
    case 'minimum':
    case 'maximum':
      return { code: 'outOfRange', values: { field, found, min: parentSchema.minimum, max: parentSchema.maximum } };
    case 'minItems':
    case 'minProperties':
      return { code: 'tooFewItems', values: { limit: params.limit } };
    case 'maxItems':
    case 'maxProperties':
    case 'additionalItems':
      return { code: 'tooManyItems', values: { limit: params.limit } };
    case 'uniqueItems':
      return { code: 'repeatedItem', values: { found: show((data as unknown[])[params.i]) } };
    case 'maxLength':
      return { code: 'textTooLong', values: { limit: params.limit } };
    case 'pattern':
      return { code: 'badSpelling', values: { found, form: SPELLINGS.get(params.pattern) ?? 'path' } };
    default:
      throw new Error(`The schema keyword "${keyword}" has no wording.`);
  }
}

export function wordSchemaError(error: SchemaError, path: Path): Finding {
  if (error.keyword === 'additionalProperties') return wordUnknownKey(error, path);
  const last = path.at(-1);
  const fault = wordValueFault(error, typeof last === 'string' ? excerpt(last) : 'none');
  return error.propertyName === undefined
    ? { ...fault, path }
    : { ...fault, path: [...path, error.propertyName], inKey: true };
}

function errorsOf(validate: Validator, value: unknown): readonly SchemaError[] {
  try {
    return validate(value) ? [] : (validate.errors ?? []);
  } catch (thrown) {
    // In a flood, the generated code stops early by throwing its errors.
    if (Array.isArray(thrown)) return thrown;
    throw thrown;
  }
}

/** Gives one finding for each faulty value, and stops soon after there are more than anyone will be shown. */
export function schemaFindings(
  validate: Validator,
  value: unknown,
  word: (error: SchemaError, path: Path) => Finding = wordSchemaError,
): Finding[] {
  const missing = (path: Path, name: unknown): string => `${pointerOf(path)}\nlacks ${name}`;
  const findings = new Map<string, Finding>();
  const misspelt: string[] = [];
  for (const error of errorsOf(validate, value)) {
    if (findings.size > 10 * MOST_PROBLEMS) break;
    if (isRedundant(error)) continue;
    const finding = word(error, pathOf(error.instancePath, value));
    const { code, path, inKey, values, suggestion } = finding;
    const key = code === 'missingKey' ? missing(path, values?.name) : `${pointerOf(path)}\n${inKey}`;
    if (!findings.has(key)) findings.set(key, finding);
    if (code === 'unknownKey' && suggestion !== undefined) misspelt.push(missing(path.slice(0, -1), suggestion));
  }
  // A misspelt key is one problem, not also a missing one.
  for (const key of misspelt) findings.delete(key);
  return [...findings.values()];
}
