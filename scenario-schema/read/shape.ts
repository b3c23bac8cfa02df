/** Whether a value has the shape of a scenario. */
import { RULE_SHAPE_NAMES } from '../format/rule.ts';
import { EFFECT_NAMES } from '../language/effects.ts';
import type { Finding, Path } from '../problems/finding.ts';
import { nearest } from '../problems/nearest.ts';
import { childrenOf, isObject, type JsonObject } from './json-value.ts';
import { type SchemaError, schemaFindings, wordSchemaError } from './schema-findings.ts';
import { validate } from './validator.generated.js';

const EFFECT_LISTS: readonly unknown[] = ['do', 'else', 'later'];

/** Rules and effects are told apart by one key. With none of those keys, or two, that is the fault to name. */
function wordUnionFault(entry: JsonObject, path: Path): Finding | undefined {
  const isRule = path.at(-2) === 'rules';
  if (typeof path.at(-1) !== 'number' || !(isRule || EFFECT_LISTS.includes(path.at(-2)))) return undefined;
  const names: readonly string[] = isRule ? RULE_SHAPE_NAMES : EFFECT_NAMES;
  const [first, second] = names.filter((name) => Object.hasOwn(entry, name));
  if (second) return { code: isRule ? 'twoRuleShapes' : 'twoEffects', path, values: { first, second } };
  if (first) return undefined;
  // An effect's name comes first, and its short fields, such as "to" and "of", resemble too many words.
  const keys = Object.keys(entry).slice(0, isRule ? 20 : 1);
  const key = keys.find((each) => nearest(each, names)) ?? (isRule ? undefined : keys[0]);
  const at = key === undefined ? { path } : { path: [...path, key], inKey: true, suggestion: nearest(key, names) };
  return isRule
    ? { ...at, code: 'unknownRuleShape', values: { choices: names.join(', ') } }
    : { ...at, code: 'unknownEffect', values: { name: key ?? 'none' } };
}

function wordScenarioError(error: SchemaError, path: Path): Finding {
  if (isObject(error.data)) return wordUnionFault(error.data, path) ?? wordSchemaError(error, path);
  // Whatever is not a table fails the union as well as the type, and only the type is worth saying.
  return wordSchemaError(error.keyword === 'not' ? { ...error, keyword: 'type', parentSchema: TABLE } : error, path);
}

const TABLE = { type: 'object' } as SchemaError['parentSchema'];

/** Names such as "constructor" are found in every JavaScript object, so a lookup by them would never miss. */
function findReservedNames(value: unknown, path: Path, findings: Finding[]): Finding[] {
  for (const [step, child] of childrenOf(value)) {
    const name = path.at(-1) === 'tags' && typeof step === 'number' ? child : step;
    if (typeof name === 'string' && name in Object.prototype) {
      findings.push({ code: 'reservedName', path: [...path, step], inKey: name === step, values: { name } });
    } else if (typeof child === 'object') findReservedNames(child, [...path, step], findings);
  }
  return findings;
}

/** The value must be within the nesting limit. */
export function findShapeFaults(value: unknown): Finding[] {
  const findings = schemaFindings(validate, value, wordScenarioError);
  const reported = new Set(findings.map(({ path }) => JSON.stringify(path)));
  return [...findings, ...findReservedNames(value, [], []).filter(({ path }) => !reported.has(JSON.stringify(path)))];
}
