/** Words docs/language.md, and its translations, from the vocabulary and its samples. */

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
import { THING_TYPES, type ValueType } from '../../../../scenario-schema/language/types.ts';
import { EFFECT_SAMPLES } from './effect-samples.ts';
import { GLOBAL_SAMPLES, LIST_SAMPLES, MEMBER_SAMPLES } from './expression-samples.ts';
import { code, codes, contents, oneLine } from './markdown.ts';
import type { Pen } from './pen.ts';
import { RULE_SAMPLES } from './rule-samples.ts';
import { SAMPLE_AREAS, SAMPLE_DECLARATIONS, SAMPLE_VARIABLES } from './sample-names.ts';
import { SETTING_SAMPLES } from './setting-samples.ts';

type Samples = Readonly<Record<string, string | undefined>>;
type Triggers = Readonly<Record<string, Trigger & { readonly type?: ValueType }>>;

function introduction(pen: Pen): string[] {
  return [
    '<!-- Written by "npm run generate" from scenario-schema/language and engine/cli/dev/reference. Do not edit. -->',
    `# ${pen.say('Language reference')}`,
    pen.say(
      'Every word that an overlay can use. [Writing an overlay](overlays.md) says how the words fit together, and the [tutorial](tutorial.md) builds a first one.',
    ),
    pen.section('About the samples'),
    pen.say(
      'The samples belong to a scenario with Seafarers, Cities & Knights and the areas {areas}, and to an overlay that declares:',
      { areas: codes(SAMPLE_AREAS) },
    ),
    pen.sample(SAMPLE_DECLARATIONS),
    pen.say(
      'Samples of effects and expressions also read {variables}. In a rule of your own, these come from its trigger, or from `let`, `forEach` or `choose`.',
      { variables: codes(['seat', ...Object.keys(SAMPLE_VARIABLES)]) },
    ),
  ];
}

function types(pen: Pen): string[] {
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
  const rows = Object.entries(lists).map(([type, names]) => {
    const [listed, more] = [codes(names.map((name) => `'${name}'`)), pen.say(own[type] ?? '')];
    return [code(type), listed && more ? pen.say('{listed}, and {more}', { listed, more }) : listed || more];
  });
  return [
    pen.section('Types'),
    pen.say(
      'A value is a whole `number`, a `boolean`, a thing with properties ({things}), a name in single quotes, or a list, such as `hex[]`. Things and names may be `null`. The names are:',
      { things: codes(THING_TYPES) },
    ),
    pen.table(
      ['Type', 'Names'],
      [...rows, [code('word'), pen.say('the choices of an option, or of a `choose` with labels')]],
    ),
  ];
}

function triggers(pen: Pen, title: string, shape: keyof typeof RULE_SAMPLES, words: Triggers): string[] {
  const samples: Readonly<Record<string, Partial<Rule>>> = RULE_SAMPLES[shape];
  const entries = Object.entries(words).flatMap(([name, word]) => {
    const variables = Object.entries({ ...word.variables, ...(word.type && { value: word.type }) });
    const listed = variables.map(([variable, type]) => code(variable) + (type === variable ? '' : ` (${type})`));
    const { text, ...rest } = samples[name];
    return [
      `### ${shape}: ${name}`,
      `${pen.meaning(word)} ${pen.say('Variables: {variables}.', { variables: listed.join(', ') || pen.say('none') })}`,
      pen.sample([{ id: 'sample', text, [shape]: name, ...rest }]),
    ];
  });
  return [pen.section(title), contents(Object.keys(words).map((name) => [name, `${shape}: ${name}`])), ...entries];
}

function typeOfParameter(pen: Pen, parameter: Parameter): string {
  switch (parameter.form) {
    case 'expression':
      return codes(parameter.types) || pen.say('any expression');
    case 'name':
      return pen.say('{type}, without single quotes', { type: code(parameter.of) });
    case 'names':
      return pen.say('list of {type}, without single quotes', { type: code(parameter.of) });
    case 'cards':
      return pen.say('hand, or `resource`');
    case 'candidates':
      return pen.say('list');
    case 'binding':
      return pen.say('new name');
    case 'conditions':
      return pen.say('list of `boolean`');
    case 'effects':
    case 'text':
      return pen.say(parameter.form);
  }
}

function fieldRow(pen: Pen, [field, parameter]: [string, Parameter]): string[] {
  const fallback = parameter.form === 'expression' ? parameter.fallback : undefined;
  const presence = fallback === undefined ? pen.say(parameter.optional ? 'optional' : 'required') : code(fallback);
  return [code(field), typeOfParameter(pen, parameter), presence, pen.help(parameter.help)];
}

function effects(pen: Pen): string[] {
  const entries = EFFECT_NAMES.flatMap((name) => {
    const word: EffectWord = EFFECTS[name];
    const fields = pen.table(
      ['Field', 'Type', 'Default', 'Meaning'],
      Object.entries(word.params).map((field) => fieldRow(pen, field)),
    );
    return [`### ${name}`, pen.meaning(word), fields, pen.sample(EFFECT_SAMPLES[name])];
  });
  return [
    pen.section('Effects'),
    pen.say(
      'An effect is an item of a `do` list. A field with a type in `this style` holds an expression, unless it says otherwise.',
    ),
    contents(EFFECT_NAMES.map((name) => [name, name])),
    ...entries,
  ];
}

function wordTable(pen: Pen, members: Readonly<Record<string, Member>>, samples: Samples = {}): string {
  const rows = Object.entries(members).map(([name, member]) => [
    code(signatureOf(name, member)),
    code(member.type),
    pen.meaning(member) + (member.constant ? ` ${pen.say('Known before the deal.')}` : ''),
    samples[name] ? code(samples[name]) : '',
  ]);
  return pen.table(['Word', 'Type', 'Meaning', 'Sample'], rows);
}

function properties(pen: Pen): string[] {
  return [
    pen.section('Properties and methods'),
    pen.say('These follow a thing and a dot, as in `seat.points`. A `?` marks a value that may be left out.'),
    contents(THING_TYPES.map((type) => [type, type])),
    ...THING_TYPES.flatMap((type) => [`### ${type}`, wordTable(pen, MEMBERS[type], MEMBER_SAMPLES[type])]),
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

const LIST_RESULTS: Samples = {
  item: 'item',
  sameList: 'list',
  mapped: 'list of the results',
};

function listMethods(pen: Pen): string[] {
  const samples: Samples = LIST_SAMPLES;
  const rows = Object.entries(LIST_METHODS).map(([name, method]) => [
    code(name + LIST_ARGUMENTS[method.takes]),
    LIST_RESULTS[method.gives] ? pen.say(LIST_RESULTS[method.gives] ?? '') : code(method.gives),
    pen.meaning(method),
    code(samples[name] ?? ''),
  ]);
  return [
    pen.section('List methods'),
    pen.say('`x => ...` is worked out for each item, with `x` (or any name of yours) standing for the item.'),
    pen.table(['Word', 'Type', 'Meaning', 'Sample'], rows),
  ];
}

function typeOfSetting(pen: Pen, { type, min, max, choices }: SettingField): string {
  if (type === 'number') return pen.say('`number` from {min} to {max}', { min: String(min), max: String(max) });
  if (type === 'choice') return pen.say('one of {choices}', { choices: codes(choices) });
  return type === 'list' ? pen.say('list') : code(type);
}

/** The type of one setting, or of a table of like values: `fields` share their first `depth` keys. */
function typeOfSettings(pen: Pen, fields: readonly SettingField[], depth: number): string {
  const [first] = fields;
  const levels = first.keys.slice(depth).map((_, level) => [...new Set(fields.map(({ keys }) => keys[depth + level]))]);
  const [outer, inner] = levels.map(codes);
  const type = typeOfSetting(pen, first);
  if (inner) return pen.say('{type} for each of {outer}, and within it for each of {inner}', { type, outer, inner });
  return outer ? pen.say('{type} for each of {outer}', { type, outer }) : type;
}

/** Fields with help of their own get a row each; anything else is told in a line. */
function shapeOfSetting(pen: Pen, name: string, schema: TSchema): string {
  const fields = SETTING_FIELDS.filter(({ keys }) => keys[0] === name);
  const parts = Object.entries<TSchema>(schema.properties ?? {});
  if (!parts.some(([, { title }]) => title)) return pen.say('Type: {type}.', { type: typeOfSettings(pen, fields, 1) });
  const rows = parts.map(([part, { title = part, description = '' }]) => {
    const own = fields.filter(({ keys }) => keys[1] === part);
    return [code(part), typeOfSettings(pen, own, 2), pen.meaning({ label: title, help: description })];
  });
  return pen.table(['Field', 'Type', 'Meaning'], rows);
}

function settings(pen: Pen): string[] {
  const names = Object.keys(Settings.properties) as (keyof Settings)[];
  const entries = names.flatMap((name) => {
    const schema: TSchema = Settings.properties[name];
    const meaning = pen.meaning({ label: schema.title ?? name, help: schema.description ?? '' });
    return [
      `### ${name}`,
      `${meaning} ${pen.say('Default: {value}.', { value: code(oneLine(DEFAULT_SETTINGS[name])) })}`,
      shapeOfSetting(pen, name, schema),
      pen.sample({ settings: { [name]: SETTING_SAMPLES[name] } }),
    ];
  });
  return [
    pen.section('Settings'),
    pen.say(
      'A scenario and an overlay both take these. A number or a boolean may be an expression of words that are known before the deal.',
    ),
    contents(names.map((name) => [name, name])),
    ...entries,
  ];
}

export function languageReference(pen: Pen): string {
  const blocks = [
    ...introduction(pen),
    ...types(pen),
    ...triggers(pen, 'Events', 'when', EVENTS),
    ...triggers(pen, 'Moves to forbid', 'forbid', FORBIDDABLE),
    ...triggers(pen, 'Quantities to adjust', 'adjust', QUANTITIES),
    ...triggers(pen, 'Steps to replace', 'replace', STEPS),
    ...effects(pen),
    pen.section('Global words'),
    pen.say('Any expression of a rule can read these.'),
    wordTable(pen, GLOBALS, GLOBAL_SAMPLES),
    ...properties(pen),
    ...listMethods(pen),
    ...settings(pen),
  ];
  return `${blocks.join('\n\n')}\n`;
}
