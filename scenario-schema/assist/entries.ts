/** The words that can stand at a site. */
import { fits } from '../check/expression.ts';
import type { ListedType } from '../check/known-names.ts';
import type { Expected } from '../check/quoted-name.ts';
import type { Scope } from '../check/scope.ts';
import { counterFault, listMethodType } from '../check/words.ts';
import { labelPlace, type PlaceLabel } from '../geometry/labels.ts';
import { hexCorners, hexEdges } from '../geometry/neighbors.ts';
import type { Expr } from '../language/checked.ts';
import { GLOBALS, LIST_METHODS, type ListMethod, MEMBERS, type Member } from '../language/properties.ts';
import { isList, itemType, type ThingType, type ValueType, type Word } from '../language/types.ts';
import { variablesOf } from './scope-at.ts';
import type { Site } from './site.ts';

export interface Entry {
  readonly kind: 'variable' | 'option' | 'property' | 'function' | 'arrow' | 'keyword' | 'name';
  readonly name: string;
  /** What it gives. Absent where that depends on an argument. */
  readonly type?: ValueType;
  /** What is written before the caret, and after it. */
  readonly insert: string;
  readonly after?: string;
  /** As in `hand(resource)`. */
  readonly signature?: string;
  readonly word?: Word;
  readonly place?: PlaceLabel;
}

/** Each hex of the board in view, with what people call it. */
export type Labels = ReadonlyMap<string, string>;

const ARROWS: readonly ListMethod['takes'][] = ['test', 'score', 'any', 'list'];
const PLACES_OF: Partial<Record<ValueType, (hex: string) => string[]>> = {
  hex: (hex) => [hex],
  corner: hexCorners,
  edge: hexEdges,
};

export function signatureOf(name: string, { params, required = params?.length ?? 0 }: Member): string {
  return params ? `${name}(${params.map((type, index) => (index < required ? type : `${type}?`)).join(', ')})` : name;
}

function memberEntry([name, word]: [string, Member]): Entry {
  const { type, params } = word;
  if (!params) return { kind: 'property', name, type, word, insert: name };
  // A word that looks a thing up by its name is of no use without quotes.
  const quote = params[0] === name ? "'" : '';
  const signature = signatureOf(name, word);
  return { kind: 'function', name, type, word, signature, insert: `${name}(${quote}`, after: `${quote})` };
}

/** The initial of the item's type, unless that is taken. */
function parameterFor(list: Expr, { bindings }: Scope): string {
  const [initial] = list.type;
  let name = initial;
  for (let count = 2; bindings.has(name); count++) name = `${initial}${count}`;
  return name;
}

function listEntries(list: Expr, scope: Scope): Entry[] {
  return Object.entries<ListMethod>(LIST_METHODS).map(([name, word]) => {
    const type = word.gives === 'mapped' ? undefined : listMethodType(word, list);
    if (word.takes === 'nothing') return { kind: 'property', name, type, word, insert: name };
    const insert = `${name}(${ARROWS.includes(word.takes) ? `${parameterFor(list, scope)} => ` : ''}`;
    return { kind: 'function', name, type, word, signature: `${insert}…)`, insert, after: ')' };
  });
}

function nameEntry(name: string, type: ValueType): Entry {
  return { kind: 'name', name, type, insert: `'${name}'` };
}

function namesOfType({ type, domain }: Expected, { scope: { known }, call }: Site): Entry[] {
  const names = type === 'word' ? domain : known.lists[type as ListedType];
  const isUsable = (name: string): boolean =>
    type !== 'counter' ||
    !call ||
    counterFault({ op: 'name', type, name }, call.of.type, false, known)?.code !== 'wrongCounterOwner';
  return (names ?? []).filter(isUsable).map((name) => nameEntry(name, type));
}

function placesOfType({ type }: Expected, labels: Labels): Entry[] {
  const placesOf = PLACES_OF[type];
  const places = new Set(placesOf ? [...labels.keys()].flatMap((hex) => placesOf(hex)) : []);
  return [...places].map((name) => ({ ...nameEntry(name, type), place: labelPlace(name, labels) }));
}

function withoutRepeats(entries: readonly Entry[]): Entry[] {
  const seen = new Set<string>();
  return entries.filter(({ insert }) => !seen.has(insert) && seen.add(insert));
}

/** Where nothing says what a name must be, it can be any. */
export function quotedEntries(site: Site, labels: Labels): Entry[] {
  const anyName = Object.keys(site.scope.known.lists).map((type) => ({ type: type as ListedType }));
  const wanted = site.expected.length > 0 ? site.expected : anyName;
  return withoutRepeats(wanted.flatMap((each) => [...namesOfType(each, site), ...placesOfType(each, labels)]));
}

function openEntries(site: Site): Entry[] {
  const { scope, expected } = site;
  const variables = variablesOf(scope).map(
    ({ name, type, isOption }): Entry => ({ kind: isOption ? 'option' : 'variable', name, type, insert: name }),
  );
  const globals = Object.entries<Member>(GLOBALS).filter(([, { constant }]) => constant || !scope.constant);
  return withoutRepeats([
    ...variables,
    ...expected.flatMap((each) => namesOfType(each, site)),
    ...globals.map(memberEntry),
    ...['true', 'false'].map((name): Entry => ({ kind: 'keyword', name, type: 'boolean', insert: name })),
    { kind: 'keyword', name: 'null', insert: 'null' },
  ]);
}

/** The list whose items an arrow function that begins at the site would be given. */
export function arrowListAt({ call }: Site): Expr | undefined {
  const method = Object.entries<ListMethod>(LIST_METHODS).find(([name]) => name === call?.name)?.[1];
  return call && isList(call.of.type) && method && ARROWS.includes(method.takes) ? call.of : undefined;
}

/** Members keep the order of the vocabulary. Elsewhere, what has the expected type comes first. */
export function wordEntries(site: Site): Entry[] {
  const { receiver, scope, expected } = site;
  if (receiver && isList(receiver.type)) return listEntries(receiver, scope);
  if (receiver) return Object.entries<Member>(MEMBERS[receiver.type as ThingType] ?? {}).map(memberEntry);
  const list = arrowListAt(site);
  if (list) {
    const name = parameterFor(list, scope);
    return [{ kind: 'arrow', name, type: itemType(list.type), signature: `${name} => …`, insert: `${name} => ` }];
  }
  // A condition is seldom one word, so its type says nothing about how it begins.
  const suits = ({ type, kind }: Entry): number =>
    Number(kind !== 'keyword' && type !== 'boolean' && expected.some((each) => type && fits(type, each.type)));
  return openEntries(site).sort((a, b) => suits(b) - suits(a));
}
