import { expose } from 'comlink';
import { SetupError } from '../../engine/setup/setup-error.ts';
import type { Finding } from '../../scenario-schema/problems/finding.ts';
import { COMMANDS, QUESTIONS } from './calls.ts';
import { saveGame } from './saved/saved-games.ts';
import type { Sitting } from './sitting.ts';
import { Table, type TableNews } from './table.ts';

export interface Report {
  readonly news: TableNews;
  /** The browser refused to store the game. */
  readonly unsaved: boolean;
}

/** Storage that hangs must not hold up the game. */
const SAVING_PATIENCE_MS = 400;

let open: { readonly sitting: Sitting; readonly table: Table } | undefined;
let lastCall: Promise<unknown> = Promise.resolve();

/** Calls are answered in their order, though some wait for the storage. */
function inTurn<Answer>(call: () => Answer | Promise<Answer>): Promise<Answer> {
  const answer = lastCall.then(call);
  lastCall = answer.catch(() => undefined);
  return answer;
}

/** The game is saved before it is shown, so a reload loses nothing that was on the screen. */
async function report({ id, origin, checking }: Sitting, table: Table): Promise<Report> {
  const news = table.news();
  const { seats, manner, at, length, view, stalled } = news;
  const saving = saveGame({
    ...{ id, origin, checking, seats, manner },
    opening: table.toResume(),
    at: at < length ? at : undefined,
    progress: { turn: view.turnNumber, over: stalled || view.outcome !== null },
  });
  const unsaved = await new Promise<boolean>((resolve) => {
    setTimeout(resolve, SAVING_PATIENCE_MS, false);
    saving.then(
      () => resolve(false),
      () => resolve(true),
    );
  });
  return { news, unsaved };
}

function openTable(sitting: Sitting): Promise<Report> | { readonly findings: readonly Finding[] } {
  open = undefined;
  try {
    const table = new Table(sitting.opening, sitting.seats);
    table.setManner(sitting.manner);
    if (sitting.at !== undefined) table.seek(sitting.at);
    open = { sitting, table };
    return report(sitting, table);
  } catch (error) {
    if (error instanceof SetupError) return { findings: error.findings };
    throw error;
  }
}

type Answered<More = unknown> = Promise<({ readonly result: unknown } & More) | undefined>;

/** A call that comes while no game is dealt is answered with nothing. */
const api = {
  open: (sitting: Sitting): Promise<Awaited<ReturnType<typeof openTable>>> => inTurn(async () => openTable(sitting)),

  ask: (name: keyof typeof QUESTIONS, values: unknown[]): Answered =>
    inTurn(() => open && { result: Reflect.apply(QUESTIONS[name], undefined, [open.table, ...values]) }),

  send: (name: keyof typeof COMMANDS, values: unknown[]): Answered<Report> =>
    inTurn(async () => {
      if (!open) return undefined;
      const result: unknown = Reflect.apply(COMMANDS[name], undefined, [open.table, ...values]);
      return { result, ...(await report(open.sitting, open.table)) };
    }),
};

export type TableApi = typeof api;

expose(api);
