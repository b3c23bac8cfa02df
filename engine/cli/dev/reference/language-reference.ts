/** Words docs/language.md from the vocabulary and its samples. */

import type { TSchema } from '@sinclair/typebox';
import { signatureOf } from '../../../../scenario-schema/assist/entries.ts';
import { knownNamesOf } from '../../../../scenario-schema/check/known-names.ts';
import { DEFAULT_SETTINGS } from '../../../../scenario-schema/format/default-settings.ts';
import { FORMAT_VERSION } from '../../../../scenario-schema/format/limits.ts';
import type { Rule } from '../../../../scenario-schema/format/rule.ts';
import { SETTING_FIELDS, type SettingField } from '../../../../scenario-schema/format/setting-fields.ts';
import { Settings } from '../../../../scenario-schema/format/settings.ts';
import {
  EFFECT_NAMES,
  EFFECTS,
  type EffectWord,
  type Parameter,
} from '../../../../scenario-schema/language/effects.ts';
import {
  GLOBALS,
  LIST_METHODS,
  type ListMethod,
  MEMBERS,
  type Member,
} from '../../../../scenario-schema/language/properties.ts';
import { EVENTS, FORBIDDABLE, QUANTITIES, STEPS, type Trigger } from '../../../../scenario-schema/language/triggers.ts';
import { THING_TYPES, type ValueType, type Word } from '../../../../scenario-schema/language/types.ts';
import { EFFECT_SAMPLES } from './effect-samples.ts';
import { GLOBAL_SAMPLES, LIST_SAMPLES, MEMBER_SAMPLES } from './expression-samples.ts';
import { code, codes, contents, jsonBlock, oneLine, table } from './markdown.ts';
import { RULE_SAMPLES } from './rule-samples.ts';
import { SAMPLE_AREAS, SAMPLE_DECLARATIONS, SAMPLE_VARIABLES } from './sample-names.ts';
import { SETTING_SAMPLES } from './setting-samples.ts';

type Samples = Readonly<Record<string, string | undefined>>;
type Triggers = Readonly<Record<string, Trigger & { readonly type?: ValueType }>>;

const meaningOf = ({ label, help }: Word): string => `**${label}.** ${help}`;

function introduction(): string[] {
  return [
    '<!-- Written by "npm run generate" from scenario-schema/language and engine/cli/dev/reference. Do not edit. -->',
    '# Language reference',
    'Every word that an overlay can use. [Writing an overlay](overlays.md) says how the words fit together, and the [tutorial](tutorial.md) builds a first one.',
    '## About the samples',
    `The samples belong to a scenario with Seafarers, Cities & Knights and the areas ${codes(SAMPLE_AREAS)}, and to an overlay that declares:`,
    jsonBlock(SAMPLE_DECLARATIONS),
    `Samples of effects and expressions also read ${codes(['seat', ...Object.keys(SAMPLE_VARIABLES)])}. In a rule of your own, these come from its trigger, or from \`let\`, \`forEach\` or \`choose\`.`,
  ];
}

function types(): string[] {
  const { lists } = knownNamesOf({ format: FORMAT_VERSION, id: '', title: '', layouts: [] });
  const own: Samples = {
    terrain: "the overlays' terrains",
    area: "the layouts' regions and tags",
    kind: "the overlays' token tables",
    face: 'the faces in those tables',
    counter: "the overlays' counters",
    signal: 'those that a `signal` effect sends',
    pile: "the overlays' piles",
  };
  const rows = Object.entries(lists).map(([type, names]) => [
    code(type),
    [codes(names.map((name) => `'${name}'`)), own[type]].filter(Boolean).join(', and '),
  ]);
  return [
    '## Types',
    `A value is a whole \`number\`, a \`boolean\`, a thing with properties (${codes(THING_TYPES)}), a name in single quotes, or a list, such as \`hex[]\`. Things and names may be \`null\`. The names are:`,
    table(['Type', 'Names'], [...rows, [code('word'), 'the choices of an option, or of a `choose` with labels']]),
  ];
}

function triggers(title: string, shape: keyof typeof RULE_SAMPLES, words: Triggers): string[] {
  const samples: Readonly<Record<string, Partial<Rule>>> = RULE_SAMPLES[shape];
  const entries = Object.entries(words).flatMap(([name, word]) => {
    const variables = Object.entries({ ...word.variables, ...(word.type && { value: word.type }) });
    const listed = variables.map(([variable, type]) => code(variable) + (type === variable ? '' : ` (${type})`));
    const { text, ...rest } = samples[name];
    return [
      `### ${shape}: ${name}`,
      `${meaningOf(word)} Variables: ${listed.join(', ') || 'none'}.`,
      jsonBlock([{ id: 'sample', text, [shape]: name, ...rest }]),
    ];
  });
  return [`## ${title}`, contents(Object.keys(words).map((name) => [name, `${shape}: ${name}`])), ...entries];
}

function typeOfParameter(parameter: Parameter): string {
  switch (parameter.form) {
    case 'expression':
      return codes(parameter.types) || 'any expression';
    case 'name':
      return `${code(parameter.of)}, without single quotes`;
    case 'names':
      return `list of ${code(parameter.of)}, without single quotes`;
    case 'cards':
      return 'hand, or `resource`';
    case 'candidates':
      return 'list';
    case 'binding':
      return 'new name';
    case 'conditions':
      return 'list of `boolean`';
    case 'effects':
    case 'text':
      return parameter.form;
  }
}

function fieldRow([field, parameter]: [string, Parameter]): string[] {
  const fallback = parameter.form === 'expression' ? parameter.fallback : undefined;
  const presence = fallback === undefined ? (parameter.optional ? 'optional' : 'required') : code(fallback);
  return [code(field), typeOfParameter(parameter), presence, parameter.help];
}

function effects(): string[] {
  const entries = EFFECT_NAMES.flatMap((name) => {
    const word: EffectWord = EFFECTS[name];
    const fields = table(['Field', 'Type', 'Default', 'Meaning'], Object.entries(word.params).map(fieldRow));
    return [`### ${name}`, meaningOf(word), fields, jsonBlock(EFFECT_SAMPLES[name])];
  });
  return [
    '## Effects',
    'An effect is an item of a `do` list. A field with a type in `this style` holds an expression, unless it says otherwise.',
    contents(EFFECT_NAMES.map((name) => [name, name])),
    ...entries,
  ];
}

function wordTable(members: Readonly<Record<string, Member>>, samples: Samples = {}): string {
  const rows = Object.entries(members).map(([name, member]) => [
    code(signatureOf(name, member)),
    code(member.type),
    meaningOf(member) + (member.constant ? ' Known before the deal.' : ''),
    samples[name] ? code(samples[name]) : '',
  ]);
  return table(['Word', 'Type', 'Meaning', 'Sample'], rows);
}

function properties(): string[] {
  return [
    '## Properties and methods',
    'These follow a thing and a dot, as in `seat.points`. A `?` marks a value that may be left out.',
    contents(THING_TYPES.map((type) => [type, type])),
    ...THING_TYPES.flatMap((type) => [`### ${type}`, wordTable(MEMBERS[type], MEMBER_SAMPLES[type])]),
  ];
}

const LIST_ARGUMENTS: Readonly<Record<ListMethod['takes'], string>> = {
  nothing: '',
  test: '(x => boolean)',
  score: '(x => number)',
  any: '(x => value)',
  list: '(x => list)',
  item: '(item)',
  index: '(number)',
  sameList: '(list)',
};

const LIST_RESULTS: Readonly<Record<ListMethod['gives'], string>> = {
  number: '`number`',
  boolean: '`boolean`',
  item: 'item',
  sameList: 'list',
  mapped: 'list of the results',
};

function listMethods(): string[] {
  const samples: Samples = LIST_SAMPLES;
  const rows = Object.entries(LIST_METHODS).map(([name, method]) => [
    code(name + LIST_ARGUMENTS[method.takes]),
    LIST_RESULTS[method.gives],
    meaningOf(method),
    code(samples[name] ?? ''),
  ]);
  return [
    '## List methods',
    '`x => ...` is worked out for each item, with `x` (or any name of yours) standing for the item.',
    table(['Word', 'Type', 'Meaning', 'Sample'], rows),
  ];
}

function typeOfSetting({ type, min, max, choices }: SettingField): string {
  if (type === 'number') return `\`number\` from ${min} to ${max}`;
  return type === 'choice' ? `one of ${codes(choices)}` : type === 'list' ? 'list' : code(type);
}

/** The type of one setting, or of a table of like values: `fields` share their first `depth` keys. */
function typeOfSettings(fields: readonly SettingField[], depth: number): string {
  const [first] = fields;
  const levels = first.keys.slice(depth).map((_, level) => [...new Set(fields.map(({ keys }) => keys[depth + level]))]);
  const each = levels.map((keys) => ` for each of ${codes(keys)}`).join(', and within it');
  return typeOfSetting(first) + each;
}

/** Fields with help of their own get a row each; anything else is told in a line. */
function shapeOfSetting(name: string, schema: TSchema): string {
  const fields = SETTING_FIELDS.filter(({ keys }) => keys[0] === name);
  const parts = Object.entries<TSchema>(schema.properties ?? {});
  if (!parts.some(([, { title }]) => title)) return `Type: ${typeOfSettings(fields, 1)}.`;
  const rows = parts.map(([part, { title = part, description = '' }]) => {
    const own = fields.filter(({ keys }) => keys[1] === part);
    return [code(part), typeOfSettings(own, 2), meaningOf({ label: title, help: description })];
  });
  return table(['Field', 'Type', 'Meaning'], rows);
}

function settings(): string[] {
  const names = Object.keys(Settings.properties) as (keyof Settings)[];
  const entries = names.flatMap((name) => {
    const schema: TSchema = Settings.properties[name];
    const meaning = meaningOf({ label: schema.title ?? name, help: schema.description ?? '' });
    return [
      `### ${name}`,
      `${meaning} Default: ${code(oneLine(DEFAULT_SETTINGS[name]))}.`,
      shapeOfSetting(name, schema),
      jsonBlock({ settings: { [name]: SETTING_SAMPLES[name] } }),
    ];
  });
  return [
    '## Settings',
    'A scenario and an overlay both take these. A number or a boolean may be an expression of words that are known before the deal.',
    contents(names.map((name) => [name, name])),
    ...entries,
  ];
}

export function languageReference(): string {
  const blocks = [
    ...introduction(),
    ...types(),
    ...triggers('Events', 'when', EVENTS),
    ...triggers('Moves to forbid', 'forbid', FORBIDDABLE),
    ...triggers('Quantities to adjust', 'adjust', QUANTITIES),
    ...triggers('Steps to replace', 'replace', STEPS),
    ...effects(),
    '## Global words',
    'Any expression of a rule can read these.',
    wordTable(GLOBALS, GLOBAL_SAMPLES),
    ...properties(),
    ...listMethods(),
    ...settings(),
  ];
  return `${blocks.join('\n\n')}\n`;
}
