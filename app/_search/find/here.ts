/** How the page that the reader has open bears on a result. */
import type { Source, Table } from '../corpus/corpus.ts';
import type { Rule, Version } from './rules.ts';

export interface Here {
  readonly id: string;
  readonly draft: boolean;
  /** The table, as far as the address says. */
  readonly players?: number;
  readonly with: readonly string[];
}

export function isHere({ id, kind }: Source, here?: Here): boolean {
  return here?.id === id && here.draft === (kind === 'draft');
}

/** How far a table is from the reader's, or from the plainest. */
function distance(table: Table, source: Source, here?: Here): number {
  const from = here && isHere(source, here) ? here : { players: undefined, with: [] as readonly string[] };
  const offered = from.with.filter((expansion) =>
    source.tables.some((each) => each.with.some((id) => id === expansion)),
  );
  const shared = table.with.filter((expansion) => offered.includes(expansion)).length;
  const seated = source.tables.find(({ players }) => players === from.players) ?? source.tables[0];
  return 2 * (table.with.length + offered.length - 2 * shared) + Number(table.players !== seated.players);
}

function nearestTable({ source, tables }: Version, here?: Here): { table?: Table; distance: number } {
  const shown = tables.map((at) => ({ table: source.tables[at], distance: distance(source.tables[at], source, here) }));
  return shown.sort((a, b) => a.distance - b.distance)[0] ?? { distance: 0 };
}

/** None if the page shows this version without being told. */
export function tableFor(version: Version, here?: Here): Table | undefined {
  const nearest = nearestTable(version, here);
  return nearest.distance > 0 ? nearest.table : undefined;
}

/**
 * The versions that may stand for a rule, the likeliest first: those of a page that the question names, else the one
 * at the reader's table, else the standard books'.
 */
export function versionsToShow({ versions }: Rule, named: readonly Source[], here?: Here): readonly Version[] {
  const open = versions
    .filter(({ source }) => isHere(source, here))
    .sort((a, b) => nearestTable(a, here).distance - nearestTable(b, here).distance)
    .slice(0, 1);
  const choices = [
    open.filter(({ source }) => named.includes(source)),
    versions.filter(({ source }) => named.includes(source)),
    open,
    versions.filter(({ source }) => source.kind === versions[0].source.kind),
  ];
  return choices.find((choice) => choice.length > 0) ?? versions;
}
