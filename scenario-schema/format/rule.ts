/** The schema of rules and effects, derived from the vocabulary. */

import { type Static, type TObject, type TProperties, type TSchema, type TUnsafe, Type } from '@sinclair/typebox';
import { EFFECT_NAMES, EFFECTS, type EffectWord, type Parameter } from '../language/effects.ts';
import { EVENTS, FORBIDDABLE, QUANTITIES, STEPS } from '../language/triggers.ts';
import type { Word } from '../language/types.ts';
import {
  closed,
  described,
  Expression,
  eitherOf,
  flag,
  Id,
  Identifier,
  mapOf,
  numeric,
  oneOf,
  optional,
  Text,
  tableOf,
} from './basics.ts';
import { LIMITS } from './limits.ts';
import { GOODS } from './names.ts';

/** One effect. The vocabulary says which fields each has. */
export interface Effect {
  [field: string]: Expression | Expression[] | Effect[] | Record<string, Expression | Text>;
}

export const Effects: TUnsafe<Effect[]> = Type.Unsafe({ type: 'array', items: { $ref: '#/definitions/effect' } });

/** A union told apart by which key is present, as a chain of `if`s: a fault then gives one error. */
function keyedUnion(
  variants: readonly (readonly [key: string, schema: TSchema])[],
  words: (key: string) => string,
): object {
  const keys = variants.map(([key]) => key);
  return {
    type: 'object',
    allOf: variants.map(([key, schema]) => ({
      if: { type: 'object', required: [key] },
      then: schema,
    })),
    if: { anyOf: keys.map((key) => ({ type: 'object', required: [key] })) },
    // With no known key, this offers all of them for completion, and fails.
    else: { properties: Object.fromEntries(keys.map((key) => [key, { description: words(key) }])), not: {} },
  };
}

const Source = Type.String({ maxLength: LIMITS.expressionLength });

function parameterSchema(parameter: Parameter): TSchema {
  switch (parameter.form) {
    case 'expression':
      return Expression;
    case 'name':
      return Id;
    case 'names':
      return Type.Array(Id, { minItems: 1 });
    case 'cards':
      return eitherOf(Source, tableOf(GOODS, numeric(0, 1000)));
    case 'candidates':
      return eitherOf(Source, mapOf(Id, Text));
    case 'binding':
      return Identifier;
    case 'conditions':
      return Type.Array(Source);
    case 'effects':
      return Effects;
    case 'text':
      return Text;
  }
}

function effectSchema(name: string, word: EffectWord): TSchema {
  const fields = Object.entries(word.params).map(([field, parameter]): [string, TSchema] => {
    const description = field === name ? `${word.help} ${parameter.help}` : parameter.help;
    const schema = { ...parameterSchema(parameter), description };
    return [field, parameter.optional ? Type.Optional(schema) : schema];
  });
  return closed(Object.fromEntries(fields), { title: word.label });
}

/** Goes under `#/definitions/effect`, since effects nest. */
export const EFFECT_DEFINITION: object = keyedUnion(
  EFFECT_NAMES.map((name) => [name, effectSchema(name, EFFECTS[name])]),
  (name) => EFFECTS[name as keyof typeof EFFECTS].help,
);

function wordOf<K extends string>(words: Readonly<Record<K, Word>>, title: string, description: string): TUnsafe<K> {
  const enumDescriptions = Object.values<Word>(words).map(({ label, help }) => `${label}. ${help}`);
  return Type.Unsafe({ enum: Object.keys(words), enumDescriptions, title, description });
}

const COMMON = {
  id: described(Id, 'Id', 'A short name, unique in its overlay.'),
  title: optional(Text, 'Title', 'A heading for the rule.'),
  text: optional(Text, 'Text', 'The rule as players read it. {name} stands for the value of an option.'),
  enabled: optional(
    flag(),
    'In play',
    'Whether this game has the rule at all. It can read options, players and uses(). A rule that is off is left off the rules page.',
  ),
  let: optional(
    mapOf(Identifier, Expression),
    'Named values',
    'Values worked out first, in order, for the rest of the rule to read.',
  ),
  if: optional(flag(), 'If', 'The rule applies only when this holds.'),
};

function shape<T extends TProperties>(fields: T): TObject<typeof COMMON & T> {
  return closed({ ...COMMON, ...fields });
}

const DO = described(Effects, 'Do', 'The effects, in order.');

const RULE_SHAPES = {
  when: shape({ when: wordOf(EVENTS, 'When', 'The event that sets the rule off.'), do: DO }),
  forbid: shape({
    forbid: wordOf(FORBIDDABLE, 'Forbid', "The move that is refused. The rule's text is the reason given."),
  }),
  adjust: shape({
    adjust: wordOf(QUANTITIES, 'Adjust', 'The quantity that the rule changes.'),
    to: described(Expression, 'To', 'The new value. The old one is "value".'),
  }),
  action: shape({
    action: described(Text, 'Action', 'A new move, with this label.'),
    phase: optional(oneOf(['main', 'roll', 'any']), 'Phase', 'After the roll (the default), before it, or either.'),
    perTurn: optional(numeric(1, 1000), 'Times per turn', 'Unlimited by default.'),
    cost: optional(
      mapOf(Id, numeric(0, 1000)),
      'Cost',
      'Resources, which go to the bank, and kinds of token, which go under their pile.',
    ),
    do: DO,
  }),
  replace: shape({ replace: wordOf(STEPS, 'Replace', 'The standard step that does something else.'), do: DO }),
};

export type RuleShape = keyof typeof RULE_SHAPES;
export const RULE_SHAPE_NAMES = Object.keys(RULE_SHAPES) as RuleShape[];

export type RuleOf<S extends RuleShape> = Static<(typeof RULE_SHAPES)[S]>;
export type Rule = { [S in RuleShape]: RuleOf<S> }[RuleShape];

export const Rule: TUnsafe<Rule> = Type.Unsafe(
  keyedUnion(
    Object.entries(RULE_SHAPES),
    (key) => (RULE_SHAPES[key as RuleShape].properties as TProperties)[key].description ?? '',
  ),
);
