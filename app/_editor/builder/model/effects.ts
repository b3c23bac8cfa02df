/** New effects that are valid where they stand. */

import { checkExpression } from '../../../../scenario-schema/check/expression.ts';
import type { ListedType } from '../../../../scenario-schema/check/known-names.ts';
import type { Effect } from '../../../../scenario-schema/format/rule.ts';
import {
  EFFECT_NAMES,
  EFFECTS,
  type EffectName,
  type EffectWord,
  type Parameter,
} from '../../../../scenario-schema/language/effects.ts';
import { GLOBALS } from '../../../../scenario-schema/language/properties.ts';
import { identifierFrom } from '../../../../scenario-schema/write/ids.ts';
import { defaultFor } from './chain.ts';
import { LIST_TYPES, type Setting, type Slot } from './offers.ts';
import { linksOf, printLinks } from './syntax.ts';

const SUPPLY = "pile('supply')";

/** Where the plain default would read badly. */
const LIKELY_VALUES: Partial<Record<EffectName, Effect>> = {
  rollDie: { rollDie: 6, as: 'die' },
  forEach: { as: 'each' },
  choose: { as: 'chosen' },
  repeat: { repeat: 2 },
  setNumber: { to: 8 },
};

export function effectNameOf(effect: object): EffectName | undefined {
  return EFFECT_NAMES.find((name) => name in effect);
}

export function wordOfEffect(effect: Effect): { name: EffectName; word: EffectWord } {
  const name = effectNameOf(effect) as EffectName;
  return { name, word: EFFECTS[name] };
}

/** What a parameter takes, when it is written as an expression. */
export function slotOf(parameter: Parameter): Slot {
  if (parameter.form === 'expression') return { types: parameter.types };
  return { types: parameter.form === 'cards' ? ['resource'] : LIST_TYPES };
}

/** A plain number or a yes or no goes into the file bare, where its field allows that. */
export function stored(source: string, { types, range }: Slot): string | number | boolean {
  const takes = (type: 'number' | 'boolean'): boolean => types.length === 0 || types.includes(type);
  if (takes('boolean') && (source === 'true' || source === 'false')) return source === 'true';
  const number = Number(source);
  const inRange = !range || (number >= range[0] && number <= range[1]);
  return takes('number') && Number.isSafeInteger(number) && String(number) === source && inRange ? number : source;
}

export function takenNames({ scope }: Setting): string[] {
  const globals = Object.entries(GLOBALS).flatMap(([name, word]) => ('params' in word ? [] : name));
  return [...scope.bindings.keys(), ...globals];
}

function defaultValue(parameter: Parameter, setting: Setting, text: string): Effect[string] | undefined {
  switch (parameter.form) {
    case 'effects':
    case 'conditions':
      return [];
    case 'text':
      return text;
    case 'binding':
      return 'result';
    case 'name':
    case 'names': {
      // A signal is declared by being sent.
      const [first = parameter.of === 'signal' ? 'signal' : undefined] =
        setting.scope.known.lists[parameter.of as ListedType];
      return first && (parameter.form === 'name' ? first : [first]);
    }
    default: {
      const source = defaultFor(slotOf(parameter), setting);
      return source && stored(source, slotOf(parameter));
    }
  }
}

/** Points an effect at the owner that its counter has. False when there is none to point at. */
export function fitToCounter(effect: Effect, setting: Setting): boolean {
  const { params } = wordOfEffect(effect).word;
  const field = Object.keys(params).find((key) => 'of' in params[key] && params[key].of === 'counter');
  const counter = field && setting.scope.known.counters.get(effect[field] as string);
  if (!counter) return true;
  const present = checkExpression((effect.of as string | undefined) ?? 'game', [], setting.scope, []);
  const owner = present?.type === counter.of ? effect.of : defaultFor({ types: [counter.of] }, setting);
  const player = counter.perSeat && (effect.for ?? defaultFor({ types: ['seat'] }, setting));
  if (owner && counter.of !== 'game') effect.of = owner;
  else delete effect.of;
  if (player) effect.for = player;
  else delete effect.for;
  return counter.of === 'game' || owner !== undefined;
}

/** Plain defaults can ask for what is so already, such as moving tokens to where they lie. */
function mendIdleDefaults(name: EffectName, effect: Effect, setting: Setting): void {
  const links = linksOf(String(effect[name])) ?? [];
  const last = links.at(-1);
  const holder = last?.key === '.tokens()' ? printLinks(links.slice(0, -1)) : undefined;
  const isKept = holder !== undefined && checkExpression(holder, [], setting.scope, [])?.type === 'seat';
  const kind = last?.args[0];
  const item = identifierFrom('token', takenNames(setting));
  const isFree = `${item} => ${item}.owner == null`;
  if (name === 'move' && effect.from === effect.to) effect.from = SUPPLY;
  if (name === 'put' && (isKept || effect.on === holder)) effect.put = `${SUPPLY}.top(${kind})`;
  if (!isKept) return;
  if (name === 'keep') effect.keep = `tokens(${kind}).find(${isFree})`;
  if (name === 'claim') effect.claim = `tokens(${kind}).filter(${isFree})`;
  if (name === 'release') effect.release = `${holder}.claimed(${kind})`;
}

/** `text` is what it says, if it says anything. There is no effect where the scenario lacks what it needs. */
export function newEffect(name: EffectName, setting: Setting, text: string): Effect | undefined {
  const { params, binds }: EffectWord = EFFECTS[name];
  const hasPlayer = setting.scope.bindings.get('seat')?.type === 'seat';
  const effect: Effect = {};
  for (const [field, parameter] of Object.entries(params)) {
    const needsPlayer = parameter.form === 'expression' && parameter.fallback === 'seat' && !hasPlayer;
    if (parameter.optional && !needsPlayer) continue;
    const value = LIKELY_VALUES[name]?.[field] ?? defaultValue(parameter, setting, text);
    if (value === undefined) return undefined;
    effect[field] = value;
  }
  if (binds) {
    effect[binds.name] = identifierFrom(effect[binds.name] as string, takenNames(setting));
  }
  mendIdleDefaults(name, effect, setting);
  return fitToCounter(effect, setting) ? effect : undefined;
}
