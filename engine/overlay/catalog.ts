/** What the overlays declare, numbered for one table: tokens and where they can lie, counters, areas and rules. */

import { SUPPLY_PILE } from '../../scenario-schema/format/names.ts';
import type { Counter, TokenTable } from '../../scenario-schema/format/overlay.ts';
import type { DealPlan } from '../board/deal-plan.ts';
import type { Figures } from '../setup/figures.ts';
import type { Names } from './names.ts';

export const HOLDER_TYPES = ['hex', 'corner', 'edge', 'seat', 'pile'] as const;
export type HolderType = (typeof HOLDER_TYPES)[number];

export interface TokenKind {
  readonly id: string;
  readonly table: TokenTable;
  /** Its tokens are numbered from `first`. */
  readonly first: number;
  readonly count: number;
  /** The holder where they wait. */
  readonly pile: number;
}

export interface Face {
  readonly kind: number;
  readonly id: string;
  /** The value of its id in expressions. */
  readonly name: number;
  readonly count: number;
  readonly value: number;
}

export interface CounterPlan extends Pick<Counter, 'of'> {
  readonly id: string;
  readonly shown: boolean;
  readonly perSeat: boolean;
  readonly start: number;
  /** Its cells among the state's counters. */
  readonly offset: number;
  readonly length: number;
}

export interface Catalog {
  readonly names: Names;
  /** Every rule of the file as `overlay/rule`, in play or not. */
  readonly ruleKeys: readonly string[];
  readonly kinds: readonly TokenKind[];
  /** The order in which kinds are numbered and shuffled, so that the order of a file's keys changes no game. */
  readonly kindsByName: readonly number[];
  readonly faces: readonly Face[];
  /** By token. */
  readonly kindOf: Int16Array;
  /** Everything that can hold tokens shares one numbering; this is where each type starts in it. */
  readonly firstHolder: Readonly<Record<HolderType, number>>;
  readonly holderCount: number;
  readonly counters: readonly CounterPlan[];
  /** By area, then hex; the frame is in none. */
  readonly inArea: readonly Uint8Array[];
}

export function catalogOf(figures: Figures, plan: DealPlan): Catalog {
  const { names, players, scenario } = figures;
  const { grid } = plan;
  const overlays = scenario.overlays ?? [];
  const counts = {
    game: 1,
    hex: grid.hexCount + 1,
    corner: grid.cornerCount,
    edge: grid.edgeCount,
    seat: players,
    pile: names.lists.pile.length,
    token: 0,
  };

  let holderCount = 0;
  const firstHolder = { hex: 0, corner: 0, edge: 0, seat: 0, pile: 0 };
  for (const type of HOLDER_TYPES) {
    firstHolder[type] = holderCount;
    holderCount += counts[type];
  }

  const faces = figures.faces.map(
    ({ kind, id, count, value }): Face => ({
      kind: names.idOf('kind', kind),
      id,
      name: names.idOf('face', id),
      count,
      value,
    }),
  );
  const tables = overlays.flatMap((overlay) => Object.entries(overlay.tokens ?? {}));
  const kindsByName = [...tables.keys()].sort((a, b) => (tables[a][0] < tables[b][0] ? -1 : 1));
  const kinds = new Array<TokenKind>(tables.length);
  for (const kind of kindsByName) {
    const [id, table] = tables[kind];
    const count = faces.reduce((sum, face) => sum + (face.kind === kind ? face.count : 0), 0);
    const pile = firstHolder.pile + names.idOf('pile', table.pile ?? SUPPLY_PILE);
    kinds[kind] = { id, table, first: counts.token, count, pile };
    counts.token += count;
  }
  const kindOf = new Int16Array(counts.token);
  for (const [kind, { first, count }] of kinds.entries()) kindOf.fill(kind, first, first + count);

  let offset = 0;
  const counters = overlays
    .flatMap((overlay) => Object.entries(overlay.counters ?? {}))
    .map(([id, { of, title, perSeat = false }]): CounterPlan => {
      const length = counts[of] * (perSeat ? players : 1);
      offset += length;
      return {
        id,
        of,
        shown: title !== undefined,
        perSeat,
        start: figures.counterStarts[id],
        offset: offset - length,
        length,
      };
    });

  const inArea = names.lists.area.map(() => new Uint8Array(grid.hexCount + 1));
  const areaIds = new Map(names.lists.area.map((area, id) => [area, id]));
  for (const [hex, { region, tags = [] }] of plan.specs.entries()) {
    for (const area of region === undefined ? tags : [region, ...tags]) inArea[areaIds.get(area) as number][hex] = 1;
  }

  const ruleKeys = overlays.flatMap(({ id, rules = [] }) => rules.map((rule) => `${id}/${rule.id}`));
  return {
    names,
    ruleKeys,
    kinds,
    kindsByName,
    faces,
    kindOf,
    firstHolder,
    holderCount: kinds.length > 0 ? holderCount : 0,
    counters,
    inArea,
  };
}
