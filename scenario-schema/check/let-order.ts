import type { Expression } from '../format/basics.ts';
import type { Scope } from './scope.ts';

/** Quoted names and properties are matched too, so that they are not taken for variables. */
const WORD = /'[^']*'|"[^"]*"|\.\s*\w+|\w+/g;

/**
 * A rule's named values in file order, except that each follows those that it reads: tools that sort keys must not
 * break a rule. Values that read each other are left for the checker, which finds one of them unknown.
 */
export function orderLets(lets: Readonly<Record<string, Expression>>, outer: Scope): [string, Expression][] {
  const waiting = new Map(Object.entries(lets));
  const ordered: [string, Expression][] = [];
  const place = (name: string): void => {
    const source = waiting.get(name);
    if (source === undefined) return;
    waiting.delete(name);
    for (const word of String(source).match(WORD) ?? []) {
      if (waiting.has(word) && !outer.bindings.has(word)) place(word);
    }
    ordered.push([name, source]);
  };
  for (const name of Object.keys(lets)) place(name);
  return ordered;
}
