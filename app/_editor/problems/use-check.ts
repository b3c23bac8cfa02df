import { type Remote, wrap } from 'comlink';
import { useCallback, useEffect, useMemo, useRef, useState } from 'react';
import type { BoardView } from '../../../engine/game/view-types.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import type { Problem } from '../../../scenario-schema/problems/finding.ts';
import { randomId } from '../../_drafts/draft.ts';
import type { TextHistory } from '../document/text-history.ts';
import type { Checker, ListedProblem } from './checker.ts';
import type { FixLabel } from './fixes/fix.ts';

const PAUSE_MS = 150;

export interface Check {
  /** The text that was checked, which the document may have left behind. */
  readonly text: string;
  readonly problems: readonly ListedProblem[];
  /** Present when it can be played. */
  readonly scenario?: Scenario;
  /** Present when the visual tabs can show it, errors or not. */
  readonly shaped?: Scenario;
  readonly dealSample?: (players: number) => Promise<BoardView>;
  /** The checker itself failed, so the empty list says nothing. */
  readonly failed?: boolean;
}

export interface Checks {
  readonly check: Check | undefined;
  /** The same with a warning for each example that fails. Those of an earlier text stand until they are played again. */
  readonly withExamples: Check | undefined;
  /** The examples have been played for the text of `check`. */
  readonly complete: boolean;
  /** Makes a fix, as one step of the history. */
  readonly mend: (problem: Problem, name: FixLabel['name']) => void;
}

async function checkText(checker: Remote<Checker>, text: string): Promise<Check> {
  const result = await checker.check(text).catch(() => undefined);
  if (!result) return { text, problems: [], failed: true };
  const { scenario } = result;
  return { text, ...result, dealSample: scenario && ((players) => checker.dealSample(scenario, players, randomId())) };
}

function addExamples(check: Check | undefined, examples: Check | undefined): Check | undefined {
  if (!check?.scenario) return check;
  // It is too early to say that there are no problems.
  if (!examples) return check.problems.length > 0 ? check : undefined;
  return { ...check, problems: [...check.problems, ...examples.problems], failed: examples.failed };
}

/** The latest check of the document, made in a worker. Texts that pass while it is busy are skipped. */
export function useCheck(history: TextHistory): Checks {
  const [check, setCheck] = useState<Check>();
  const [examples, setExamples] = useState<Check>();
  const remote = useRef<Remote<Checker>>(undefined);
  useEffect(() => {
    const worker = new Worker(new URL('./checker.worker.ts', import.meta.url), { type: 'module' });
    const checker = wrap<Checker>(worker);
    remote.current = checker;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let busy = false;
    async function run(): Promise<void> {
      if (busy) return;
      busy = true;
      const { text } = history;
      const checked = await checkText(checker, text);
      setCheck(checked);
      busy = false;
      if (text !== history.text) schedule();
      else if (checked.scenario) await runExamples(text);
    }
    async function runExamples(text: string): Promise<void> {
      try {
        const problems = await checker.checkExamples();
        if (problems) setExamples({ text, problems });
      } catch {
        setExamples({ text, problems: [], failed: true });
      }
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
  const withExamples = useMemo(() => addExamples(check, examples), [check, examples]);
  const mend = useCallback<Checks['mend']>(
    async (problem, name) => {
      const { text } = history;
      const mended = await remote.current
        ?.mend(text, problem, name)
        .catch(() => setCheck({ text, problems: [], failed: true }));
      // What was typed meanwhile is never overwritten.
      if (mended && history.text === text) history.change(mended);
    },
    [history],
  );
  return { check, withExamples, mend, complete: !check?.scenario || examples?.text === check.text };
}
