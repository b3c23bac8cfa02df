/** The reader's choice of table, and how an address spells it. */

import type { Edition } from '../../../engine/rulebook/document.ts';
import { anchorsIn } from '../../../engine/rulebook/page/anchors.ts';
import type { OptionField } from '../../../engine/rulebook/page/option-fields.ts';
import type { TableRules } from '../../../engine/rulebook/page/rules-page.ts';
import type { Setup } from '../../../engine/setup/figures.ts';
import type { OptionValue, OptionValues } from '../../../scenario-schema/format/basics.ts';
import { playerCountFrom } from '../player-count.ts';

export type Seating = Pick<Edition, 'players' | 'with'>;

export interface Choice {
  readonly players?: number;
  readonly with: readonly string[];
  /** Those that differ from the file's, as the address spells them. */
  readonly options: Readonly<Record<string, string>>;
}

export const USUAL_CHOICE: Choice = { with: [], options: {} };

export function tableFor(tables: readonly TableRules[], choice: Choice): TableRules {
  const counts = tables.map(({ players }) => players);
  const seated = tables.filter(({ players }) => players === playerCountFrom(counts, choice.players));
  const offered = (expansion: string): boolean => seated.some((table) => table.with.some((own) => own === expansion));
  const wanted = choice.with.filter(offered).toSorted().join();
  return seated.find((table) => table.with.toSorted().join() === wanted) ?? seated[0];
}

/** The table most like `chosen` whose book has the anchor. */
export function tableWith(anchor: string, tables: readonly TableRules[], chosen: TableRules): TableRules | undefined {
  const distance = (table: TableRules): number =>
    2 * Math.abs(table.players - chosen.players) + Number(table.with.join() !== chosen.with.join());
  return tables
    .toSorted((a, b) => distance(a) - distance(b))
    .find(({ book }) => anchorsIn(book.sections).includes(anchor));
}

export function slugOf({ players, with: added }: Seating): string {
  return [players, ...added].join('-');
}

export function fieldsOf({ options = [] }: TableRules): OptionField[] {
  return options.flatMap(({ fields }) => fields);
}

function itemsOf(text: string): string[] {
  return text.split(',').filter((item) => item !== '' && item !== '-');
}

export function choiceIn(search: string, table: TableRules): Choice {
  const query = new URLSearchParams(search);
  const keys = fieldsOf(table).map(({ key }) => key);
  return {
    players: Number(query.get('players')) || undefined,
    with: itemsOf(query.get('with') ?? ''),
    options: Object.fromEntries([...query].filter(([key]) => keys.includes(key))),
  };
}

/** Every part of an address that a choice owns. An empty one is to be dropped. */
export function queryOfChoice(choice: Choice, table: TableRules): Record<string, string | number> {
  const options = fieldsOf(table).map(({ key }) => [key, choice.options[key] ?? '']);
  return { players: choice.players ?? '', with: choice.with.join(), ...Object.fromEntries(options) };
}

/** An empty list is a dash, since an empty value would leave the address. */
export function spelled(value: OptionValue): string {
  if (typeof value !== 'object') return `${value}`;
  const items = Array.isArray(value) ? value : Object.entries(value).map((entry) => entry.join(':'));
  return items.join() || '-';
}

/** The query that opens a rules page at this table. */
export function rulesQuery({ players, with: added = [], options = {} }: Setup): Record<string, string> {
  const spelledOptions = Object.entries(options).map(([key, value]) => [key, spelled(value)]);
  return { players: `${players}`, with: added.join(), ...Object.fromEntries(spelledOptions) };
}

/** Only reads the value. The engine judges it, and says what is wrong with one that stays text. */
function read(text: string, { type }: OptionField): OptionValue {
  switch (type) {
    case 'number':
      return /^-?\d+$/.test(text) ? Number(text) : text;
    case 'boolean':
      return text === 'true' || text === 'false' ? text === 'true' : text;
    case 'areas':
      return itemsOf(text);
    case 'numbers':
      return itemsOf(text).map(Number);
    case 'mix':
      return Object.fromEntries(itemsOf(text).map((item) => [item.split(':')[0], Number(item.split(':')[1])]));
    default:
      return text;
  }
}

export function optionValues({ options }: Choice, table: TableRules): OptionValues {
  const changed = fieldsOf(table).filter(({ key }) => Object.hasOwn(options, key));
  return Object.fromEntries(changed.map((field) => [field.key, read(options[field.key], field)]));
}
