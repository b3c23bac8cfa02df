/** What each menu of an expression offers, from the vocabulary and the names in scope. */
import { variablesOf } from '../../../../scenario-schema/assist/scope-at.ts';
import type { KnownNames, ListedType } from '../../../../scenario-schema/check/known-names.ts';
import type { Expected } from '../../../../scenario-schema/check/quoted-name.ts';
import type { Scope } from '../../../../scenario-schema/check/scope.ts';
import {
  GLOBALS,
  LIST_METHODS,
  type ListMethod,
  MEMBERS,
  type Member,
} from '../../../../scenario-schema/language/properties.ts';
import {
  isList,
  itemType,
  NAME_TYPES,
  THING_TYPES,
  type ThingType,
  type ValueType,
  type Word,
} from '../../../../scenario-schema/language/types.ts';
import { NUMBER } from './syntax.ts';

/** What a field or an argument takes. */
export interface Slot {
  /** Any type, when none is listed. */
  readonly types: readonly ValueType[];
  readonly domain?: readonly string[];
  /** It takes one of these names, and nothing that is worked out. */
  readonly only?: readonly string[];
  /** It takes an arrow function over such items. */
  readonly item?: Expected;
  /** "Nothing" is a choice, even among names. */
  readonly nullable?: boolean;
  readonly range?: readonly [min: number, max: number];
}

/** Where an expression stands. */
export interface Setting {
  readonly scope: Scope;
  places(kind: ValueType): readonly string[];
}

const OPERATORS = {
  '>=': 'atLeast',
  '<=': 'atMost',
  '==': 'is',
  '!=': 'isNot',
  '>': 'above',
  '<': 'below',
  '+': 'plus',
  '-': 'minus',
  '*': 'times',
  '/': 'dividedBy',
  '%': 'remainder',
} as const;
type Operator = keyof typeof OPERATORS;

export type OfferGroup = 'names' | 'variables' | 'options' | 'game' | 'tests' | 'parts' | 'sums';

export type Naming =
  | { readonly word: Word; readonly wordKey: string }
  | { readonly name: string }
  | { readonly variable: string }
  | { readonly sign: (typeof OPERATORS)[Operator] | 'number' | 'yes' | 'no' | 'nothing' };

export interface Offer {
  readonly key: string;
  readonly group: OfferGroup;
  readonly naming: Naming;
  readonly gives: Expected;
  /** Its type is that of the arrow function's results, which only the checker can tell. */
  readonly mapped?: boolean;
  /** Which arguments it takes can depend on those that it has. */
  slots?(args: readonly string[]): Slot[];
}

export const CONDITION: Slot = { types: ['boolean'] };
export const LIST_TYPES: readonly ValueType[] = [...THING_TYPES, ...NAME_TYPES, 'number' as const].map(
  (type) => `${type}[]` as const,
);

export function accepts({ types, item }: Slot, type: ValueType): boolean {
  // There are no lists of lists, so an item cannot be made a list.
  return types.length === 0 ? !(item && isList(type)) : types.includes(type);
}

export function isCondition({ types }: Slot): boolean {
  return types.length === 1 && types[0] === 'boolean';
}

function namesOf(type: ValueType, known: KnownNames): readonly string[] | undefined {
  return Object.hasOwn(known.lists, type) ? known.lists[type as ListedType] : undefined;
}

function isThing(type: ValueType): type is ThingType {
  return Object.hasOwn(MEMBERS, type);
}

function counterSlots(owner: ValueType, known: KnownNames, args: readonly string[]): Slot[] {
  const only = [...known.counters].flatMap(([name, { of }]) => (of === owner ? name : []));
  const chosen = only.find((name) => args[0] === `'${name}'`) ?? only[0];
  return [{ types: ['counter'], only }, ...(known.counters.get(chosen)?.perSeat ? [{ types: ['seat'] } as const] : [])];
}

function memberOffer(owner: ValueType | 'global', name: string, member: Member, setting: Setting): Offer {
  const { known } = setting.scope;
  const { params = [], required = params.length, type } = member;
  function slots(args: readonly string[]): Slot[] {
    if (owner !== 'global' && params[0] === 'counter') return counterSlots(owner, known, args);
    if (owner === 'global' && params[0] === type && isThing(type)) {
      return [{ types: [type], only: namesOf(type, known) ?? setting.places(type) }];
    }
    return params.slice(0, Math.max(required, args.length)).map((each) => ({ types: [each] }));
  }
  return {
    key: `${owner === 'global' ? '' : '.'}${name}${member.params ? '()' : ''}`,
    group: owner === 'global' ? 'game' : type === 'boolean' ? 'tests' : 'parts',
    naming: { word: member, wordKey: `${owner}.${name}` },
    gives: { type },
    slots,
  };
}

function listOffer(list: Expected, name: string, word: ListMethod): Offer {
  const item = { type: itemType(list.type), domain: list.domain };
  const slots: Record<ListMethod['takes'], Slot[]> = {
    nothing: [],
    test: [{ ...CONDITION, item }],
    score: [{ types: ['number'], item }],
    any: [{ types: [], item }],
    list: [{ types: LIST_TYPES, item }],
    item: [{ types: [item.type], domain: item.domain }],
    index: [{ types: ['number'] }],
    sameList: [{ types: [list.type], domain: list.domain }],
  };
  const { gives } = word;
  return {
    key: `.${name}${word.takes === 'nothing' ? '' : '()'}`,
    group: gives === 'boolean' ? 'tests' : 'parts',
    naming: { word, wordKey: `list.${name}` },
    gives: gives === 'number' || gives === 'boolean' ? { type: gives } : gives === 'item' ? item : list,
    mapped: gives === 'mapped',
    slots: (): Slot[] => slots[word.takes],
  };
}

function operatorOffers({ type, domain }: Expected): Offer[] {
  if (type === 'boolean') return [];
  const operators = type === 'number' ? (Object.keys(OPERATORS) as Operator[]) : (['==', '!='] as const);
  return operators.map((key): Offer => {
    const compares = /[<=>]/.test(key);
    return {
      key,
      group: compares ? 'tests' : 'sums',
      naming: { sign: OPERATORS[key] },
      gives: { type: compares ? 'boolean' : 'number' },
      slots: (): Slot[] => [{ types: [type], domain, nullable: type !== 'number' }],
    };
  });
}

/** A word that asks for a kind of token, say, is of no use in a scenario without any. */
function isUsable(offer: Offer, { scope }: Setting): boolean {
  // Every board has places, and listing them is slow.
  if (offer.group === 'game' && isThing(offer.gives.type)) return true;
  return (offer.slots?.([]) ?? []).every(
    ({ only, types, nullable }) => nullable || (only ?? (types[0] && namesOf(types[0], scope.known)))?.length !== 0,
  );
}

function listSteps(value: Expected, setting: Setting): Offer[] {
  const { type } = value;
  if (isList(type)) return Object.entries(LIST_METHODS).map(([name, word]) => listOffer(value, name, word));
  const members = isThing(type) ? Object.entries<Member>(MEMBERS[type]) : [];
  const offers = members.map(([name, member]) => memberOffer(type, name, member, setting));
  return [...offers, ...(type === 'game' ? [] : operatorOffers(value))].filter((offer) => isUsable(offer, setting));
}

/** Every menu asks what each of its entries could lead to. */
const stepsByNames = new WeakMap<KnownNames, Map<string, readonly Offer[]>>();

export function stepsAfter(value: Expected, setting: Setting): readonly Offer[] {
  const { known } = setting.scope;
  const key = `${value.type} ${value.domain}`;
  const byType = stepsByNames.get(known) ?? new Map<string, readonly Offer[]>();
  const steps = byType.get(key) ?? listSteps(value, setting);
  stepsByNames.set(known, byType.set(key, steps));
  return steps;
}

function literalsFor(slot: Slot, known: KnownNames): Offer[] {
  const literal = (key: string, type: ValueType, naming: Naming): Offer => ({
    key,
    group: 'names',
    naming,
    gives: { type },
  });
  const names = slot.types.flatMap((type) => {
    const listed = isThing(type) ? undefined : type === 'word' ? slot.domain : namesOf(type, known);
    return (slot.only ?? listed ?? []).map((name) => literal(`'${name}'`, type, { name }));
  });
  if (slot.only) return names;
  const nullable = slot.nullable || (slot.types.length === 1 && isThing(slot.types[0]));
  return [
    literal(NUMBER, 'number', { sign: 'number' }),
    ...new Map(names.map((offer) => [offer.key, offer])).values(),
    literal('true', 'boolean', { sign: 'yes' }),
    literal('false', 'boolean', { sign: 'no' }),
    ...(nullable ? [literal('null', slot.types[0], { sign: 'nothing' })] : []),
  ];
}

/** All that an expression could start with, whether or not it leads to what the slot takes. */
export function startsFor(slot: Slot, setting: Setting): Offer[] {
  const { scope } = setting;
  const literals = literalsFor(slot, scope.known);
  if (slot.only) return literals;
  const variables = variablesOf(scope).map(
    ({ name, type, domain, isOption }): Offer => ({
      key: name,
      group: isOption ? 'options' : 'variables',
      naming: { variable: name },
      gives: { type, domain },
    }),
  );
  const globals = Object.entries<Member>(GLOBALS)
    .filter(([name, word]) => (word.constant || !scope.constant) && (word.params || !scope.bindings.has(name)))
    .map(([name, word]) => memberOffer('global', name, word, setting));
  return [...literals, ...variables.reverse(), ...globals.filter((offer) => isUsable(offer, setting))];
}
