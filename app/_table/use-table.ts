/** The screen's end of the line to a table in a worker. */
import { type Remote, wrap } from 'comlink';
import { useCallback, useEffect, useMemo, useRef, useState } from 'react';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import type { Finding } from '../../scenario-schema/problems/finding.ts';
import type { Ask, Send } from './calls.ts';
import { extendHistory, type Turn } from './history.ts';
import type { Sitting } from './sitting.ts';
import type { Opening, TableNews } from './table.ts';
import type { Report, TableApi } from './table.worker.ts';

export interface OpenTable extends TableNews {
  readonly status: 'open';
  /** The one that was dealt: a newer one may be on its way to the worker. */
  readonly scenario: Scenario;
  readonly opening: Opening;
  readonly sitting: Sitting;
  readonly unsaved: boolean;
  readonly turns: readonly Turn[];
}

export type TableState =
  | { readonly status: 'dealing' | 'failed' }
  | { readonly status: 'refused'; readonly findings: readonly Finding[] }
  | OpenTable;

export interface TableLine {
  readonly state: TableState;
  readonly ask: Ask;
  readonly send: Send;
}

function withNews(state: TableState, { news, unsaved }: Report): TableState {
  if (state.status !== 'open') return state;
  const turns = extendHistory(news.from === 0 ? [] : state.turns, news.entries);
  return { ...state, ...news, unsaved, facts: state.facts, turns };
}

function useTableWorker(onError: () => void): () => Remote<TableApi> {
  const line = useRef<{ worker: Worker; api: Remote<TableApi> }>(undefined);
  useEffect(
    () => () => {
      line.current?.worker.terminate();
      line.current = undefined;
    },
    [],
  );
  return useCallback(() => {
    if (line.current) return line.current.api;
    const worker = new Worker(new URL('./table.worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', () => {
      worker.terminate();
      line.current = undefined;
      onError();
    });
    line.current = { worker, api: wrap<TableApi>(worker) };
    return line.current.api;
  }, [onError]);
}

/** Deals again whenever the sitting is another object. Answers come in the order of the calls. */
export function useTable(sitting: Sitting): TableLine {
  const [state, setState] = useState<TableState>({ status: 'dealing' });
  const fail = useCallback(() => setState({ status: 'failed' }), []);
  const worker = useTableWorker(fail);

  useEffect(() => {
    worker()
      .open(sitting)
      .then((answer) => {
        if ('findings' in answer) return setState({ status: 'refused', findings: answer.findings });
        const { news, unsaved } = answer;
        const { opening } = sitting;
        const turns = extendHistory([], news.entries);
        setState({ status: 'open', sitting, opening, scenario: opening.scenario, unsaved, ...news, turns });
      }, fail);
  }, [worker, sitting, fail]);

  const calls = useMemo(() => {
    // A call that fails, or finds no game, never settles: the state tells of it, and its caller is gone.
    const settled = <Answer extends { result: unknown }>(
      call: Promise<Answer | undefined>,
      hear?: (answer: Answer) => void,
    ): Promise<never> =>
      new Promise((resolve) => {
        call.then((answer) => {
          if (!answer) return;
          hear?.(answer);
          resolve(answer.result as never);
        }, fail);
      });
    const ask: Ask = (name, ...values) => settled(worker().ask(name, values));
    const send: Send = (name, ...values) =>
      settled(worker().send(name, values), (report) => setState((last) => withNews(last, report)));
    return { ask, send };
  }, [worker, fail]);
  return { state, ...calls };
}
