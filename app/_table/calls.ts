/** What the screen can ask of a table in a worker. Each call is answered with its result and the news. */
import type { GameRecord } from '../../engine/game/record.ts';
import { DESIGNER_CALLS } from './designer/calls.ts';
import { MOVES_CALLS } from './moves/calls.ts';
import type { Seat } from './seating.ts';
import type { Manner, Table } from './table.ts';

/** These leave the table as it is, so the screen is not drawn again. */
export const QUESTIONS = {
  ...MOVES_CALLS.questions,
  ...DESIGNER_CALLS.questions,
  record: (table: Table): GameRecord => table.record(),
};

export const COMMANDS = {
  ...MOVES_CALLS.commands,
  ...DESIGNER_CALLS.commands,
  /** Takes a step, and goes on for as long as given. True when a replay has come to its end. */
  advance(table: Table, milliseconds: number): boolean {
    const deadline = performance.now() + milliseconds;
    return table.advance(() => performance.now() < deadline);
  },
  stepBack: (table: Table): void => table.stepBack(),
  seek: (table: Table, position: number): void => table.seek(position),
  playOn: (table: Table): void => table.playOn(),
  undo: (table: Table): void => table.undo(),
  takeDevice: (table: Table, seat: number): void => table.takeDevice(seat),
  putDown: (table: Table): void => table.putDown(),
  reseat: (table: Table, seats: readonly Seat[]): void => table.reseat(seats),
  setManner: (table: Table, change: Partial<Manner>): void => table.setManner(change),
};

type Calls = Record<string, (table: Table, ...values: never[]) => unknown>;

/** Makes a call by its name, with the values that follow the table. */
export type Caller<Known extends Calls> = <Name extends keyof Known>(
  name: Name,
  ...values: Known[Name] extends (table: Table, ...values: infer Values) => unknown ? Values : never
) => Promise<ReturnType<Known[Name]>>;

export type Ask = Caller<typeof QUESTIONS>;
export type Send = Caller<typeof COMMANDS>;
