import { expose } from 'comlink';
import { SetupError } from '../../engine/setup/setup-error.ts';
import type { Finding } from '../../scenario-schema/problems/finding.ts';
import { COMMANDS, QUESTIONS } from './calls.ts';
import type { Seat } from './seating.ts';
import { type Manner, type Opening, type Stop, Table, type TableNews } from './table.ts';

export interface Sitting {
  readonly opening: Opening;
  readonly seats: readonly Seat[];
  readonly manner?: Partial<Manner>;
  /** The position to show; without it, the last. */
  readonly at?: number;
}

type Opened = { readonly news: TableNews; readonly stop?: Stop } | { readonly findings: readonly Finding[] };

let table: Table | undefined;

/** A call that comes while no game is dealt is answered with nothing. */
const api = {
  open({ opening, seats, manner = {}, at }: Sitting): Opened {
    table = undefined;
    try {
      table = new Table(opening, seats);
      table.setManner(manner);
      if (at !== undefined) table.seek(at);
      return { news: table.news(), stop: table.stop };
    } catch (error) {
      if (error instanceof SetupError) return { findings: error.findings };
      throw error;
    }
  },

  ask(name: keyof typeof QUESTIONS, values: unknown[]): { readonly result: unknown } | undefined {
    return table && { result: Reflect.apply(QUESTIONS[name], undefined, [table, ...values]) };
  },

  send(
    name: keyof typeof COMMANDS,
    values: unknown[],
  ): { readonly result: unknown; readonly news: TableNews } | undefined {
    return table && { result: Reflect.apply(COMMANDS[name], undefined, [table, ...values]), news: table.news() };
  },
};

export type TableApi = typeof api;

expose(api);
