/** A table as plain JSON. It suits one ruleset and one version of the engine; a record is what lasts. */
import type { Ruleset } from '../core/ruleset.ts';
import { SCALARS } from '../core/state.ts';
import { Table } from '../core/table.ts';
import type { Task } from '../core/tasks.ts';

export interface Snapshot {
  readonly scalars: Readonly<Record<string, unknown>>;
  readonly sections: Readonly<Record<string, readonly number[]>>;
  readonly tasks: readonly (Omit<Task, 'rule'> & { readonly rule: string })[];
}

/** Many times quicker than spreading a typed array. */
function plain(section: Int32Array): number[] {
  const cells = new Array<number>(section.length);
  for (let index = 0; index < section.length; index++) cells[index] = section[index];
  return cells;
}

export function snapshotOf(table: Table): Snapshot {
  return {
    scalars: Object.fromEntries(SCALARS.map((name) => [name, table[name]])),
    sections: Object.fromEntries(table.sections.map((name) => [name, plain(table.section(name))])),
    tasks: table.tasks.map((task) => ({ ...task, rule: task.rule.name, values: task.values?.slice() ?? null })),
  };
}

function misfit(): never {
  throw new RangeError(
    'This saved game was made with another scenario, other options or another version of Hexwright.',
  );
}

export function tableFrom(rules: Ruleset, { scalars, sections, tasks }: Snapshot): Table {
  const table = new Table(rules);
  for (const name of SCALARS) (table[name] as unknown) = name in scalars ? scalars[name] : misfit();
  for (const name of table.sections)
    table.section(name).set(sections[name]?.length === table.section(name).length ? sections[name] : misfit());
  for (const { rule, seat, a, b, values } of tasks)
    table.push(rules.tasks.get(rule) ?? misfit(), seat, a, b, values?.slice() ?? null);
  return table;
}
