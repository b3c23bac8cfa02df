import { useCallback, useEffect, useMemo, useState } from 'react';
import type { Arrangement, Improvement, Rearranged } from '../../../engine/analysis/balance/rearrange.ts';
import { type Locks, NO_LOCKS } from '../../../engine/analysis/balance/shuffling.ts';
import type { Expansion } from '../../../scenario-schema/format/names.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { type Finding, isError } from '../../../scenario-schema/problems/finding.ts';
import { freshSeed } from '../../_table/setup/SeedField.tsx';
import { useEditing } from '../editing.ts';
import { keepBoard } from '../edits/keep-board.ts';
import { useKept, useWorkbench } from '../workbench.ts';
import type { Measured, Subject } from './balance.worker.ts';
import { defaultLocks } from './locks.ts';
import { type JobState, useJobs } from './use-jobs.ts';

export interface TableChoice {
  readonly players: number;
  readonly with: readonly Expansion[];
  readonly seed: string;
}

/** A reshuffled board that is not in the file. It stands for as long as the deal that it came from. */
interface Trial {
  readonly deal: string;
  readonly arrangement: Arrangement;
}

export interface Balance {
  readonly table: TableChoice;
  readonly job: JobState;
  /** The last board that was measured, which stays in sight while the next one is. */
  readonly measured?: Measured;
  /** It is the board of the present text and choices. */
  readonly isCurrent: boolean;
  readonly isTrial: boolean;
  /** Nothing is measured, and nothing will be until the user asks. */
  readonly isStalled: boolean;
  readonly fault?: Pick<Finding, 'code' | 'values' | 'suggestion'>;
  /** What the last reshuffle or improvement came to, while its board is the one in sight. */
  readonly outcome?: Rearranged | Improvement;
  readonly locks: Locks;
  choose(change: Partial<TableChoice>): void;
  setLocks(locks: Locks): void;
  measure(): void;
  reshuffle(): void;
  improve(): void;
  keep(): void;
  dropTrial(): void;
  cancel(): void;
}

function withBoard(scenario: Scenario, layoutIndex: number, arrangement: Arrangement): Scenario {
  const copy = structuredClone(scenario);
  keepBoard(copy, copy.layouts[layoutIndex], arrangement);
  return copy;
}

function useTableChoice(): [TableChoice, (change: Partial<TableChoice>) => void] {
  const { scenario, layout } = useEditing();
  const [chosen, setChosen] = useKept<TableChoice>('balance.table', { players: 0, with: [], seed: '0' });
  const players = layout.players.includes(chosen.players) ? chosen.players : Math.max(...layout.players);
  const isOffered = chosen.with.every((expansion) => scenario.expansions?.[expansion] === 'optional');
  const table = useMemo(
    () => ({ ...chosen, players, with: isOffered ? chosen.with : [] }),
    [chosen, players, isOffered],
  );
  return [table, (change): void => setChosen({ ...table, ...change })];
}

export function useBalance(): Balance {
  const { check } = useWorkbench();
  const { layout, layoutIndex, edit } = useEditing();
  const [table, choose] = useTableChoice();
  const [job, jobs] = useJobs();
  const [lastTrial, setTrial] = useKept<Trial | undefined>('balance.trial', undefined);
  const [ownLocks, setOwnLocks] = useKept<Readonly<Record<number, Locks>>>('balance.locks', {});
  const [last, setLast] = useState<{ subject: Subject; measured?: Measured; fault?: Finding }>();
  const [outcome, setOutcome] = useState<Balance['outcome']>();

  // A trial outlasts a change of constraints, so that its locked hexes can be reshuffled under the new ones.
  const deal = useMemo(
    () => JSON.stringify([table.seed, layout], (key, value: unknown) => (key === 'constraints' ? undefined : value)),
    [table.seed, layout],
  );
  const trial = lastTrial?.deal === deal ? lastTrial.arrangement : undefined;
  const playable = check?.scenario;
  const subject = useMemo((): Subject | undefined => {
    const { seed, ...setup } = table;
    return playable && { scenario: trial ? withBoard(playable, layoutIndex, trial) : playable, setup, seed };
  }, [playable, trial, layoutIndex, table]);

  const measure = useCallback((): void => {
    if (!subject) return;
    jobs.run(
      'measure',
      async (balancer, onProgress) => balancer.measure(subject, onProgress),
      (result) =>
        setLast((old) => ('fault' in result ? { ...old, subject, ...result } : { subject, measured: result })),
    );
  }, [jobs, subject]);
  useEffect(() => {
    measure();
    // Whatever is under way was asked of another board.
    return (): void => jobs.cancel();
  }, [jobs, measure]);

  const { measured } = last ?? {};
  const isAnswered = subject !== undefined && last?.subject === subject;
  const isCurrent = isAnswered && !last.fault;
  const locks = useMemo(
    () => ownLocks[layoutIndex] ?? (measured ? defaultLocks(layout, measured.movable) : NO_LOCKS),
    [ownLocks, layoutIndex, layout, measured],
  );
  const setLocks = (next: Locks): void => setOwnLocks({ ...ownLocks, [layoutIndex]: next });
  const isInSight = useMemo(
    () => JSON.stringify(outcome?.arrangement) === JSON.stringify(measured?.arrangement),
    [outcome, measured],
  );

  function write(arrangement: Arrangement): void {
    // The file is about to fix every hex, and would no longer tell which were meant to stay.
    setLocks(locks);
    edit((file, board) => keepBoard(file, board, arrangement), {});
  }

  const whenReady = (act: (board: Subject, shown: Measured) => void) => (): void => {
    if (isCurrent && measured && job.status !== 'running') act(last.subject, measured);
  };

  return {
    table,
    job,
    measured,
    isCurrent,
    isTrial: trial !== undefined,
    isStalled: subject !== undefined && !isAnswered && job.status !== 'running',
    fault: check?.problems.find(isError) ?? (isAnswered ? last.fault : undefined),
    outcome: isInSight ? outcome : undefined,
    locks,
    choose,
    setLocks,
    measure,
    reshuffle: whenReady((board) =>
      jobs.run(
        'reshuffle',
        (balancer) => balancer.reshuffle(board, locks, freshSeed()),
        (result) => {
          setOutcome(result);
          setTrial({ deal, arrangement: result.arrangement });
        },
      ),
    ),
    improve: whenReady((board) =>
      jobs.run(
        'improve',
        (balancer, onProgress) => balancer.improve(board, locks, onProgress),
        (result) => {
          setOutcome(result);
          if (result.changes > 0) write(result.arrangement);
        },
      ),
    ),
    keep: whenReady((_, { arrangement }) => write(arrangement)),
    dropTrial: (): void => setTrial(undefined),
    cancel: (): void => jobs.cancel(),
  };
}
