import { type Remote, wrap } from 'comlink';
import { useEffect, useState } from 'react';
import type { BoardView } from '../../../engine/game/view-types.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import type { Problem } from '../../../scenario-schema/problems/finding.ts';
import { randomId } from '../../_drafts/draft.ts';
import type { TextHistory } from '../document/text-history.ts';
import type { Checker } from './checker.worker.ts';

const PAUSE_MS = 150;

export interface Check {
  /** The text that was checked, which the document may have left behind. */
  readonly text: string;
  readonly problems: readonly Problem[];
  /** Present when it can be played. */
  readonly scenario?: Scenario;
  readonly dealSample?: (players: number) => Promise<BoardView>;
  /** The checker itself failed, so the empty list says nothing. */
  readonly failed?: boolean;
}

async function checkText(checker: Remote<Checker>, text: string): Promise<Check> {
  const result = await checker.check(text).catch(() => undefined);
  if (!result) return { text, problems: [], failed: true };
  const { scenario } = result;
  return { text, ...result, dealSample: scenario && ((players) => checker.dealSample(scenario, players, randomId())) };
}

/** The latest check of the document, made in a worker. Texts that pass while it is busy are skipped. */
export function useCheck(history: TextHistory): Check | undefined {
  const [check, setCheck] = useState<Check>();
  useEffect(() => {
    const worker = new Worker(new URL('./checker.worker.ts', import.meta.url), { type: 'module' });
    const checker = wrap<Checker>(worker);
    let timer: ReturnType<typeof setTimeout> | undefined;
    let busy = false;
    async function run(): Promise<void> {
      if (busy) return;
      busy = true;
      const { text } = history;
      setCheck(await checkText(checker, text));
      busy = false;
      if (text !== history.text) schedule();
    }
    function schedule(): void {
      clearTimeout(timer);
      timer = setTimeout(run, PAUSE_MS);
    }
    worker.addEventListener('error', () => setCheck({ text: history.text, problems: [], failed: true }));
    const unsubscribe = history.subscribe(schedule);
    void run();
    return (): void => {
      unsubscribe();
      clearTimeout(timer);
      worker.terminate();
    };
  }, [history]);
  return check;
}
