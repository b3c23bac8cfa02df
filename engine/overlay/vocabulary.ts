import type { Expr } from '../../scenario-schema/language/checked.ts';
import { GLOBALS, MEMBERS, type Member } from '../../scenario-schema/language/properties.ts';
import { isList } from '../../scenario-schema/language/types.ts';
import type { Grid } from '../board/grid.ts';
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
  return (table, first, second, third) => {
    const result = word(table, first, second, third);
    if (isTracing()) footprint(table, first, second, third, result);
    return result;
  };
}

/** Adds the words that need a game to those that are known before the deal. */
export function gameVocabulary({ constants }: Figures, grid: Grid): GameVocabulary {
  const memory = new Memory();
  const remember = (work: Implementation<Table>, expr?: Expr): Implementation<Table> => {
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
    if (!words.has(key))
      words.set(key, isList(type) && footprint ? remember(traced(word, footprint)) : traced(word, footprint));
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
