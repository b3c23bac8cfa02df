import type { BotName } from '../../../engine/bots/bots.ts';
import { DEFAULT_MAX_TURNS } from '../../../engine/playtest/plan.ts';
import { type Choice, USUAL_CHOICE } from '../../_reference/page/table-choice.ts';
import { PLAYERS } from '../../_table/seating.ts';
import type { SweepChoice } from './sweep-values.ts';

export const MOST_GAMES = 100_000;
export const MOST_TURNS = 10_000;
const MOST_WORKERS = 16;

export const BOTS = PLAYERS.filter((player) => player !== 'person');

export const MODES = ['single', 'compare', 'sweep'] as const;
export type Mode = (typeof MODES)[number];

/** What the form holds. A choice that the scenario no longer offers is passed over, not forgotten. */
export interface Choices {
  readonly mode: Mode;
  readonly table: Choice;
  /** By seat. A seat without one is the planner's. */
  readonly bots: Readonly<Record<number, BotName>>;
  readonly seed: string;
  /** For each version or value. */
  readonly games: number;
  readonly maxTurns: number;
  readonly workers: number;
  /** The id of the saved version to compare with. */
  readonly baseline?: string;
  readonly sweep: SweepChoice;
}

/** Two at least, since some browsers hide their cores. */
export function mostWorkers(): number {
  return Math.max(2, Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 0));
}

export function usualChoices(): Choices {
  const cores = mostWorkers();
  return {
    mode: 'single',
    table: USUAL_CHOICE,
    bots: {},
    // Always the same, so that two runs differ only by what the designer has changed.
    seed: '1',
    games: 1000,
    maxTurns: DEFAULT_MAX_TURNS,
    // A device with many cores keeps one for the page.
    workers: cores > 4 ? cores - 1 : cores,
    sweep: { key: 'victoryPoints' },
  };
}
