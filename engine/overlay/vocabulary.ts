import type { Expr } from '../../scenario-schema/language/checked.ts';
import { GLOBALS, MEMBERS, type Member } from '../../scenario-schema/language/properties.ts';
import { isList } from '../../scenario-schema/language/types.ts';
import { type Grid, NONE } from '../board/grid.ts';
import type { Table } from '../core/table.ts';
import type { Value } from '../core/tasks.ts';
import type { Figures } from '../setup/figures.ts';
import type { Implementation, Vocabulary } from './evaluate.ts';
import { areOpen, FIXED, type Footprint, GLOBAL_FOOTPRINTS, MEMBER_FOOTPRINTS } from './footprints.ts';
import { GLOBAL_IMPLEMENTATIONS, MEMBER_IMPLEMENTATIONS } from './members.ts';
import { isTracing, Memo, Memory, noteUntraced } from './memo.ts';

type ByName<T> = Readonly<Record<string, T>>;

export interface GameVocabulary extends Vocabulary<Table> {
  readonly memory: Memory;
}

function traced(word: Implementation<Table>, footprint: Footprint = noteUntraced): Implementation<Table> {
  if (footprint === FIXED) return word;
  const noting: Implementation<Table> = (table, first, second, third) => {
    const result = word(table, first, second, third);
    if (isTracing()) footprint(table, first, second, third, result);
    return result;
  };
  return Object.assign(noting, { untraced: word });
}

/** The words that list what touches a place. They take no steps, and never change. */
const TOUCHING: readonly string[] = ['hexes', 'corners', 'edges', 'neighbors'];

function byPlace(word: Implementation<Table>): Implementation<Table> {
  const known: (Value | undefined)[] = [];
  return (table, place) => {
    while (known.length <= place) known.push(undefined);
    known[place] ??= word(table, place, NONE, NONE);
    return known[place];
  };
}

/** A loop over the two or three places at a corner or an edge is quicker to work out than to look up. */
function isWorthKeeping(expr: Expr): boolean {
  if (expr.op !== 'listMethod' || expr.of.op !== 'member') return true;
  return expr.of.of.type === 'hex' || !TOUCHING.includes(expr.of.name);
}

/** Adds the words that need a game to those that are known before the deal. */
export function gameVocabulary({ constants }: Figures, grid: Grid): GameVocabulary {
  const memory = new Memory();
  const remember = (work: Implementation<Table>, expr?: Expr): Implementation<Table> => {
    if (expr && !isWorthKeeping(expr)) return work;
    const memo = new Memo<Value>(memory, work, areOpen([expr]));
    return (table, first, second, third) => memo.get(table, table.viewer, first, second, third);
  };
  const words = new Map<string, Implementation<Table>>();
  /** All expressions share one memo for each word that makes a list. No such word depends on the viewer. */
  const wordFor = (
    key: string,
    { type }: Member,
    word: Implementation<Table>,
    footprint: Footprint | undefined,
  ): Implementation<Table> => {
    if (!words.has(key)) {
      // A seat has few knights, and they are forever on the move.
      const isKept = isList(type) && footprint && key !== 'seat.knights';
      const touches = TOUCHING.includes(key.split('.')[1]);
      words.set(key, touches ? byPlace(word) : isKept ? remember(traced(word, footprint)) : traced(word, footprint));
    }
    return words.get(key) as Implementation<Table>;
  };
  return {
    memory,
    remember,
    loops: new Map(),
    name: (type, name) =>
      type === 'hex' || type === 'corner' || type === 'edge' ? grid.idOf(type, name) : constants.name(type, name),
    option: constants.option,
    global: (name) =>
      wordFor(
        name,
        (GLOBALS as ByName<Member>)[name],
        (GLOBAL_IMPLEMENTATIONS as ByName<Implementation<Table> | undefined>)[name] ?? constants.global(name),
        (GLOBAL_FOOTPRINTS as ByName<Footprint>)[name],
      ),
    member: (of, name) =>
      wordFor(
        `${of}.${name}`,
        (MEMBERS as ByName<ByName<Member>>)[of][name],
        (MEMBER_IMPLEMENTATIONS as ByName<ByName<Implementation<Table>>>)[of][name],
        (MEMBER_FOOTPRINTS as ByName<ByName<Footprint>>)[of][name],
      ),
  };
}
