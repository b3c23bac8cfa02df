import { VersionError } from '../../../engine/playtest/scheduler.ts';
import { type Choices, usualChoices } from '../setup/choices.ts';
import type { Experiment } from './experiment.ts';
import { keepState, keptState } from './kept-state.ts';
import { play, type Results } from './pool.ts';

export interface Run extends Results {
  readonly experiment: Experiment;
  readonly status: 'running' | 'done' | 'canceled' | 'failed';
  /** Why it failed, unless a worker did. */
  readonly fault?: VersionError;
}

export interface LabState {
  readonly choices: Choices;
  readonly run?: Run;
}

/** The form and the last run. It lives outside React, so that games go on behind another tab of the editor. */
export class LabSession {
  private state: LabState;
  private readonly listeners = new Set<() => void>();
  private stopper?: AbortController;

  /** The state is kept over a reload under the name `keptAs`, if there is one. */
  constructor(private readonly keptAs?: string) {
    this.state = (keptAs && keptState(keptAs)) || { choices: usualChoices() };
  }

  readonly getState = (): LabState => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly choose = (change: Partial<Choices>): void => this.set({ choices: { ...this.state.choices, ...change } });

  readonly cancel = (): void => this.stopper?.abort();

  readonly start = (experiment: Experiment): void => {
    this.cancel();
    this.stopper = new AbortController();
    const { signal } = this.stopper;
    this.set({ run: { experiment, status: 'running', reports: [], seconds: 0 } });
    const update = (change: Partial<Run>): void => {
      const { run } = this.state;
      if (run && this.stopper?.signal === signal) this.set({ run: { ...run, ...change } });
    };
    play(experiment, signal, update).then(
      () => update({ status: signal.aborted ? 'canceled' : 'done' }),
      (error) => update({ status: 'failed', fault: error instanceof VersionError ? error : undefined }),
    );
  };

  private set(change: Partial<LabState>): void {
    this.state = { ...this.state, ...change };
    if (this.keptAs) keepState(this.keptAs, this.state);
    for (const listener of this.listeners) listener();
  }
}
