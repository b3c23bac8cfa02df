import { VersionError } from '../../../engine/playtest/scheduler.ts';
import { Store } from '../../_browser/store.ts';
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
export class LabSession extends Store<LabState> {
  private stopper?: AbortController;

  /** The state is kept over a reload under the name `keptAs`, if there is one. */
  constructor(private readonly keptAs?: string) {
    super((keptAs && keptState(keptAs)) || { choices: usualChoices() });
  }

  readonly choose = (change: Partial<Choices>): void => this.update({ choices: { ...this.state.choices, ...change } });

  readonly cancel = (): void => this.stopper?.abort();

  readonly start = (experiment: Experiment): void => {
    this.cancel();
    this.stopper = new AbortController();
    const { signal } = this.stopper;
    this.update({ run: { experiment, status: 'running', reports: [], seconds: 0 } });
    const update = (change: Partial<Run>): void => {
      const { run } = this.state;
      if (run && this.stopper?.signal === signal) this.update({ run: { ...run, ...change } });
    };
    play(experiment, signal, update).then(
      () => update({ status: signal.aborted ? 'canceled' : 'done' }),
      (error) => update({ status: 'failed', fault: error instanceof VersionError ? error : undefined }),
    );
  };

  protected override update(change: Partial<LabState>): void {
    super.update(change);
    if (this.keptAs) keepState(this.keptAs, this.state);
  }
}
