import { readdirSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { Text } from '../../scenario-schema/format/basics.ts';
import { SCENARIO_JSON_SCHEMA } from '../../scenario-schema/format/json-schema.ts';
import { placeholdersIn } from '../../scenario-schema/format/text.ts';
import { LANGUAGES } from '../../scenario-schema/wording/languages.ts';

/** Every value that the schema takes for a text, by its path. So a new text field is covered by itself. */
function textFinder() {
  let found = new Map();
  const marked = JSON.stringify(SCENARIO_JSON_SCHEMA, (_, schema) =>
    schema?.propertyNames?.pattern === Text.propertyNames.pattern ? { isText: true } : schema,
  );
  const walk = new Ajv({ strict: false, allErrors: true, validateSchema: false, code: { optimize: false } })
    .addKeyword({ keyword: 'isText', validate: (_, text, __, at) => Boolean(found.set(at.instancePath, text)) })
    .compile(JSON.parse(marked));
  return (scenario) => {
    found = new Map();
    walk(scenario);
    return [...found];
  };
}
const textsOf = textFinder();

const words = (version) => version.replace(/\{\w+\}/g, '');
const placeholders = (version) => [...new Set(placeholdersIn(version))].sort().join();
const paragraphs = (version) => version.split('\n\n').length;

function faultIn(text, language) {
  const version = text[language];
  if (!version?.trim()) return 'missing';
  if (language === 'en' || !text.en) return undefined;
  if (placeholders(version) !== placeholders(text.en)) return 'placeholders';
  if (paragraphs(version) !== paragraphs(text.en)) return 'paragraphs';
  if (words(text.en) === '') return undefined;
  if (version === text.en || /[가-힣]/.test(version) !== (language === 'ko')) return 'untranslated';
  // The form of these particles depends on the sound before them.
  return /\}(은|는|이|가|을|를|과|와|으?로)(?![가-힣(])/.test(version) ? 'particle' : undefined;
}

const faultsOf = (scenario) =>
  textsOf(scenario).flatMap(([path, text]) =>
    LANGUAGES.flatMap((language) => {
      const fault = faultIn(typeof text === 'string' ? { en: text } : text, language);
      return fault ? `${path} ${language} ${fault}` : [];
    }),
  );

test('the check finds each sort of fault, however deep the text lies', () => {
  const rule = {
    id: 'toll',
    title: { en: 'Toll', es: 'Toll', ko: '통행료' },
    text: { en: 'Pay {fee}.', es: 'Paga {tasa}.', ko: '{fee}를 냅니다.' },
    when: 'rolled',
    do: [{ if: true, do: [{ announce: 'Paid.' }] }],
  };
  expect(faultsOf({ overlays: [{ rules: [rule] }] }).map((fault) => fault.replace('/overlays/0/rules/0/', ''))).toEqual(
    [
      'title es untranslated',
      'text es placeholders',
      'text ko particle',
      'do/0/do/0/announce es missing',
      'do/0/do/0/announce ko missing',
    ],
  );
});

describe.each(['scenarios', 'overlays'])('public/%s', (folder) => {
  test.each(readdirSync(`public/${folder}`))('%s has every text in every language', (name) => {
    const file = JSON.parse(readFileSync(`public/${folder}/${name}`, 'utf8'));
    const scenario = folder === 'overlays' ? { overlays: [file] } : file;
    expect(textsOf(scenario)).toHaveLength(JSON.stringify(file).match(/"en":/g).length);
    expect(faultsOf(scenario)).toEqual([]);
  });
});
