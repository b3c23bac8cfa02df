/** What is counted over a playtest's games. Tallies are whole numbers that add up in any order. */
import type { Ruleset } from '../core/ruleset.ts';
import type { Table } from '../core/table.ts';

export interface Unfinished {
  turnLimit: number;
  ruleError: number;
  noRoomToFound: number;
}

export interface Tally {
  games: number;
  finished: number;
  /** By seat. */
  readonly wins: number[];
  /** Of the finished games. */
  turns: number;
  moves: number;
  /** By rule: the games in which it applied. */
  readonly applied: number[];
  readonly unfinished: Unfinished;
  /** By the rule at fault: the games that it stopped. */
  readonly errors: Record<string, number>;
}

export interface Report extends Pick<Tally, 'games' | 'finished' | 'wins' | 'moves' | 'unfinished' | 'errors'> {
  /** Of the finished games; 0 without any. */
  readonly meanTurns: number;
  /** By `overlay/rule`. */
  readonly rules: Record<string, number>;
}

export function emptyTally({ players, catalog }: Ruleset): Tally {
  return {
    games: 0,
    finished: 0,
    wins: new Array<number>(players).fill(0),
    turns: 0,
    moves: 0,
    applied: catalog.ruleKeys.map(() => 0),
    unfinished: { turnLimit: 0, ruleError: 0, noRoomToFound: 0 },
    errors: {},
  };
}

export function countGame(
  tally: Tally,
  { outcome, turnNumber, applied }: Table,
  moves: number,
  maxTurns: number,
): void {
  tally.games += 1;
  tally.moves += moves;
  for (let rule = 0; rule < applied.length; rule++) tally.applied[rule] += applied[rule];
  if (!outcome || turnNumber > maxTurns) {
    tally.unfinished.turnLimit += 1;
  } else if (outcome.kind === 'finished') {
    tally.finished += 1;
    tally.turns += turnNumber;
    if (outcome.winner !== null) tally.wins[outcome.winner] += 1;
  } else {
    tally.unfinished[outcome.kind] += 1;
    if (outcome.kind === 'ruleError') tally.errors[outcome.rule] = (tally.errors[outcome.rule] ?? 0) + 1;
  }
}

function addCounts<T extends object>(a: T, b: T): T {
  const [first, second] = [a, b] as Record<string, number | undefined>[];
  return Object.fromEntries(
    Object.keys({ ...a, ...b }).map((key) => [key, (first[key] ?? 0) + (second[key] ?? 0)]),
  ) as T;
}

export function addTallies(a: Tally, b: Tally): Tally {
  return {
    games: a.games + b.games,
    finished: a.finished + b.finished,
    wins: a.wins.map((wins, seat) => wins + b.wins[seat]),
    turns: a.turns + b.turns,
    moves: a.moves + b.moves,
    applied: a.applied.map((games, rule) => games + b.applied[rule]),
    unfinished: addCounts(a.unfinished, b.unfinished),
    errors: addCounts(a.errors, b.errors),
  };
}

export function reportOf(
  { catalog }: Ruleset,
  { games, finished, wins, turns, moves, applied, unfinished, errors }: Tally,
): Report {
  return {
    games,
    finished,
    wins,
    meanTurns: finished === 0 ? 0 : turns / finished,
    moves,
    rules: Object.fromEntries(catalog.ruleKeys.map((key, rule) => [key, applied[rule]])),
    unfinished,
    errors: Object.fromEntries(Object.entries(errors).sort(([a], [b]) => (a < b ? -1 : 1))),
  };
}
