/** Gives a quoted name its type, from where it stands. */
import type { Node } from 'acorn';
import { parsePlace } from '../geometry/places.ts';
import type { Expr } from '../language/checked.ts';
import type { ValueType } from '../language/types.ts';
import { fail } from './expression-fault.ts';
import type { KnownNames, ListedType } from './known-names.ts';

export type Expected = { readonly type: ValueType; readonly domain?: readonly string[] };

/** Tried in this order when nothing around a name says what it is. */
const GUESSES: readonly ListedType[] = ['resource', 'piece', 'card', 'terrain', 'kind', 'area', 'face', 'pile'];

function guessType(name: string, known: KnownNames): ValueType {
  return parsePlace(name)?.kind ?? GUESSES.find((type) => known.lists[type].includes(name)) ?? 'word';
}

export function checkQuotedName(
  name: string,
  at: Pick<Node, 'start' | 'end'>,
  known: KnownNames,
  expected?: Expected,
): Expr {
  const type = expected?.type ?? guessType(name, known);
  if (type === 'hex' || type === 'corner' || type === 'edge') {
    const place = parsePlace(name);
    if (place?.kind !== type || !known.hasPlace(name)) fail(at, 'badPlace', { name, type });
    return { op: 'name', type, name: place.name };
  }
  if (type !== 'word' && !Object.hasOwn(known.lists, type)) return checkQuotedName(name, at, known);
  const names = type === 'word' ? expected?.domain : known.lists[type as ListedType];
  if (names && !names.includes(name)) fail(at, 'unknownName', { type, name }, known.suggest(name, names));
  return { op: 'name', type, name };
}
