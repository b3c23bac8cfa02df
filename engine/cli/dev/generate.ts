/**
 * Writes the JSON Schema, the language reference, the scenarios' copies of library overlays, and the validators,
 * compiled ahead so that nothing needs eval.
 */
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { buildSync } from 'esbuild';
import { Change } from '../../../scenario-schema/format/change.ts';
import { SCENARIO_JSON_SCHEMA } from '../../../scenario-schema/format/json-schema.ts';
import { Move } from '../../../scenario-schema/format/move.ts';
import { Pack } from '../../../scenario-schema/format/pack.ts';
import { GameRecord } from '../../../scenario-schema/format/record.ts';
import { isObject, type JsonObject } from '../../../scenario-schema/read/json-value.ts';
import { LANGUAGES } from '../../../scenario-schema/wording/languages.ts';
import { withLibraryEmbedded } from './embed-library.ts';
import { languageReference } from './reference/language-reference.ts';
import { penIn, referencePath } from './reference/pen.ts';

const ROOT = join(import.meta.dirname, '../../..');
const VALIDATORS = {
  'validator.generated.js': SCENARIO_JSON_SCHEMA,
  'move-validator.generated.js': Move,
  'change-validator.generated.js': Change,
  'record-validator.generated.js': GameRecord,
  'pack-validator.generated.js': Pack,
};

/** Labels and help only weigh a validator down. A property that happens to be called "title" holds an object. */
function withoutHelp(schema: object): JsonObject {
  const isHelp = (key: string, value: unknown): boolean =>
    key === 'enumDescriptions' || (['title', 'description'].includes(key) && typeof value === 'string');
  return JSON.parse(JSON.stringify(schema, (key, value) => (isHelp(key, value) ? undefined : value)));
}

/** Keywords whose value is a schema. That of `propertyNames` must stay in place, or its errors lose the key. */
const SCHEMA_KEYWORDS = ['items', 'additionalProperties', 'then', 'else'];

/** Ajv writes out the code of a schema wherever it stands. Giving each distinct one a name makes it one function. */
function withSharedParts(root: JsonObject): JsonObject {
  const names = new Map<string, string>();
  const mapValues = (table: object, map: (value: JsonObject, key: string) => unknown): JsonObject =>
    Object.fromEntries(Object.entries(table).map(([key, value]) => [key, map(value, key)]));
  const share = (schema: JsonObject): JsonObject => {
    if (schema.$ref) return schema;
    const json = JSON.stringify(shareParts(schema));
    if (!names.has(json)) names.set(json, `part${names.size}`);
    return { $ref: `#/definitions/${names.get(json)}` };
  };
  const shareParts = (schema: JsonObject): JsonObject =>
    mapValues(schema, (value, keyword) => {
      if (keyword === 'properties') return mapValues(value, share);
      if (keyword === 'definitions') return mapValues(value, shareParts);
      if (keyword === 'allOf' && Array.isArray(value)) return value.map(shareParts);
      return SCHEMA_KEYWORDS.includes(keyword) && isObject(value) ? share(value) : value;
    });
  const shared = shareParts(root);
  const parts = Object.fromEntries([...names].map(([json, name]) => [name, JSON.parse(json)]));
  return { ...shared, definitions: { ...(shared.definitions as object), ...parts } };
}

/**
 * Ajv copies its whole list of errors after each faulty `$ref`, and never stops collecting, which takes minutes on
 * a file full of faults. This appends in place, and throws the list once it is longer than anyone needs.
 */
function withBoundedErrors(code: string): string {
  return `${code.replaceAll('vErrors.concat(', 'append(vErrors, ')}
    function append(errors, more) {
      for (const error of more) errors.push(error);
      if (errors.length > 20000) throw errors;
      return errors;
    }`;
}

function validatorCode(schema: object): string {
  const ajv = new Ajv({
    allErrors: true,
    verbose: true,
    inlineRefs: false,
    messages: false,
    strictTypes: false,
    keywords: ['allowComments', 'allowTrailingCommas'],
    code: { source: true, esm: true },
  });
  const contents = withBoundedErrors(standalone(ajv, ajv.compile(withSharedParts(withoutHelp(schema)))));
  const stdin = { contents, resolveDir: ROOT };
  return buildSync({ stdin, bundle: true, minify: true, format: 'esm', write: false }).outputFiles[0].text;
}

/** An unchanged file keeps its date, so that it sets off no rebuild. */
function writeIfChanged(path: string, text: string): void {
  const file = join(ROOT, path);
  if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeFileSync(file, text);
}

/** The text of each file in a folder of public/, by id. */
function textsIn(folder: string): Map<string, string> {
  const directory = join(ROOT, 'public', folder);
  const names = readdirSync(directory).filter((name) => name.endsWith('.json'));
  return new Map(names.map((name) => [basename(name, '.json'), readFileSync(join(directory, name), 'utf8')]));
}

for (const [name, schema] of Object.entries(VALIDATORS)) {
  writeIfChanged(`scenario-schema/read/${name}`, validatorCode(schema));
}
// Tests pass this flag: they must find the committed files as they are, to tell whether they are current.
if (!process.argv.includes('--validators-only')) {
  writeIfChanged('public/schema/v1.json', `${JSON.stringify(SCENARIO_JSON_SCHEMA, null, 2)}\n`);
  for (const language of LANGUAGES) writeIfChanged(referencePath(language), languageReference(penIn(language)));
  const library = textsIn('overlays');
  for (const [id, text] of textsIn('scenarios')) {
    writeIfChanged(`public/scenarios/${id}.json`, withLibraryEmbedded(text, library));
  }
}
