import { ID_PATTERN, IDENTIFIER_PATTERN } from '../../../../scenario-schema/format/basics.ts';
import { identifierFrom, idFrom, isReserved } from '../../../../scenario-schema/write/ids.ts';
import { treeOf } from './syntax.ts';

/** The words as they are where a file can have them, else a free name made from them. Expressions read a `variable`. */
export function typedName(words: string, taken: readonly string[], fallback: string, variable = false): string {
  const isFree = !taken.includes(words) && !isReserved(words);
  const plain = isFree && new RegExp(variable ? IDENTIFIER_PATTERN : ID_PATTERN).test(words);
  if (!variable) return plain ? words : idFrom(words, taken, fallback);
  const name = plain ? words : identifierFrom(words, taken, fallback);
  return treeOf(name)?.type === 'Identifier' ? name : identifierFrom(name, [...taken, name]);
}
