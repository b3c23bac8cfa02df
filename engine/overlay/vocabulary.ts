import type { Grid } from '../board/grid.ts';
import type { Table } from '../core/table.ts';
import type { Figures } from '../setup/figures.ts';
import type { Implementation, Vocabulary } from './evaluate.ts';
import { GLOBAL_IMPLEMENTATIONS, MEMBER_IMPLEMENTATIONS } from './members.ts';

type Words = Readonly<Record<string, Implementation<Table> | undefined>>;

/** Adds the words that need a game to those that are known before the deal. */
export function gameVocabulary({ constants }: Figures, grid: Grid): Vocabulary<Table> {
  const members: Readonly<Record<string, Words>> = MEMBER_IMPLEMENTATIONS;
  return {
    name: (type, name) =>
      type === 'hex' || type === 'corner' || type === 'edge' ? grid.idOf(type, name) : constants.name(type, name),
    option: constants.option,
    global: (name) => (GLOBAL_IMPLEMENTATIONS as Words)[name] ?? constants.global(name),
    member: (of, name) => members[of][name] as Implementation<Table>,
  };
}
