import type { FaultCause } from '../game/view-types.ts';

/** What one move, one listing of moves or one set-up may spend. An item of a list costs 1 step, and an effect 100. */
export const STEP_BUDGET = 5_000_000;
export const EFFECT_STEPS = 100;
export const MOVES_PER_TURN = 1000;

/** A rule that cannot be worked out. It stops the game. */
export class RuleFault extends Error {
  constructor(
    readonly rule: string,
    override readonly cause: FaultCause,
  ) {
    super(`${rule}: ${cause}`);
  }
}

/** What expressions are charged to. */
export interface Meter {
  stepsLeft: number;
  /** The rule that a fault is blamed on. */
  runningRule: string;
}

export function spend(meter: Meter, steps: number): void {
  meter.stepsLeft -= steps;
  if (meter.stepsLeft < 0) throw new RuleFault(meter.runningRule, 'steps');
}
