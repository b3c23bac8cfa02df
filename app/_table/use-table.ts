/** The screen's end of the line to a table in a worker. */
import { type Remote, wrap } from 'comlink';
import { useCallback, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Viewer } from '../../engine/game/view-types.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import type { Finding } from '../../scenario-schema/problems/finding.ts';
import { extendHistory, type Turn } from './history.ts';
import type { Seating, TableNews } from './table.ts';
import type { TableApi } from './table.worker.ts';

export interface OpenTable extends TableNews {
  readonly status: 'open';
  /** The one that was dealt: a newer one may be on its way to the worker. */
  readonly scenario: Scenario;
  readonly turns: readonly Turn[];
}

export type TableState =
  | { readonly status: 'dealing' | 'failed' }
  | { readonly status: 'refused'; readonly findings: readonly Finding[] }
  | OpenTable;

export interface TableLine {
  readonly state: TableState;
  /** Lets the bots take a step, and go on for as long as given. */
  readonly advance: (milliseconds: number) => void;
}

function withNews(state: TableState, news: TableNews | undefined): TableState {
  if (state.status !== 'open' || !news) return state;
  const turns = extendHistory(news.from === 0 ? [] : state.turns, news.entries);
  return { ...state, ...news, facts: state.facts, turns };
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

/** Deals again whenever the scenario or the seating is another object. Answers come in the order of the calls. */
export function useTable(scenario: Scenario, seating: Seating, viewer: Viewer): TableLine {
  const [state, setState] = useState<TableState>({ status: 'dealing' });
  const fail = useCallback(() => setState({ status: 'failed' }), []);
  const hear = useCallback((news: TableNews | undefined) => setState((last) => withNews(last, news)), []);
  const worker = useTableWorker(fail);
  const currentViewer = useEffectEvent(() => viewer);

  useEffect(() => {
    worker()
      .open(scenario, seating, currentViewer())
      .then((answer) => {
        if ('findings' in answer) setState({ status: 'refused', findings: answer.findings });
        else setState({ status: 'open', scenario, ...answer, turns: extendHistory([], answer.entries) });
      }, fail);
  }, [worker, scenario, seating, fail]);

  useEffect(() => {
    worker().showTo(viewer).then(hear, fail);
  }, [worker, viewer, hear, fail]);

  const advance = useCallback(
    (milliseconds: number) => {
      worker().advance(milliseconds).then(hear, fail);
    },
    [worker, hear, fail],
  );
  return { state, advance };
}
